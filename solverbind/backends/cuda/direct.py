"""QR, LU, Cholesky and products on NVIDIA GPUs."""

import numpy as np

from solverbind import cublas
from solverbind.backends.calls import (
    Argument,
    WorkerScratch,
    call,
    call_each,
    count_streams,
    groups,
    private_scratch,
    record_gemm,
)
from solverbind.backends.calls import leading_dimension as ld
from solverbind.backends.cuda.library_handles import BLAS, SOLVER, UPLO, blas, solver, work_length
from solverbind.commands import CommandList, Stack
from solverbind.commands.types import Gemm
from solverbind.kernels.auxiliary import list_addresses

TRANS = {"N": cublas.CUBLAS_OP_N, "T": cublas.CUBLAS_OP_T, "C": cublas.CUBLAS_OP_C}
SIDE = {"L": cublas.CUBLAS_SIDE_LEFT, "R": cublas.CUBLAS_SIDE_RIGHT}
DIAG = {"N": cublas.CUBLAS_DIAG_NON_UNIT, "U": cublas.CUBLAS_DIAG_UNIT}

MAX_NRHS = 262_144  # trsmBatched has failed above 524,280


def _batched_pays(a: Stack) -> bool:
    """cuBLAS's batched routines give a matrix to a block, which suits many small ones."""
    return a.batch > 1 and a.rows <= 32 * a.batch and a.rows <= 1024


def _ignored_info(commands: CommandList, streams: int) -> WorkerScratch:
    return private_scratch(commands, streams, 1, np.int32)


def _householder(
    commands: CommandList, name: str, over: Stack, *arguments: Argument, asked: int = 99
) -> None:
    """The workspace query takes the first `asked` of the routine's arguments."""
    length = work_length(commands, name, over.dtype, *arguments[:asked])
    streams = count_streams(over)
    with commands.frame():
        work = private_scratch(commands, streams, length, over.dtype)
        rest = (work, length, _ignored_info(commands, streams))
        call_each(
            commands, over.batch, streams, solver(name, over.dtype), SOLVER, *arguments, *rest
        )


def geqrf(commands: CommandList, a: Stack, tau: Stack) -> None:
    # Not geqrfBatched, which is wrong where the squares of the entries overflow or underflow.
    _householder(commands, "geqrf", a, a.rows, a.columns, a, ld(a), tau, asked=4)


def orgqr(commands: CommandList, a: Stack, tau: Stack) -> None:
    _householder(commands, "orgqr", a, a.rows, a.columns, tau.rows, a, ld(a), tau)


def ormqr(commands: CommandList, a: Stack, tau: Stack, c: Stack, side: str, trans: str) -> None:
    options = (SIDE[side], TRANS[trans], c.rows, c.columns, tau.rows)
    _householder(commands, "ormqr", c, *options, a, ld(a), tau, c, ld(c))


def getrf(commands: CommandList, a: Stack, ipiv: Stack, info: Stack) -> None:
    if a.rows != a.columns or not _batched_pays(a):
        getrf_each(commands, a, ipiv, info)
        return
    with commands.frame():
        addresses, function = list_addresses(commands, a), blas("getrfBatched", a.dtype)
        for members in groups(a.batch):
            some, outputs = addresses.part[members], (ipiv.part[members], info.part[members])
            call(commands, function, BLAS, a.rows, some, ld(a), *outputs, some.batch)


def getrf_each(commands: CommandList, a: Stack, ipiv: Stack, info: Stack) -> None:
    """This ranks complex pivots by |re| + |im|, as LAPACK does and getrfBatched does not."""
    matrix, streams = (a.rows, a.columns, a, ld(a)), count_streams(a)
    length = work_length(commands, "getrf", a.dtype, *matrix)
    with commands.frame():
        work = private_scratch(commands, streams, length, a.dtype)
        function = solver("getrf", a.dtype)
        call_each(commands, a.batch, streams, function, SOLVER, *matrix, work, ipiv, info)


def getrs(commands: CommandList, a: Stack, ipiv: Stack, b: Stack, trans: str) -> None:
    with commands.frame():
        for some_rhs in groups(b.columns, MAX_NRHS):
            x = b.part[:, :, some_rhs]
            options = (TRANS[trans], x.rows, x.columns)
            if _batched_pays(a):
                factors, solutions = list_addresses(commands, a), list_addresses(commands, x)
                host_info = np.zeros(1, np.int32)
                for members in groups(a.batch):
                    some = solutions.part[members]
                    arrays = (factors.part[members], ld(a), ipiv.part[members], some, ld(b))
                    function = blas("getrsBatched", a.dtype)
                    call(commands, function, BLAS, *options, *arrays, host_info, some.batch)
            else:
                streams = count_streams(a)
                rest = (a, ld(a), ipiv, x, ld(b), _ignored_info(commands, streams))
                call_each(
                    commands, a.batch, streams, solver("getrs", a.dtype), SOLVER, *options, *rest
                )


def potrf(commands: CommandList, a: Stack, info: Stack, uplo: str) -> None:
    with commands.frame():
        if a.batch > 1:
            addresses = list_addresses(commands, a)
            for members in groups(a.batch):
                some = addresses.part[members]
                arguments = (UPLO[uplo], a.rows, some, ld(a), info.part[members], some.batch)
                call(commands, solver("potrfBatched", a.dtype), SOLVER, *arguments)
        else:
            matrix = (UPLO[uplo], a.rows, a, ld(a))
            length = work_length(commands, "potrf", a.dtype, *matrix)
            work = private_scratch(commands, 1, length, a.dtype)
            call(commands, solver("potrf", a.dtype), SOLVER, *matrix, work, length, info)


def potrs(commands: CommandList, a: Stack, b: Stack, uplo: str) -> None:
    # Not potrsBatched, which takes one right-hand side.
    for trans in "NC" if uplo == "L" else "CN":
        trsm(commands, a, b, "L", uplo, trans, "N", 1)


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
    options = (BLAS, SIDE[side], UPLO[uplo], TRANS[trans], DIAG[diag])
    scale = np.array(alpha, a.dtype)
    for some_rhs in groups(b.columns if side == "L" else b.rows, MAX_NRHS):
        x = b.part[:, :, some_rhs] if side == "L" else b.part[:, some_rhs]
        problem = (*options, x.rows, x.columns, scale)
        if b.batch == 1:
            call(commands, blas("trsm_v2", a.dtype), *problem, a, ld(a), x, ld(b))
            continue
        with commands.frame():
            triangles, solutions = list_addresses(commands, a), list_addresses(commands, x)
            for members in groups(b.batch):
                some = solutions.part[members]
                arrays = (triangles.part[members], ld(a), some, ld(b))
                call(commands, blas("trsmBatched", a.dtype), *problem, *arrays, some.batch)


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
    symbol = blas("gemmStridedBatched", a.dtype).__name__
    header = (symbol, cublas.cublasStatus_t, TRANS[transa], TRANS[transb], inner)
    terms = (np.array(alpha, a.dtype), a, b, np.array(beta, a.dtype), c)
    record_gemm(commands, Gemm(*header, *terms))
