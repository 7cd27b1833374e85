"""A command's arguments, laid out once as a C struct, so that a run only fills in addresses."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

from solverbind.commands.context import FLAG_SLOT
from solverbind.commands.stack import Stack

WORD_BYTES = 8


class InfoArray(NamedTuple):
    """Where each member's `Status` goes: a contiguous (batch, 1, 1) stack of int32, or nowhere."""

    status: Stack | None


class Address(NamedTuple):
    """A pointer into one of the run's buffers."""

    slot: int
    offset: int = 0

    @classmethod
    def of(cls, stack: Stack) -> "Address":
        return cls(stack.slot, stack.offset)


class Long(int):
    """An argument that is declared as `long long`, or as a pointer that never changes."""


# A Stack, None (a null Stack) and an InfoArray are the structs of kernels/core/stack.cuh.
# An int or a bool is an `int`, and a float is a `double`.
Argument = Stack | InfoArray | Address | int | float | None


class PackedArguments(NamedTuple):
    data: bytes
    relocations: list[tuple[int, int]]  # a word of `data`, and the slot whose address it lacks
    offsets: list[int]  # of each argument, in bytes


def pack_arguments(arguments: Iterable[Argument]) -> PackedArguments:
    codes, values, relocations, offsets = "", [], [], []
    for argument in arguments:
        for index, field in enumerate(_fields(argument)):
            code = {Address: "q", Long: "q", float: "d"}.get(type(field), "i")
            offset = struct.calcsize(f"{codes}0{code}")
            if not index:
                offsets.append(offset)
            if isinstance(field, Address):
                relocations.append((offset // WORD_BYTES, field.slot))
            codes += code
            values.append(field.offset if isinstance(field, Address) else field)
    return PackedArguments(struct.pack(codes, *values), relocations, offsets)


def _fields(argument: Argument) -> Iterable[Address | int | float]:
    match argument:
        case int() | float() | Address():
            return [argument]
        case Stack(slot, offset, (_, _, _), strides):
            return [Address(slot, offset), *map(Long, strides)]
        case InfoArray(Stack(slot, offset)):
            return [Address(slot, offset), Address(FLAG_SLOT)]
        case InfoArray(None):
            return [Long()] * 2
        case None:
            return [Long()] * 4
    raise TypeError(f"{argument!r} cannot be passed to a kernel")
