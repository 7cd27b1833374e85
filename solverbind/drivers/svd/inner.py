"""Other decompositions as steps of the SVD, on matrices that have been screened."""

import contextlib
from collections.abc import Callable, Iterator

import numpy as np

from solverbind.drivers import eigh, qr
from solverbind.errors import Status
from solverbind.kernels import moves
from solverbind.tape import DType, Report, Stack, Tape

# A vendor's solver may wait for the device, which would keep a call out of a graph.
LARGEST_WITHOUT_VENDOR = 128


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
    best = eigh.drivers(tape.runtime, batch, n, dtype)[0]
    return best.record if n > LARGEST_WITHOUT_VENDOR else eigh.native


def diagonalize(tape: Tape, a: Stack, w: Stack, report: Report, *, vectors: bool) -> None:
    """The eigenvectors overwrite `a`."""
    record = best_eigh(tape, a.batch, a.rows, a.dtype)
    record(tape, a, w, a if vectors else None, report)
