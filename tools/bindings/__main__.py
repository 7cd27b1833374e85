"""Regenerates the raw bindings in solverbind/ from the tables."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from . import cython_source, python_source
from .table import LIBRARIES, read_table

PACKAGE = Path(__file__).parents[2] / "solverbind"


def generate() -> Iterator[tuple[str, str]]:
    """The name and text of each generated file."""
    shared = read_table("cuda_types")
    yield f"_{shared.name}.py", python_source.module(shared)
    yield f"_{shared.name}.pxd", cython_source.declarations(shared)
    for table in map(read_table, LIBRARIES):
        yield f"{table.name}.py", python_source.module(table)
        yield f"{table.name}.pxd", cython_source.public_declarations(table)
        yield f"_{table.name}.pyx", cython_source.extension(table)
        yield f"_{table.name}.pxd", cython_source.declarations(table)
        yield f"_{table.name}.pyi", python_source.stubs(table)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bindings", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    check = parser.parse_args().check
    files = {PACKAGE / name: text + "\n" for name, text in generate()}
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if check and stale:
        parser.exit(1, f"stale: {', '.join(path.name for path in stale)}. Run {parser.prog}\n")
    for path in stale:
        path.write_text(files[path])


if __name__ == "__main__":
    main()
