"""Kernel launches whose arguments are laid out once, so that a replay only fills in addresses."""

import struct
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solverbind._burst import HEADER_FORMAT
from solverbind.commands.replay import FLAG_SLOT, Replay
from solverbind.commands.stack import Stack

WORD_BYTES = 8


class Kernel(NamedTuple):
    """Self-contained device code with one entry point."""

    entry_point: str
    source: str


CLEAR = Kernel("clear", "")  # the vendor's memset, which takes a size in bytes and a stack


class InfoArray(NamedTuple):
    """Where each member's `Status` goes: a compact (batch, 1, 1) stack of int32, or nowhere."""

    status: Stack | None


class Long(int):
    """An argument that the kernel declares as `long long`."""


# Stack and None (a null Stack) and InfoArray are the structs of kernels/core/stack.cuh.
# An int or bool is `int`, and a float is `double`.
Argument = Stack | InfoArray | int | float | None


class Launch:
    def __init__(
        self,
        kernel: Kernel,
        blocks: int,
        threads: int,
        shared_bytes: int,
        arguments: tuple[Argument, ...],
    ) -> None:
        self.kernel = kernel
        self.shape = (blocks, threads, shared_bytes)
        self.addresses: list[tuple[int, int]] = []  # a word that holds an offset, and its slot
        self._codes = ""
        self._values: list[int | float] = []
        for argument in arguments:
            self._append(argument)
        self.arguments = struct.pack(self._codes, *self._values)

    def _append(self, argument: Argument) -> None:
        match argument:
            case Stack(slot, offset, (_, _, _), strides):
                self._append_address(slot, offset)
                self._append_values("qqq", *strides)
            case InfoArray(None):
                self._append_values("NN", 0, 0)
            case InfoArray(Stack(slot, offset)):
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
        self._append_values("q", offset)
        self.addresses.append((struct.calcsize(self._codes) // WORD_BYTES - 1, slot))


class Burst:
    """One step for launches that follow each other."""

    def __init__(self, launches: Iterable[Launch], functions: Mapping[Kernel, int]) -> None:
        packed = bytearray()
        self._addresses: list[tuple[int, int]] = []
        for launch in launches:
            size = len(launch.arguments)
            function = 0 if launch.kernel is CLEAR else functions[launch.kernel]
            packed += struct.pack(HEADER_FORMAT, function, *launch.shape, size)
            first_word = len(packed) // WORD_BYTES
            self._addresses += [(first_word + word, slot) for word, slot in launch.addresses]
            packed += launch.arguments + bytes(-size % WORD_BYTES)
        self._packed = bytes(packed)

    def __call__(self, replay: Replay) -> None:
        replay.runtime.launch(self._packed, self._addresses, replay.buffers, replay.stream)
