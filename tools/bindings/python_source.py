"""Writes a library's Python: the public module with its enums, and the stubs of its functions."""

from .layout import WIDTH, banner, block, listing, paragraphs
from .table import Function, Table

CONVENTIONS = """

Each function has its C name and argument order, and releases the GIL. Pointers and handles are
integers, those for output too: pass `ctypes.addressof(value)`. A bad status raises `VendorError`.
Cython code can `cimport` the same names and call them `nogil`, where they return the status.
"""


def module(table: Table) -> str:
    homes = [visible.name for visible in table.scope if visible is not table or table.functions]
    summary = f"{table.title}, one to one.{CONVENTIONS}" if table.functions else f"{table.title}."
    preamble = paragraphs(
        f'{banner(table)}\n# fmt: off\n"""{summary}"""',
        "import enum",
        "\n".join(f"from solverbind._{home} import *  # noqa: F403" for home in sorted(homes)),
    )
    enums = []
    for name, members in table.enums.items():
        values = (f"{member} = {value}" for member, value in members.items())
        constants = (_constant(name, member) for member in members)
        enums += [block(f"class {name}(enum.IntEnum):", values), "\n".join(constants)]
    return paragraphs(preamble, *enums, gap=2)


def stubs(table: Table) -> str:
    return paragraphs(
        f"{banner(table)}\n# fmt: off",
        "from typing import SupportsIndex as Int",
        "\n".join(_stub(function, table) for function in table.functions),
    )


def _constant(enum: str, member: str) -> str:
    line = f"{member} = {enum}.{member}"
    return line if len(line) <= WIDTH else f"{member} = (\n    {enum}.{member}\n)"


def _stub(function: Function, table: Table) -> str:
    parameters = [
        f"{name}: {'float' if c_type in ('float', 'double') else 'Int'}"
        for c_type, name in function.parameters
    ]
    returns = "None" if function.returns == table.status else "str"
    return listing(
        f"def {function.name}(", [*parameters, "/"] if parameters else [], f") -> {returns}: ..."
    )
