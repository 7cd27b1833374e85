"""Reads a table of signatures: one TOML file a library, in `tables/`.

`functions` holds one entry a family, much as C would declare it:

    cusolverDn{Ssy,Dsy,Che,Zhe}evd(cusolverDnHandle_t handle, ..., T* A, int lda, R* W, ...)

- The braces list the variants. The first letter of each is its precision: `T` stands for that
  element type, and `R` for its real counterpart.
- A parameter with no type has that of the one before, as in `int m, n`.
- A function returns the table's `status` enum, unless `-> type` follows it.

The other keys:

    title       what the module's docstring calls the library
    release     the header's version macro, at the newest release that the table follows
    include     another table, whose types this one uses
    success     the statuses that are not errors
    raised      the status that tells Cython code to look for a Python exception
    opaque      handles, which are pointers to something that the library keeps to itself
    aliases     integer typedefs
    complex     the two complex structs, single precision first, and the type of their parts
    callbacks   function pointers that return nothing, and their parameters
    enums       each enum's members and values
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

TABLES = Path(__file__).parent / "tables"
LIBRARIES = ("cublas", "cusolver", "rocsolver")

FAMILY = re.compile(
    r"(?P<prefix>\w+)(\{(?P<variants>[\w,]+)\}(?P<suffix>\w+))?"
    r"\((?P<parameters>[^()]*)\)( -> (?P<returns>.+))?"
)


class Parameter(NamedTuple):
    type: str
    name: str


class Function(NamedTuple):
    name: str
    parameters: list[Parameter]
    returns: str


@dataclass
class Table:
    name: str
    title: str
    release: dict[str, int] = field(default_factory=dict)
    include: "Table | None" = None
    status: str = ""
    success: list[str] = field(default_factory=list)
    raised: str = ""
    opaque: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    complex: dict[str, str] = field(default_factory=dict)
    callbacks: dict[str, str] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)

    @property
    def scope(self) -> list["Table"]:
        """The tables whose types this one can use."""
        return [self.include, self] if self.include else [self]

    def underlying(self, c_type: str) -> str:
        """The plain C type that carries a parameter: `void*` for a pointer, `int` for an enum."""
        for table in self.scope:
            if c_type.endswith("*") or c_type in table.opaque or c_type in table.callbacks:
                return "void*"
            if c_type in table.enums:
                return "int"
        return self.aliases.get(c_type, c_type)


def read_table(name: str) -> Table:
    keys = tomllib.loads((TABLES / f"{name}.toml").read_text())
    families = re.sub(r"\n +", " ", keys.pop("functions", "")).splitlines()
    if "include" in keys:
        keys["include"] = read_table(keys["include"])
    table = Table(name, **keys)
    table.functions = [function for line in families if line for function in _expand(line, table)]
    return table


def _expand(line: str, table: Table) -> Iterator[Function]:
    family = FAMILY.fullmatch(line)
    if family is None:
        raise ValueError(f"{table.name}.toml: not a signature: {line}")
    returns = family["returns"] or table.status
    if family["variants"] is None:
        yield Function(family["prefix"], _parse(family["parameters"]), returns)
        return
    single, double = (name for visible in table.scope for name in visible.complex)
    elements = {"s": "float", "d": "double", "c": single, "z": double}
    for variant in family["variants"].split(","):
        precision = variant[0].lower()
        real = "float" if precision in "sc" else "double"
        parameters = [
            Parameter(re.sub(r"\bT\b", elements[precision], re.sub(r"\bR\b", real, c_type)), name)
            for c_type, name in _parse(family["parameters"])
        ]
        yield Function(family["prefix"] + variant + family["suffix"], parameters, returns)


def _parse(text: str) -> list[Parameter]:
    parameters: list[Parameter] = []
    for declaration in filter(None, text.strip().split(", ")):
        c_type, _, name = declaration.rpartition(" ")
        parameters.append(Parameter(c_type or parameters[-1].type, name))
    return parameters
