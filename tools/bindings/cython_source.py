"""Writes a library's Cython: the extension module, its declarations and their public names.

A module cannot hold a `def` and a `cdef` function of one name. So the extension module calls the
`cdef` one `c_<name>`, and the public .pxd gives it back its C name.
"""

from .layout import WIDTH, banner, block, listing, paragraphs
from .table import Function, Table

CONVERTERS = {
    "void*": "as_pointer",
    "signed char": "as_char",
    "int": "as_int",
    "int32_t": "as_int",
    "int64_t": "as_int64",
    "long long": "as_int64",
    "size_t": "as_size",
    "float": "as_float",
    "double": "as_double",
}
STANDARD_TYPES = {"int32_t": "libc.stdint", "int64_t": "libc.stdint", "FILE": "libc.stdio"}


def declarations(table: Table) -> str:
    """The private .pxd: every type and every `nogil` function."""
    used = {
        p.type.removeprefix("const ").rstrip("*") for f in table.functions for p in f.parameters
    }
    used.update(table.aliases.values())
    cimports = [
        f"from {home} cimport {name}" for name, home in STANDARD_TYPES.items() if name in used
    ]
    if table.include:
        cimports.append(f"from solverbind._{table.include.name} cimport *")
    typedefs = [
        *(f"ctypedef void* {name}" for name in table.opaque),
        *(f"ctypedef {c_type} {name}" for name, c_type in table.aliases.items()),
        *(
            f"ctypedef void (*{name})({parameters}) noexcept nogil"
            for name, parameters in table.callbacks.items()
        ),
    ]
    return paragraphs(
        banner(table),
        "\n".join(cimports),
        "\n".join(typedefs),
        *(
            block(f"ctypedef struct {name}:", [f"{part} x", f"{part} y"])
            for name, part in table.complex.items()
        ),
        *(
            block(f"ctypedef enum {name}:", (f"{key} = {value}" for key, value in members.items()))
            for name, members in table.enums.items()
        ),
        *(_prototype(function, table) for function in table.functions),
    )


def public_declarations(table: Table) -> str:
    """The public .pxd: the same, under the C names."""
    names = []
    for visible in table.scope:
        names += [*visible.opaque, *visible.aliases, *visible.complex, *visible.callbacks]
        for enum, members in visible.enums.items():
            names += [enum, *members]
    for function in table.functions:
        rename = f"c_{function.name} as {function.name}"
        fits = len(f"    {rename},") <= WIDTH
        names.append(rename if fits else rename.replace(" as ", "\n    as "))
    return paragraphs(
        banner(table),
        f"# The signatures are in _{table.name}.pxd. Each function returns its status, needs no"
        "\n# GIL, and raises only when its library or symbol is missing.",
        listing(f"from solverbind._{table.name} cimport (", names, ")"),
    )


def extension(table: Table) -> str:
    """The .pyx: for each symbol, a `nogil` function for Cython and a checked one for Python."""
    carriers = {table.underlying(p.type) for f in table.functions for p in f.parameters}
    helpers = sorted({"find_symbol", *(CONVERTERS[carrier] for carrier in carriers)})
    statuses = (f'{value}: "{name}",' for name, value in table.enums[table.status].items())
    preamble = paragraphs(
        banner(table)
        + "\n# cython: binding=False, embedsignature=True, embedsignature.format=clinic",
        listing("from solverbind._binding cimport (", helpers, ")"),
        "from solverbind.errors import VendorError as _VendorError",
        f"cdef void* symbols[{len(table.functions)}]",
        block("cdef dict STATUS_NAMES = {", statuses) + "\n}",
    )
    check = [
        f"cdef int check({table.status} status, const char* function) except -1:",
        listing("    if status in [", table.success, "]:"),
        "        return 0",
        '    name = STATUS_NAMES.get(<int>status, "an unknown status")',
        '    raise _VendorError(function.decode("ascii"), <int>status, name)',
    ]
    functions = []
    for slot, function in enumerate(table.functions):
        functions += [_c_function(function, slot, table), _python_function(function, table)]
    return paragraphs(preamble, "\n".join(check), *functions, gap=2)


def _prototype(function: Function, table: Table, end: str = "") -> str:
    raised = table.raised if function.returns == table.status else "NULL"
    return listing(
        f"cdef {function.returns} c_{function.name}(",
        (f"{c_type} {name}" for c_type, name in function.parameters),
        f") except? {raised} nogil{end}",
    )


def _c_function(function: Function, slot: int, table: Table) -> str:
    lines = [
        _prototype(function, table, end=":"),
        listing(
            "    cdef void* symbol = find_symbol(", [f"&symbols[{slot}]", f'"{function.name}"'], ")"
        ),
        listing(
            f"    routine = <{function.returns} (*)(",
            (c_type for c_type, _ in function.parameters),
            ") noexcept nogil>symbol",
        ),
        listing("    return routine(", (name for _, name in function.parameters), ")"),
    ]
    return "\n".join(lines)


def _python_function(function: Function, table: Table) -> str:
    names = [name for _, name in function.parameters]
    lines = [listing(f"def {function.name}(", [*names, "/"] if names else [], "):")]
    arguments = []
    for c_type, name in function.parameters:
        carrier = table.underlying(c_type)
        lines.append(f"    cdef {carrier} {name}_ = {CONVERTERS[carrier]}({name})")
        arguments.append(f"{name}_" if carrier == c_type else f"<{c_type}>{name}_")
    lines += [
        f"    cdef {function.returns} returned",
        "    with nogil:",
        listing(f"        returned = c_{function.name}(", arguments, ")"),
        f'    check(returned, "{function.name}")'
        if function.returns == table.status
        else '    return returned.decode("ascii")',
    ]
    return "\n".join(lines)
