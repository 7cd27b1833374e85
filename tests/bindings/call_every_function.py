"""Calls every binding with a recorder in place of its symbol, and prints how many it called."""

import ctypes
import importlib
import inspect

from solverbind import _symbols
from tools.bindings.table import LIBRARIES, read_table

# Each value needs the whole width of its type. An argument's position is added to it.
SAMPLES = {
    "void*": (ctypes.c_void_p, 2**63),
    "size_t": (ctypes.c_size_t, 2**63),
    "int64_t": (ctypes.c_int64, -(2**63)),
    "long long": (ctypes.c_longlong, -(2**63)),
    "int": (ctypes.c_int, -(2**31)),
    "int32_t": (ctypes.c_int32, -(2**31)),
    "signed char": (ctypes.c_byte, -128),
    "float": (ctypes.c_float, 0.5),
    "double": (ctypes.c_double, 0.1),
}


def call(binding, function, table):
    samples = [SAMPLES[table.underlying(parameter.type)] for parameter in function.parameters]
    sent = tuple(value + position for position, (_, value) in enumerate(samples))
    received = []

    @ctypes.CFUNCTYPE(ctypes.c_int, *(c_type for c_type, _ in samples))
    def recorder(*arguments):
        received.append(arguments)
        return 0

    _symbols.address = {function.name: ctypes.cast(recorder, ctypes.c_void_p).value}.pop
    assert binding(*sent) is None
    assert binding(*sent) is None  # a second look-up would find the name gone
    assert received == [sent, sent], function.name
    assert list(inspect.signature(binding).parameters) == [p.name for p in function.parameters]


for table in map(read_table, LIBRARIES):
    module = importlib.import_module(f"solverbind.{table.name}")
    returning_status = [f for f in table.functions if f.returns == table.status]
    for function in returning_status:
        call(getattr(module, function.name), function, table)
    print(table.name, len(returning_status))
