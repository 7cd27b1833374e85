"""Sorts a matrix's rows and columns by magnitude before its SVD, and undoes that in the factors."""

from typing import NamedTuple

import numpy as np

from solverbind.commands import Argument, CommandList, Stack
from solverbind.kernels.sizes import WARP
from solverbind.kernels.source import kernel

THREADS, SMALL_BATCH_THREADS = 128, 1024


class Destinations(NamedTuple):
    """Where each row and each column went."""

    rows: Stack
    columns: Stack


def sort_by_size(commands: CommandList, a: Stack) -> Destinations:
    """Sorts `a` in place. It is finite, and row- or column-major."""
    if a.strides[2] != 1 and a.strides[1] == 1:
        return Destinations(*sort_by_size(commands, a.T)[::-1])
    batch, m, n = a.shape
    destinations = Destinations(
        *(commands.scratch((batch, count, 1), np.int32) for count in (m, n))
    )
    with commands.frame():
        exponents = commands.scratch((batch, m + n, 1), np.int32)
        _launch(commands, "sort_by_size", a, m, n, *destinations, exponents)
    return destinations


def restore_order(commands: CommandList, u: Stack, vh: Stack, destinations: Destinations) -> None:
    """Undoes the sort in the rows of `u` and the columns of `vh`, which is square and no larger."""
    _launch(commands, "restore_order", u, u.rows, u.columns, vh, vh.rows, *destinations)


def _launch(commands: CommandList, name: str, a: Stack, *arguments: Argument) -> None:
    """Launches a block a member, with scratch of the shape of `a` as the last argument."""
    threads = SMALL_BATCH_THREADS if a.batch <= 2 * commands.limits.multiprocessors else THREADS
    with commands.frame():
        commands.launch(
            kernel(f"svd/{name}.cu", a.dtype, THREADS=threads),
            *(a, *arguments, commands.scratch(a.shape, a.dtype)),
            blocks=a.batch,
            threads=threads,
            shared_bytes=4 * WARP,
        )
