"""Orders a matrix's rows and columns by size before its SVD, and restores the factors after."""

from typing import NamedTuple

import numpy as np

from solverbind.commands import Argument, CommandList, Stack
from solverbind.kernels.sizes import WARP
from solverbind.kernels.source import kernel

THREADS, THREADS_FOR_FEW = 128, 1024


class Places(NamedTuple):
    """Where each row and each column went."""

    rows: Stack
    columns: Stack


def sort_by_size(commands: CommandList, a: Stack) -> Places:
    """Sorts `a` in place. It is finite, and row- or column-major."""
    if a.strides[2] != 1 and a.strides[1] == 1:
        return Places(*sort_by_size(commands, a.T)[::-1])
    batch, m, n = a.shape
    places = Places(*(commands.scratch((batch, count, 1), np.int32) for count in (m, n)))
    with commands.frame():
        exponents = commands.scratch((batch, m + n, 1), np.int32)
        _launch(commands, "sort_by_size", a, m, n, *places, exponents)
    return places


def restore_order(commands: CommandList, u: Stack, vh: Stack, places: Places) -> None:
    """`vh` is square, and no larger than `u`."""
    _launch(commands, "restore_order", u, u.rows, u.columns, vh, vh.rows, *places)


def _launch(commands: CommandList, name: str, a: Stack, *arguments: Argument) -> None:
    """The kernel's last argument is a spare copy of its first."""
    threads = THREADS_FOR_FEW if a.batch <= 2 * commands.limits.multiprocessors else THREADS
    with commands.frame():
        commands.launch(
            kernel(f"svd/{name}.cu", a.dtype, THREADS=threads),
            *(a, *arguments, commands.scratch(a.shape, a.dtype)),
            blocks=a.batch,
            threads=threads,
            shared_bytes=4 * WARP,
        )
