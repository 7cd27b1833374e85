"""Other decompositions as steps of the SVD, on matrices that have been screened."""

import contextlib
from collections.abc import Callable, Iterator

import numpy as np

from solverbind.drivers import eigh, qr
from solverbind.errors import Status
from solverbind.kernels import moves
from solverbind.tape import DType, Report, Stack, Tape


@contextlib.contextmanager
def iteration(tape: Tape, report: Report) -> Iterator[Report]:
    """A report for a step that iterates. Its failures are added to `report` as unconverged."""
    assert report.status is not None
    with tape.frame():
        status = tape.scratch(report.status.shape, np.int32)
        yield Report(status)
        moves.report_above(tape, status, report, Status.UNCONVERGED)


def factor_qr(tape: Tape, a: Stack, q: Stack | None, r: Stack) -> None:
    with tape.frame():
        qr.with_kernels(tape, a, q, r, None, Report(tape.scratch((a.batch, 1, 1), np.int32)))


def best_eigh(tape: Tape, batch: int, n: int, dtype: DType) -> Callable[..., None]:
    """The best recipe that ends in our divide and conquer, which keeps small eigenvalues."""
    drivers = eigh.drivers(tape.runtime, batch, n, dtype)
    return next(driver.record for driver in drivers if driver.name in ("native", "sytrd"))


def diagonalize(tape: Tape, a: Stack, w: Stack, report: Report, *, vectors: bool) -> None:
    """The eigenvectors overwrite `a`."""
    record = best_eigh(tape, a.batch, a.rows, a.dtype)
    record(tape, a, w, a if vectors else None, report)
