"""The routines on the CPU, from SciPy's LAPACK and BLAS."""

import numpy as np

from solverbind.backends.calls import leading_dimension as ld
from solverbind.backends.calls import svd_job
from solverbind.backends.lapack_loop import FixedWork, QueriedWork, record
from solverbind.commands import CommandList, Stack, real_type
from solverbind.kernels.auxiliary import copy

MAX_UNBLOCKED = 20
IGNORED_INFO = FixedWork(1, np.int32)  # of routines that can fail only on a bad argument


def _real_work(a: Stack, length: int) -> list[FixedWork]:
    """The array that the complex routines alone take."""
    return [FixedWork(length, real_type(a.dtype))] if a.dtype.kind == "c" else []


def _few_rows(a: Stack) -> bool:
    return max(a.rows, a.columns) <= MAX_UNBLOCKED


def geqrf(commands: CommandList, a: Stack, tau: Stack) -> None:
    record(
        commands, "geqrf", a, a.rows, a.columns, a, ld(a), tau, QueriedWork(a.dtype), IGNORED_INFO
    )


def geqp3(commands: CommandList, a: Stack, permutation: Stack, tau: Stack) -> None:
    commands.clear(permutation)  # every column is free to move
    work = (QueriedWork(a.dtype), *_real_work(a, 2 * a.columns))
    record(commands, "geqp3", a, a.rows, a.columns, a, ld(a), permutation, tau, *work, IGNORED_INFO)


def orgqr(commands: CommandList, a: Stack, tau: Stack) -> None:
    sizes = (a.rows, a.columns, tau.rows)
    record(commands, "orgqr", a, *sizes, a, ld(a), tau, QueriedWork(a.dtype), IGNORED_INFO)


def ormqr(commands: CommandList, a: Stack, tau: Stack, c: Stack, side: str, trans: str) -> None:
    # LAPACK writes to the reflectors' diagonal and restores it, which threads must not see.
    own = commands.column_major_scratch(a.shape, a.dtype)
    copy(commands, a, own)
    sizes = (c.rows, c.columns, tau.rows)
    matrices = (own, ld(own), tau, c, ld(c))
    record(commands, "ormqr", c, side, trans, *sizes, *matrices, QueriedWork(a.dtype), IGNORED_INFO)


def getrf(commands: CommandList, a: Stack, ipiv: Stack, info: Stack) -> None:
    record(commands, "getrf", a, a.rows, a.columns, a, ld(a), ipiv, info, unblocked=_few_rows(a))


def getrs(commands: CommandList, a: Stack, ipiv: Stack, b: Stack, trans: str) -> None:
    arguments = (trans, b.rows, b.columns, a, ld(a), ipiv, b, ld(b), IGNORED_INFO)
    record(commands, "getrs", b, *arguments, unblocked=_few_rows(b) and trans == "N")


def potrf(commands: CommandList, a: Stack, info: Stack, uplo: str) -> None:
    record(commands, "potrf", a, uplo, a.rows, a, ld(a), info, unblocked=_few_rows(a))


def potrs(commands: CommandList, a: Stack, b: Stack, uplo: str) -> None:
    record(commands, "potrs", b, uplo, b.rows, b.columns, a, ld(a), b, ld(b), IGNORED_INFO)


def trsm(
    commands: CommandList,
    a: Stack,
    b: Stack,
    side: str,
    uplo: str,
    trans: str,
    diag: str,
    alpha: complex,
) -> None:
    options = (side, uplo, trans, diag, b.rows, b.columns, np.array(alpha, a.dtype))
    record(commands, "trsm", b, *options, a, ld(a), b, ld(b))


def gemm(
    commands: CommandList,
    a: Stack,
    b: Stack,
    c: Stack,
    transa: str,
    transb: str,
    alpha: complex,
    beta: complex,
) -> None:
    sizes = (c.rows, c.columns, a.columns if transa == "N" else a.rows)
    product = (np.array(alpha, a.dtype), a, ld(a), b, ld(b))
    record(commands, "gemm", c, transa, transb, *sizes, *product, np.array(beta, a.dtype), c, ld(c))


def gesvd(
    commands: CommandList, a: Stack, s: Stack, u: Stack | None, vh: Stack | None, info: Stack
) -> None:
    job = svd_job(a, u, vh)
    factors = (a.rows, a.columns, a, ld(a), s, u, ld(u), vh, ld(vh))
    work = (QueriedWork(a.dtype), *_real_work(a, 5 * s.rows))
    record(commands, "gesvd", a, job, job, *factors, *work, info, passes=20)


def gesdd(
    commands: CommandList, a: Stack, s: Stack, u: Stack | None, vh: Stack | None, info: Stack
) -> None:
    k, longer = s.rows, max(a.rows, a.columns)
    factors = (a.rows, a.columns, a, ld(a), s, u, ld(u), vh, ld(vh))
    real_length = k * max(5 * k + 7, 2 * longer + 2 * k + 1) if u else 7 * k
    work = (QueriedWork(a.dtype), *_real_work(a, real_length), FixedWork(8 * k, np.int32))
    record(commands, "gesdd", a, svd_job(a, u, vh), *factors, *work, info, passes=20)


def syevd(commands: CommandList, a: Stack, w: Stack, info: Stack, uplo: str, vectors: bool) -> None:
    real_work = [QueriedWork(w.dtype)] if a.dtype.kind == "c" else []
    work = (QueriedWork(a.dtype), *real_work, QueriedWork(np.int32))
    job = "V" if vectors else "N"
    record(commands, "syevd", a, job, uplo, a.rows, a, ld(a), w, *work, info, passes=10)


def geev(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: Stack) -> None:
    n = a.rows
    apart = commands.column_major_scratch((a.batch, n, 2), a.dtype) if a.dtype != w.dtype else None
    values = (apart.part[:, :, :1], apart.part[:, :, 1:]) if apart else (w,)
    work = (QueriedWork(a.dtype), *_real_work(a, 2 * n))
    jobs = ("N", "V" if v else "N")
    record(
        commands, "geev", a, *jobs, n, a, ld(a), *values, None, 1, v, ld(v), *work, info, passes=30
    )
    if apart:
        batch_stride, row_stride, _ = w.strides
        parts = Stack(w.slot, w.offset, apart.shape, (2 * batch_stride, 2 * row_stride, 1), a.dtype)
        copy(commands, apart, parts)
