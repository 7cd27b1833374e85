"""The routines on AMD GPUs, from rocSOLVER and rocBLAS."""

import functools
import operator
from collections.abc import Callable

import numpy as np

from solverbind import rocsolver as roc
from solverbind.backends.calls import (
    Argument,
    call_each,
    count_streams,
    groups,
    precision_letter,
    private_scratch,
    query,
    record_gemm,
    routine_name,
    svd_job,
)
from solverbind.backends.calls import leading_dimension as ld
from solverbind.backends.library_handles import LibraryHandles, read_output
from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.commands.types import Gemm
from solverbind.kernels.auxiliary import copy, fail_above
from solverbind.runtime import Gpu

TRANS = {
    "N": roc.rocblas_operation_none,
    "T": roc.rocblas_operation_transpose,
    "C": roc.rocblas_operation_conjugate_transpose,
}
UPLO = {"L": roc.rocblas_fill_lower, "U": roc.rocblas_fill_upper}
SIDE = {"L": roc.rocblas_side_left, "R": roc.rocblas_side_right}
DIAG = {"N": roc.rocblas_diagonal_non_unit, "U": roc.rocblas_diagonal_unit}
SVD_JOB = {"N": roc.rocblas_svect_none, "S": roc.rocblas_svect_singular, "A": roc.rocblas_svect_all}
VECTORS = {False: roc.rocblas_evect_none, True: roc.rocblas_evect_original}

HANDLE = operator.attrgetter("raw")
JACOBI_UNCONVERGED = 1  # as `info`


class RocmHandles(LibraryHandles):
    def __init__(self, gpu: Gpu) -> None:
        self.raw = read_output(roc.rocblas_create_handle)

    @property
    def blas(self) -> int:
        return self.raw

    def set_stream(self, stream: int) -> None:
        roc.rocblas_set_stream(self.raw, stream)


create_handles = RocmHandles


def _record(
    commands: CommandList, name: str, over: Stack, *arguments: Argument, batched: bool = True
) -> None:
    """Every stack among the arguments has the members of `over`."""
    for members in groups(over.batch) if batched else [slice(None)]:
        some = [x.part[members] if isinstance(x, Stack) else x for x in arguments]
        _record_group(commands, name, over.part[members], *some, batched=batched)


def _record_group(
    commands: CommandList, name: str, over: Stack, *arguments: Argument, batched: bool
) -> None:
    """rocBLAS's handle owns the workspace, so each call lends it a part of the scratch."""
    library = "rocblas" if name == "trsm" else "rocsolver"
    function: Callable[..., None] = getattr(
        roc,
        f"{library}_{precision_letter(over.dtype)}{routine_name(name, over.dtype)}"
        + "_strided_batched" * batched,
    )
    arguments += (over.batch,) * batched
    size = np.zeros(1, np.uint64)

    def measure(handle: int, *values: int) -> None:
        roc.rocblas_start_device_memory_size_query(handle)
        try:
            function(handle, *values)
        finally:
            roc.rocblas_stop_device_memory_size_query(handle, size.ctypes.data)

    @functools.wraps(function)
    def run(handle: int, work: int, *values: int) -> None:
        roc.rocblas_set_workspace(handle, work, workspace.stack.rows)
        try:
            function(handle, *values)
        finally:
            roc.rocblas_set_workspace(handle, 0, 0)

    query(commands, measure, HANDLE, *arguments)
    calls, streams = (1, 1) if batched else (over.batch, count_streams(over))
    with commands.frame():
        workspace = private_scratch(commands, streams, size.item())
        call_each(commands, calls, streams, run, HANDLE, workspace, *arguments)


def _matrices(a: Stack | None) -> tuple[Argument, int, int]:
    return a, ld(a), a.strides[0] if a else 0


def _vectors(x: Stack) -> tuple[Stack, int]:
    return x, x.strides[0]


def geqrf(commands: CommandList, a: Stack, tau: Stack) -> None:
    _record(commands, "geqrf", a, a.rows, a.columns, *_matrices(a), *_vectors(tau))


def orgqr(commands: CommandList, a: Stack, tau: Stack) -> None:
    _record(commands, "orgqr", a, a.rows, a.columns, tau.rows, a, ld(a), tau, batched=False)


def ormqr(commands: CommandList, a: Stack, tau: Stack, c: Stack, side: str, trans: str) -> None:
    """rocSOLVER writes to the diagonal of A and restores it, so it is given a copy."""
    options = (SIDE[side], TRANS[trans], c.rows, c.columns, tau.rows)
    with commands.frame():
        own = commands.column_major_scratch((a.batch, a.rows, tau.rows), a.dtype)
        copy(commands, a, own)
        _record(commands, "ormqr", c, *options, own, ld(own), tau, c, ld(c), batched=False)


