"""QR and eigh as steps of the SVD, on matrices that are known to be finite."""

import contextlib
from collections.abc import Callable, Iterator

import numpy as np

from solverbind.algorithms import eigh, qr
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels import auxiliary
from solverbind.runtime import Runtime


@contextlib.contextmanager
def iteration(commands: CommandList, info: InfoArray) -> Iterator[InfoArray]:
    """An info array for a step that iterates. Its failures are added to `info` as unconverged."""
    assert info.status is not None
    with commands.frame():
        status = commands.scratch(info.status.shape, np.int32)
        yield InfoArray(status)
        auxiliary.fail_above(commands, status, info, Status.UNCONVERGED)


def factor_qr(commands: CommandList, a: Stack, q: Stack | None, r: Stack) -> None:
    with commands.frame():
        qr.with_kernels(
            commands, a, q, r, None, InfoArray(commands.scratch((a.batch, 1, 1), np.int32))
        )


def best_eigh(runtime: Runtime, batch: int, n: int, dtype: DType) -> Callable[..., None]:
    """The best eigh that ends in our divide and conquer, which keeps small eigenvalues."""
    drivers = eigh.drivers(runtime, batch, n, dtype)
    return next(driver.record for driver in drivers if driver.name in ("native", "sytrd"))


def diagonalize(
    commands: CommandList, a: Stack, w: Stack, info: InfoArray, *, vectors: bool
) -> None:
    """Writes the eigenvalues of `a` to `w`. With `vectors`, the eigenvectors overwrite `a`."""
    record = best_eigh(commands.runtime, a.batch, a.rows, a.dtype)
    record(commands, a, w, a if vectors else None, info)
