"""The kinds of command. All but a `Callback` are replayed without the GIL."""

import enum
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from numpy.typing import NDArray

from solverbind.commands.arguments import Argument, Long
from solverbind.commands.context import RunContext
from solverbind.commands.stack import Stack


class Kernel(NamedTuple):
    """Self-contained device code with one entry point."""

    entry_point: str
    source: str


class Launch(NamedTuple):
    kernel: Kernel
    arguments: tuple[Argument, ...]
    blocks: int
    threads: int
    shared_bytes: int
    per_block: int | Fraction | None = None  # members, if the first argument is their number
    cooperative: bool = False  # All its blocks run at once, so they can wait for each other.

    def with_batch(self, batch: int) -> "Launch":
        """The same launch on another number of members."""
        assert self.per_block
        arguments = (Long(batch), *self.arguments[1:])
        return self._replace(arguments=arguments, blocks=-(-batch // self.per_block))


class Memset(NamedTuple):
    """Zeroes a contiguous stack."""

    target: Stack


class Gemm(NamedTuple):
    """C = alpha op(A) op(B) + beta C on column-major stacks, by cuBLAS or rocBLAS.

    The two libraries' strided batched routines have the same signature.
    """

    symbol: str
    statuses: type[enum.IntEnum]  # of that library
    transa: int
    transb: int
    inner: int  # LAPACK's k
    alpha: NDArray[Any]
    a: Stack
    b: Stack
    beta: NDArray[Any]
    c: Stack


class HostCall(NamedTuple):
    """A C function on the host, which takes the address of its packed arguments."""

    function: int
    arguments: tuple[Argument, ...]
    keep_alive: object = None  # whatever the arguments point into


class Callback(NamedTuple):
    """Any other step, in Python."""

    function: Callable[[RunContext], object]


Command = Launch | Memset | Gemm | HostCall | Callback
