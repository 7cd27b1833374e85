"""Compares the rocSOLVER table with a JSON description of AMD's headers: type, name and order.

The description holds `functions` ({name: {"return": type, "params": [[type, name], ...]}}),
`enums` ({enum: {member: value}}) and `typedefs` ({name: type}).
"""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from .table import Function, Parameter, read_table


def differences(ours: Mapping[str, object], theirs: Mapping[str, object]) -> Iterator[str]:
    for name in sorted({*ours, *theirs}):
        if ours.get(name) != theirs.get(name):
            yield f"{name}\n  table: {ours.get(name)}\n  AMD:   {theirs.get(name)}"


def _as_passed(c_type: str) -> str:
    """`const` on a value is no part of a function's type."""
    return c_type if c_type.endswith("*") else c_type.removeprefix("const ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("description", type=Path)
    amd = json.loads(parser.parse_args().description.read_text())
    table = read_table("rocsolver")

    functions = {
        name: Function(name, [Parameter(_as_passed(t), n) for t, n in f["params"]], f["return"])
        for name, f in amd["functions"].items()
    }
    typedefs = {name: "void*" if t.endswith("*") else t for name, t in amd["typedefs"].items()}
    found = [
        *differences({function.name: function for function in table.functions}, functions),
        *differences(table.enums, amd["enums"]),
        *differences(dict.fromkeys(table.opaque, "void*") | table.aliases, typedefs),
    ]
    if found:
        sys.exit("\n".join(found))
    values = sum(map(len, table.enums.values()))
    print(f"{len(functions)} functions, {values} enum values and {len(typedefs)} typedefs agree")


if __name__ == "__main__":
    main()
