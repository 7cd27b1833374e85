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
        self._blocks, self._threads, self._shared_bytes = blocks, threads, shared_bytes
        self._codes = "N8x"
        self._values: list[int | float] = []
        self._addresses: list[tuple[int, int, int]] = []  # a word of the arguments, slot, offset
        for argument in arguments:
            self._append(argument)
        size = struct.calcsize(self._codes)
        self._packed = struct.pack(self._codes, size - struct.calcsize("N8x"), *self._values)
        self._span = slice(size)

    def _append(self, argument: Argument) -> None:
        match argument:
            case Stack(slot, offset, (_, _, _), strides):
                self._append_address(slot, offset)
                self._append_values("qqq", *strides)
            case Report(None):
                self._append_values("NN", 0, 0)
            case Report(Stack(slot, offset)):
                self._append_address(slot, offset)
                self._append_address(FLAG_SLOT, 0)
            case None:
                self._append_values("Nqqq", 0, 0, 0, 0)
            case int() | float():
                self._append_values({Long: "q", float: "d"}.get(type(argument), "i"), argument)
            case _:
                raise TypeError(f"{argument!r} cannot be passed to a kernel")

    def _append_values(self, codes: str, *values: float) -> None:
        self._codes += codes
        self._values += values

    def _append_address(self, slot: int, offset: int) -> None:
        self._append_values("N", 0)
        self._addresses.append((struct.calcsize(self._codes) // 8 - 1, slot, offset))

    def __call__(self, replay: Replay) -> None:
        buffers, mailbox = replay.buffers, replay.mailbox
        mailbox.arguments[self._span] = self._packed
        for word, slot, offset in self._addresses:
            mailbox.argument_words[word] = buffers[slot] + offset
        replay.runtime.launch(
            self.function, self._blocks, self._threads, self._shared_bytes, replay.stream, mailbox
        )
