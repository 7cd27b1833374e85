"""Reductions to two bands on NVIDIA GPUs, for our own solvers to finish."""

import numpy as np

from solverbind.handle.calls import call_each, count_streams, private_scratch
from solverbind.handle.calls import leading_dimension as ld
from solverbind.handle.cuda.session import SOLVER, UPLO, solver, work_length
from solverbind.tape import Stack, Tape


def sytrd(tape: Tape, a: Stack, diagonal: Stack, beside: Stack, tau: Stack) -> None:
    """Reads the lower triangle, and leaves the reflectors there."""
    problem, streams = (UPLO["L"], a.rows, a, ld(a), diagonal, beside, tau), count_streams(a)
    length = work_length(tape, "sytrd", a.dtype, *problem)
    with tape.frame():
        work = private_scratch(tape, streams, length, a.dtype)
        rest = (work, length, private_scratch(tape, streams, 1, np.int32))
        call_each(tape, a.batch, streams, solver("sytrd", a.dtype), SOLVER, *problem, *rest)


def gebrd(tape: Tape, a: Stack, diagonal: Stack, beside: Stack) -> None:
    """`a` is tall or square. Its reflectors are not kept."""
    problem, streams = (a.rows, a.columns, a, ld(a), diagonal, beside), count_streams(a)
    length = work_length(tape, "gebrd", a.dtype, a.rows, a.columns)
    with tape.frame():
        left, right = (private_scratch(tape, streams, a.columns, a.dtype) for _ in range(2))
        work = private_scratch(tape, streams, length, a.dtype)
        rest = (left, right, work, length, private_scratch(tape, streams, 1, np.int32))
        call_each(tape, a.batch, streams, solver("gebrd", a.dtype), SOLVER, *problem, *rest)
