"""Other decompositions as steps of the SVD, on matrices that have been screened."""

import contextlib
from collections.abc import Iterator

import numpy as np

from solverbind.drivers import eigh, qr
from solverbind.errors import Status
from solverbind.kernels import moves
from solverbind.tape import Report, Stack, Tape


@contextlib.contextmanager
def iteration(tape: Tape, report: Report) -> Iterator[Report]:
    """A report for a step that iterates. Its failures are added to `report` as unconverged."""
    assert report.status is not None
    with tape.frame():
        status = tape.scratch(report.status.shape, np.int32)
        yield Report(status)
        moves.report_above(tape, status, report, Status.UNCONVERGED)


def factor_qr(tape: Tape, a: Stack, q: Stack | None, r: Stack) -> None:
    best = qr.drivers(tape.runtime, a.batch, a.rows, a.columns, q.columns if q else 0, a.dtype)[0]
    with tape.frame():
        best.record(tape, a, q, r, None, Report(tape.scratch((a.batch, 1, 1), np.int32)))


def diagonalize(tape: Tape, a: Stack, w: Stack, report: Report, *, vectors: bool) -> None:
    """The eigenvectors overwrite `a`, which every driver has finished reading by then."""
    best = eigh.drivers(tape.runtime, a.batch, a.rows, a.dtype)[0]
    best.record(tape, a, w, a if vectors else None, report, upper=False)
