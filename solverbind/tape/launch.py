"""A kernel launch whose arguments are laid out once, so that a replay only fills in addresses."""

import struct
from typing import Any, NamedTuple

from solverbind.tape.replay import FLAG_SLOT, Replay
from solverbind.tape.stack import Stack


class Kernel(NamedTuple):
    """Self-contained device code with one entry point."""

    entry_point: str
    source: str


class Report(NamedTuple):
    """Where each member's `Status` goes: a compact (batch, 1, 1) stack of int32, or nowhere."""

    status: Stack | None


class Long(int):
    """An argument that the kernel declares as `long long`."""


# Stack and None (a null Stack) and Report are the structs of kernels/core/stack.cuh.
# An int or bool is `int`, and a float is `double`.
Argument = Stack | Report | int | float | None


class Launch:
    function: Any  # set when the tape is loaded

    def __init__(
        self,
        kernel: Kernel,
        blocks: int,
        threads: int,
        shared_bytes: int,
        arguments: tuple[Argument, ...],
    ) -> None:
        self.kernel = kernel
        self._shape = (blocks, threads, shared_bytes)
        codes = ""
        self._values: list[int | float] = [0]
        self._addresses: list[tuple[int, int]] = []  # a position in the values, and its slot
        for argument in arguments:
            codes += self._append(argument)
        self._values[0] = struct.calcsize(codes)
        self._pack_into = struct.Struct(f"N8x{codes}").pack_into

    def _append(self, argument: Argument) -> str:
        match argument:
            case Stack(slot, offset, (_, _, _), strides):
                self._append_address(slot, offset)
                self._values += strides
                return "Nqqq"
            case Report(None):
                self._values += (0, 0)
                return "NN"
            case Report(Stack(slot, offset)):
                self._append_address(slot, offset)
                self._append_address(FLAG_SLOT, 0)
                return "NN"
            case None:
                self._values += (0, 0, 0, 0)
                return "Nqqq"
            case int() | float():
                self._values.append(argument)
                return {Long: "q", float: "d"}.get(type(argument), "i")
        raise TypeError(f"{argument!r} cannot be passed to a kernel")

    def _append_address(self, slot: int, offset: int) -> None:
        self._addresses.append((len(self._values), slot))
        self._values.append(offset)

    def __call__(self, replay: Replay) -> None:
        values, buffers, mailbox = self._values.copy(), replay.buffers, replay.mailbox
        for position, slot in self._addresses:
            values[position] += buffers[slot]
        self._pack_into(mailbox.arguments, 0, *values)
        replay.runtime.launch(self.function, *self._shape, replay.stream, mailbox)
