"""Has the C compiler check the cuSOLVER and cuBLAS tables against NVIDIA's own headers.

A header older than its table may lack some of the table's names. Any other must have them all.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator

from .table import Table, read_table

HEADERS = "#include <cuda_runtime_api.h>\n#include <cusolverDn.h>\n"  # the second has cuBLAS's


def claims(table: Table) -> Iterator[tuple[str, str]]:
    """Each name in a table, and a constant expression that holds if the header agrees."""
    for name in table.opaque:
        yield name, _same(f"*({name})0", f"__typeof__(*({name})0)")  # only a pointer compiles
    for name, c_type in table.aliases.items():
        yield name, _same(name, c_type)
    for name, part in table.complex.items():
        yield name, f"{_same(f'(({name}*)0)->x', part)} && sizeof({name}) == 2 * sizeof({part})"
    for name, types in table.callbacks.items():
        yield name, _same(name, f"void (*)({types})")
    for name, members in table.enums.items():
        yield name, f"sizeof({name}) == sizeof(int)"
        yield from ((member, f"{member} == {value}") for member, value in members.items())
    for name, parameters, returns in table.functions:
        yield name, _same(name, f"{returns} ({', '.join(p.type for p in parameters) or 'void'})")


def _same(declared: str, c_type: str) -> str:
    return f"__builtin_types_compatible_p(__typeof__({declared}), {c_type})"


def _compile(source: str, directories: list[str], mode: str) -> str:
    command = ["cc", *(f"-I{directory}" for directory in directories), "-w", mode, "-xc", "-"]
    result = subprocess.run(command, input=HEADERS + source, text=True, capture_output=True)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def check(table: Table, directories: list[str]) -> str:
    [(macro, release)] = table.release.items()
    header = _compile("", directories, "-E")
    declared = set(re.findall(r"\w+", header))
    assertions = [
        f'_Static_assert({claim}, "{name} differs from the header");'
        if name in declared
        else f'_Static_assert({macro} < {release}, "{name} is not in the header");'
        for name, claim in claims(table)
    ]
    if table.name == "cusolver":  # the one library that is bound whole
        bound = {function.name for function in table.functions}
        assertions += [
            f'_Static_assert({macro} > {release}, "{name} is not bound");'
            for name in set(re.findall(rf"{table.status}\s+(\w+)\s*\(", header)) - bound
        ]
    _compile("\n".join(assertions), directories, "-fsyntax-only")
    functions = [function.name for function in table.functions]
    members = [member for enum in table.enums.values() for member in enum]
    return (
        f"{table.name}: {len(declared.intersection(functions))} of {len(functions)} functions and "
        f"{len(declared.intersection(members))} of {len(members)} enum values checked"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", nargs="+", help="where the headers are")
    directories = parser.parse_args().directories
    for name in ("cuda_types", "cublas", "cusolver"):
        print(check(read_table(name), directories))


if __name__ == "__main__":
    main()
