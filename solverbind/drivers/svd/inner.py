"""Other decompositions as steps of the SVD, on matrices that have been screened."""

import contextlib
import functools
from collections.abc import Iterator

import numpy as np

from solverbind.drivers import cholesky, eigh, factors, qr
from solverbind.errors import Status
from solverbind.kernels import moves
from solverbind.planning import Driver
from solverbind.tape import Report, Stack, Tape


@contextlib.contextmanager
def iteration(tape: Tape, report: Report) -> Iterator[Report]:
    """A report for a step that iterates. Its failures are added to `report` as unconverged."""
    assert report.status is not None
    with tape.frame():
        status = tape.scratch(report.status.shape, np.int32)
        yield Report(status)
        moves.report_above(tape, status, report, Status.UNCONVERGED)


def _record(tape: Tape, drivers: list[Driver], a: Stack, *rest: Stack | None) -> None:
    """By the best of the drivers, for a step that cannot fail."""
    with tape.frame():
        drivers[0].record(tape, a, *rest, Report(tape.scratch((a.batch, 1, 1), np.int32)))


def factor_qr(tape: Tape, a: Stack, q: Stack | None, r: Stack) -> None:
    drivers = qr.drivers(tape.runtime, a.batch, a.rows, a.columns, q.columns if q else 0, a.dtype)
    _record(tape, drivers, a, q, r, None)


def solve_definite(tape: Tape, a: Stack, b: Stack, x: Stack) -> None:
    """For a Hermitian `a` that is positive definite by a wide margin."""
    problem = (tape.runtime, a.batch, a.rows, a.dtype)
    with tape.frame():
        lower = tape.scratch(a.shape, a.dtype)
        _record(tape, cholesky.drivers(*problem), a, lower)
        solve = functools.partial(factors.cho_solve, True)
        _record(tape, factors.substitutions(*problem, solve), lower, b, x)


def diagonalize(tape: Tape, a: Stack, w: Stack, report: Report, *, vectors: bool) -> None:
    """The eigenvectors overwrite `a`, which every driver has finished reading by then."""
    best = eigh.drivers(tape.runtime, a.batch, a.rows, a.dtype)[0]
    best.record(tape, a, w, a if vectors else None, report, upper=False)
