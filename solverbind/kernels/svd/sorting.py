"""Orders a matrix's rows and columns by size before its SVD, and restores the factors after."""

from typing import NamedTuple

import numpy as np

from solverbind.kernels.sizes import WARP
from solverbind.kernels.source import kernel
from solverbind.tape import Stack, Tape
from solverbind.tape.launch import Argument

THREADS, THREADS_FOR_FEW = 128, 1024


class Places(NamedTuple):
    """Where each row and each column went."""

    rows: Stack
    columns: Stack


def sort_by_size(tape: Tape, a: Stack) -> Places:
    """Sorts `a` in place. It is finite, and row- or column-major."""
    if a.strides[2] != 1 and a.strides[1] == 1:
        return Places(*sort_by_size(tape, a.T)[::-1])
    batch, m, n = a.shape
    places = Places(*(tape.scratch((batch, count, 1), np.int32) for count in (m, n)))
    with tape.frame():
        exponents = tape.scratch((batch, m + n, 1), np.int32)
        _launch(tape, "sort_by_size", a, m, n, *places, exponents)
    return places


def restore_order(tape: Tape, u: Stack, vh: Stack, places: Places) -> None:
    """`vh` is square, and no larger than `u`."""
    _launch(tape, "restore_order", u, u.rows, u.columns, vh, vh.rows, *places)


def _launch(tape: Tape, name: str, a: Stack, *arguments: Argument) -> None:
    """The kernel's last argument is a spare copy of its first."""
    threads = THREADS_FOR_FEW if a.batch <= 2 * tape.limits.multiprocessors else THREADS
    with tape.frame():
        tape.launch(
            kernel(f"svd/{name}.cu", a.dtype, THREADS=threads),
            *(a, *arguments, tape.scratch(a.shape, a.dtype)),
            blocks=a.batch,
            threads=threads,
            shared_bytes=4 * WARP,
        )
