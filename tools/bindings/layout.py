"""How generated source is laid out."""

from collections.abc import Iterable

from .table import Table

WIDTH = 100
INDENT = "    "


def banner(table: Table) -> str:
    return (
        f"# Generated from tools/bindings/tables/{table.name}.toml by `python -m tools.bindings`."
        "\n# Do not edit."
    )


def listing(opening: str, items: Iterable[str], closing: str) -> str:
    """Items between brackets: on one line where they fit, else filled into an indented block."""
    items = list(items)
    line = f"{opening}{', '.join(items)}{closing}"
    if len(line) <= WIDTH:
        return line
    margin = opening.removesuffix(opening.lstrip())
    rows: list[str] = []
    for item in items:
        if rows and len(f"{rows[-1]} {item},") <= WIDTH:
            rows[-1] += f" {item},"
        else:
            rows.append(f"{margin}{INDENT}{item},")
    return "\n".join([opening, *rows, margin + closing])


def block(heading: str, lines: Iterable[str]) -> str:
    return "\n".join([heading, *(INDENT + line for line in lines)])


def paragraphs(*parts: str, gap: int = 1) -> str:
    return ("\n" * (gap + 1)).join(filter(None, parts))
