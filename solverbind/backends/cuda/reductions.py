"""Reductions to two bands on NVIDIA GPUs, for our own solvers to finish."""

import numpy as np

from solverbind.backends.calls import call_each, count_streams, private_scratch
from solverbind.backends.calls import leading_dimension as ld
from solverbind.backends.cuda.library_handles import SOLVER, UPLO, solver, work_length
from solverbind.commands import CommandList, Stack


def sytrd(commands: CommandList, a: Stack, diagonal: Stack, beside: Stack, tau: Stack) -> None:
    """Reads the lower triangle, and leaves the reflectors there."""
    problem, streams = (UPLO["L"], a.rows, a, ld(a), diagonal, beside, tau), count_streams(a)
    length = work_length(commands, "sytrd", a.dtype, *problem)
    with commands.frame():
        work = private_scratch(commands, streams, length, a.dtype)
        rest = (work, length, private_scratch(commands, streams, 1, np.int32))
        call_each(commands, a.batch, streams, solver("sytrd", a.dtype), SOLVER, *problem, *rest)


def gebrd(commands: CommandList, a: Stack, diagonal: Stack, beside: Stack) -> None:
    """`a` is tall or square. Its reflectors are not kept."""
    problem, streams = (a.rows, a.columns, a, ld(a), diagonal, beside), count_streams(a)
    length = work_length(commands, "gebrd", a.dtype, a.rows, a.columns)
    with commands.frame():
        left, right = (private_scratch(commands, streams, a.columns, a.dtype) for _ in range(2))
        work = private_scratch(commands, streams, length, a.dtype)
        rest = (left, right, work, length, private_scratch(commands, streams, 1, np.int32))
        call_each(commands, a.batch, streams, solver("gebrd", a.dtype), SOLVER, *problem, *rest)
