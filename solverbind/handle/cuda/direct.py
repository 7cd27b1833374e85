"""QR, LU, Cholesky and products on NVIDIA GPUs."""

import numpy as np

from solverbind import cublas
from solverbind.handle.calls import (
    Argument,
    Private,
    call,
    call_each,
    count_streams,
    groups,
    private_scratch,
)
from solverbind.handle.calls import leading_dimension as ld
from solverbind.handle.cuda.session import BLAS, SOLVER, UPLO, blas, solver, work_length
from solverbind.kernels.moves import list_addresses
from solverbind.tape import Stack, Tape

TRANS = {"N": cublas.CUBLAS_OP_N, "T": cublas.CUBLAS_OP_T, "C": cublas.CUBLAS_OP_C}
SIDE = {"L": cublas.CUBLAS_SIDE_LEFT, "R": cublas.CUBLAS_SIDE_RIGHT}
DIAG = {"N": cublas.CUBLAS_DIAG_NON_UNIT, "U": cublas.CUBLAS_DIAG_UNIT}

MOST_RIGHT_HAND_SIDES = 262_144  # trsmBatched has failed above 524,280


def _batched_pays(a: Stack) -> bool:
    """cuBLAS's batched routines give a matrix to a block, which suits many small ones."""
    return a.batch > 1 and a.rows <= 32 * a.batch and a.rows <= 1024


def _ignored_info(tape: Tape, streams: int) -> Private:
    return private_scratch(tape, streams, 1, np.int32)


def _householder(tape: Tape, name: str, over: Stack, *arguments: Argument, asked: int = 99) -> None:
    """The workspace query takes the first `asked` of the routine's arguments."""
    length = work_length(tape, name, over.dtype, *arguments[:asked])
    streams = count_streams(over)
    with tape.frame():
        work = private_scratch(tape, streams, length, over.dtype)
        rest = (work, length, _ignored_info(tape, streams))
        call_each(tape, over.batch, streams, solver(name, over.dtype), SOLVER, *arguments, *rest)


def geqrf(tape: Tape, a: Stack, tau: Stack) -> None:
    # Not geqrfBatched, which is wrong where the squares of the entries overflow or underflow.
    _householder(tape, "geqrf", a, a.rows, a.columns, a, ld(a), tau, asked=4)


def orgqr(tape: Tape, a: Stack, tau: Stack) -> None:
    _householder(tape, "orgqr", a, a.rows, a.columns, tau.rows, a, ld(a), tau)


def ormqr(tape: Tape, a: Stack, tau: Stack, c: Stack, side: str, trans: str) -> None:
    options = (SIDE[side], TRANS[trans], c.rows, c.columns, tau.rows)
    _householder(tape, "ormqr", c, *options, a, ld(a), tau, c, ld(c))


def getrf(tape: Tape, a: Stack, ipiv: Stack, info: Stack) -> None:
    if a.rows != a.columns or not _batched_pays(a):
        getrf_each(tape, a, ipiv, info)
        return
    with tape.frame():
        addresses, function = list_addresses(tape, a), blas("getrfBatched", a.dtype)
        for members in groups(a.batch):
            some, outputs = addresses.part[members], (ipiv.part[members], info.part[members])
            call(tape, function, BLAS, a.rows, some, ld(a), *outputs, some.batch)


def getrf_each(tape: Tape, a: Stack, ipiv: Stack, info: Stack) -> None:
    """This ranks complex pivots by |re| + |im|, as LAPACK does and getrfBatched does not."""
    matrix, streams = (a.rows, a.columns, a, ld(a)), count_streams(a)
    length = work_length(tape, "getrf", a.dtype, *matrix)
    with tape.frame():
        work = private_scratch(tape, streams, length, a.dtype)
        function = solver("getrf", a.dtype)
        call_each(tape, a.batch, streams, function, SOLVER, *matrix, work, ipiv, info)


def getrs(tape: Tape, a: Stack, ipiv: Stack, b: Stack, trans: str) -> None:
    with tape.frame():
        for sides in groups(b.columns, MOST_RIGHT_HAND_SIDES):
            x = b.part[:, :, sides]
            options = (TRANS[trans], x.rows, x.columns)
            if _batched_pays(a):
                factors, solutions = list_addresses(tape, a), list_addresses(tape, x)
                host_info = np.zeros(1, np.int32)
                for members in groups(a.batch):
                    some = solutions.part[members]
                    arrays = (factors.part[members], ld(a), ipiv.part[members], some, ld(b))
                    function = blas("getrsBatched", a.dtype)
                    call(tape, function, BLAS, *options, *arrays, host_info, some.batch)
            else:
                streams = count_streams(a)
                rest = (a, ld(a), ipiv, x, ld(b), _ignored_info(tape, streams))
                call_each(tape, a.batch, streams, solver("getrs", a.dtype), SOLVER, *options, *rest)


def potrf(tape: Tape, a: Stack, info: Stack, uplo: str) -> None:
    with tape.frame():
        if a.batch > 1:
            addresses = list_addresses(tape, a)
            for members in groups(a.batch):
                some = addresses.part[members]
                arguments = (UPLO[uplo], a.rows, some, ld(a), info.part[members], some.batch)
                call(tape, solver("potrfBatched", a.dtype), SOLVER, *arguments)
        else:
            matrix = (UPLO[uplo], a.rows, a, ld(a))
            length = work_length(tape, "potrf", a.dtype, *matrix)
            work = private_scratch(tape, 1, length, a.dtype)
            call(tape, solver("potrf", a.dtype), SOLVER, *matrix, work, length, info)


def potrs(tape: Tape, a: Stack, b: Stack, uplo: str) -> None:
    # Not potrsBatched, which takes one right-hand side.
    for trans in "NC" if uplo == "L" else "CN":
        trsm(tape, a, b, "L", uplo, trans, "N", 1)


def trsm(
    tape: Tape, a: Stack, b: Stack, side: str, uplo: str, trans: str, diag: str, alpha: complex
) -> None:
    options = (BLAS, SIDE[side], UPLO[uplo], TRANS[trans], DIAG[diag])
    scale = np.array(alpha, a.dtype)
    for sides in groups(b.columns if side == "L" else b.rows, MOST_RIGHT_HAND_SIDES):
        x = b.part[:, :, sides] if side == "L" else b.part[:, sides]
        problem = (*options, x.rows, x.columns, scale)
        if b.batch == 1:
            call(tape, blas("trsm_v2", a.dtype), *problem, a, ld(a), x, ld(b))
            continue
        with tape.frame():
            triangles, solutions = list_addresses(tape, a), list_addresses(tape, x)
            for members in groups(b.batch):
                some = solutions.part[members]
                arrays = (triangles.part[members], ld(a), some, ld(b))
                call(tape, blas("trsmBatched", a.dtype), *problem, *arrays, some.batch)


def gemm(
    tape: Tape,
    a: Stack,
    b: Stack,
    c: Stack,
    transa: str,
    transb: str,
    alpha: complex,
    beta: complex,
) -> None:
    inner = a.columns if transa == "N" else a.rows
    options = (BLAS, TRANS[transa], TRANS[transb], c.rows, c.columns, inner)
    left, right, result = ((x, ld(x), x.strides[0]) for x in (a, b, c))
    terms = (np.array(alpha, a.dtype), *left, *right, np.array(beta, a.dtype), *result)
    call(tape, blas("gemmStridedBatched", a.dtype), *options, *terms, c.batch)