def getrf(commands: CommandList, a: Stack, ipiv: Stack, info: Stack) -> None:
    _record(commands, "getrf", a, a.rows, a.columns, *_matrices(a), *_vectors(ipiv), info)


def getrs(commands: CommandList, a: Stack, ipiv: Stack, b: Stack, trans: str) -> None:
    options = (TRANS[trans], b.rows, b.columns)
    _record(commands, "getrs", b, *options, *_matrices(a), *_vectors(ipiv), *_matrices(b))


def potrf(commands: CommandList, a: Stack, info: Stack, uplo: str) -> None:
    _record(commands, "potrf", a, UPLO[uplo], a.rows, *_matrices(a), info)


def potrs(commands: CommandList, a: Stack, b: Stack, uplo: str) -> None:
    _record(commands, "potrs", b, UPLO[uplo], b.rows, b.columns, *_matrices(a), *_matrices(b))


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
    options = (SIDE[side], UPLO[uplo], TRANS[trans], DIAG[diag], b.rows, b.columns)
    _record(commands, "trsm", b, *options, np.array(alpha, a.dtype), *_matrices(a), *_matrices(b))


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
    inner = a.columns if transa == "N" else a.rows
    symbol = f"rocblas_{precision_letter(c.dtype)}gemm_strided_batched"
    header = (symbol, roc.rocblas_status, TRANS[transa], TRANS[transb], inner)
    for members in groups(c.batch):
        left, right, result = (x.part[members] for x in (a, b, c))
        terms = (np.array(alpha, a.dtype), left, right, np.array(beta, a.dtype), result)
        record_gemm(commands, Gemm(*header, *terms))


def gesvd(
    commands: CommandList, a: Stack, s: Stack, u: Stack | None, vh: Stack | None, info: Stack
) -> None:
    job = SVD_JOB[svd_job(a, u, vh)]
    off_diagonal = commands.scratch(s.shape, s.dtype)
    factors = (*_matrices(a), *_vectors(s), *_matrices(u), *_matrices(vh), *_vectors(off_diagonal))
    _record(
        commands, "gesvd", a, job, job, a.rows, a.columns, *factors, roc.rocblas_outofplace, info
    )


def gesvdj(
    commands: CommandList,
    a: Stack,
    s: Stack,
    u: Stack | None,
    vh: Stack | None,
    info: Stack,
    tolerance: float,
    max_sweeps: int,
) -> None:
    job = SVD_JOB[svd_job(a, u, vh)]
    problem = (job, job, a.rows, a.columns, *_matrices(a))
    results = (*_vectors(s), *_matrices(u), *_matrices(vh))
    _jacobi(commands, "gesvdj", a, problem, results, info, tolerance, max_sweeps)


def syevd(commands: CommandList, a: Stack, w: Stack, info: Stack, uplo: str, vectors: bool) -> None:
    off_diagonal = commands.scratch(w.shape, w.dtype)
    arrays = (*_matrices(a), *_vectors(w), *_vectors(off_diagonal))
    _record(commands, "syevd", a, VECTORS[vectors], UPLO[uplo], a.rows, *arrays, info)


def syevj(
    commands: CommandList,
    a: Stack,
    w: Stack,
    info: Stack,
    uplo: str,
    vectors: bool,
    tolerance: float,
    max_sweeps: int,
) -> None:
    problem = (roc.rocblas_esort_ascending, VECTORS[vectors], UPLO[uplo], a.rows, *_matrices(a))
    _jacobi(commands, "syevj", a, problem, _vectors(w), info, tolerance, max_sweeps)


def _jacobi(
    commands: CommandList,
    name: str,
    a: Stack,
    problem: tuple[Argument, ...],
    results: tuple[Argument, ...],
    info: Stack,
    tolerance: float,
    max_sweeps: int,
) -> None:
    """Small sizes report success whatever happened, so a spare sweep shows who needed more."""
    residuals = commands.scratch(info.shape, real_type(a.dtype))
    sweeps = commands.scratch(info.shape, np.int32)
    _record(
        commands, name, a, *problem, tolerance, residuals, max_sweeps + 1, sweeps, *results, info
    )
    fail_above(commands, sweeps, InfoArray(info), JACOBI_UNCONVERGED, max_sweeps)
