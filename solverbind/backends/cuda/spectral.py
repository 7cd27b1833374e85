"""Singular values and eigenvalues on NVIDIA GPUs."""

from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind import cusolver
from solverbind.backends.calls import (
    MAX_MEMBERS,
    Argument,
    call,
    call_each,
    count_streams,
    groups,
    private_scratch,
    query,
    svd_job,
)
from solverbind.backends.calls import leading_dimension as ld
from solverbind.backends.cuda.library_handles import PARAMS, SOLVER, UPLO, solver, work_length
from solverbind.commands import CommandList, Stack
from solverbind.kernels.auxiliary import copy

DATA_TYPE = {
    "f": cusolver.CUDA_R_32F,
    "d": cusolver.CUDA_R_64F,
    "F": cusolver.CUDA_C_32F,
    "D": cusolver.CUDA_C_64F,
}
VECTORS = {False: cusolver.CUSOLVER_EIG_MODE_NOVECTOR, True: cusolver.CUSOLVER_EIG_MODE_VECTOR}

MAX_BATCHED_JACOBI = 32
# syevjBatched reports success when it runs out of sweeps, so it gets only a limit that is ample.
MIN_BATCHED_SWEEPS = 50
# XsyevBatched asks for 265 KiB for each 3x3 matrix, so a long batch goes in groups.
SYEV_WORKSPACE_BYTES = 2**31
# On a few large matrices, XsyevBatched is up to seven times slower than a loop over Xsyevd.
LOOPED_ROWS, LOOPED_MEMBERS = 512, 8


def _type(a: Stack) -> int:
    return DATA_TYPE[a.dtype.char]


def _is_contiguous(a: Stack) -> bool:
    """Whether the batch stride is lda * n, which the batched routines assume."""
    return a.batch == 1 or a.strides[0] == ld(a) * a.columns


def _work_bytes(
    commands: CommandList, name: str, arguments: tuple[Argument, ...], *after: int
) -> list[int]:
    """The device and host workspace sizes of a routine of the generic API, cusolverDnX<name>."""
    sizes = np.zeros(2, np.uint64)
    function = getattr(cusolver, f"cusolverDnX{name}_bufferSize")
    query(commands, function, SOLVER, PARAMS, *arguments, sizes[:1], sizes[1:], *after)
    return [int(size) for size in sizes]


def _generic(
    commands: CommandList,
    name: str,
    arguments: tuple[Argument, ...],
    info: Stack,
    streams: int = 1,
    batched: bool = False,
) -> None:
    count = (info.batch,) * batched
    on_device, on_host = _work_bytes(commands, name, arguments, *count)
    with commands.frame():
        work = private_scratch(commands, streams, on_device)
        buffers = (work, on_device, lambda handles: handles.host_buffer(on_host), on_host)
        function = getattr(cusolver, f"cusolverDnX{name}")
        every = (SOLVER, PARAMS, *arguments, *buffers, info, *count)
        call_each(commands, 1 if batched else info.batch, streams, function, *every)


def gesvd(
    commands: CommandList, a: Stack, s: Stack, u: Stack | None, vh: Stack | None, info: Stack
) -> None:
    if a.rows < a.columns:
        # Xgesvd needs a tall matrix. Transposing swaps the factors.
        tall, left, right = (
            x and commands.column_major_scratch(x.T.shape, x.dtype) for x in (a, vh, u)
        )
        assert tall is not None
        copy(commands, a.T, tall)
        gesvd(commands, tall, s, left, right, info)
        for source, target in ((left, vh), (right, u)):
            if source and target:
                copy(commands, source.T, target)
        return
    job, kind = ord(svd_job(a, u, vh)), _type(a)
    problem = (job, job, a.rows, a.columns, kind, a, ld(a), _type(s), s)
    factors = (kind, u, ld(u or a), kind, vh, ld(vh) if vh else a.columns, kind)
    _generic(commands, "gesvd", (*problem, *factors), info, count_streams(a))


def _settings(routine: str, tolerance: float, max_sweeps: int) -> Callable[[Any], int]:
    def configure(handles: Any) -> int:
        settings: int = handles.svd_settings if routine == "gesvdj" else handles.eigh_settings
        getattr(cusolver, f"cusolverDnX{routine}SetTolerance")(settings, tolerance)
        getattr(cusolver, f"cusolverDnX{routine}SetMaxSweeps")(settings, max_sweeps)
        return settings

    return configure


def _jacobi(
    commands: CommandList,
    name: str,
    a: Stack,
    arguments: tuple[Argument, ...],
    info: Stack,
    settings: Callable[[Any], int],
) -> None:
    if not name.endswith("Batched"):
        length = work_length(commands, name, a.dtype, *arguments, after=(settings,))
        streams = count_streams(a)
        rest = (private_scratch(commands, streams, length, a.dtype), length, info, settings)
        call_each(commands, a.batch, streams, solver(name, a.dtype), SOLVER, *arguments, *rest)
        return
    for members in groups(a.batch):
        some = [x.part[members] if isinstance(x, Stack) else x for x in arguments]
        after = (settings, a.part[members].batch)
        length = work_length(commands, name, a.dtype, *some, after=after)
        with commands.frame():
            work = (private_scratch(commands, 1, length, a.dtype), length)
            call(commands, solver(name, a.dtype), SOLVER, *some, *work, info.part[members], *after)


def _jacobi_batches(a: Stack, max_sweeps: int) -> bool:
    small = max(a.rows, a.columns) <= MAX_BATCHED_JACOBI
    return a.batch > 1 and small and _is_contiguous(a) and max_sweeps >= MIN_BATCHED_SWEEPS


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
    batch, m, n = a.shape
    batched = _jacobi_batches(a, max_sweeps)  # and that form has no thin factors
    thin = not batched and svd_job(a, u, vh) != "A"
    # cuSOLVER gives V rather than its adjoint, and needs memory for both factors in any case.
    left, right = (
        commands.column_major_scratch((batch, size, s.rows if thin else size), a.dtype)
        for size in (m, n)
    )
    problem = (m, n, a, ld(a), s, left, m, right, n)
    options = (VECTORS[bool(u)],) if batched else (VECTORS[bool(u)], int(thin))
    settings = _settings("gesvdj", tolerance, max_sweeps)
    _jacobi(commands, "gesvdj" + "Batched" * batched, a, (*options, *problem), info, settings)
    if u and vh:
        copy(commands, left, u)
        copy(commands, right.T, vh, conjugate=True)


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
    problem = (VECTORS[vectors], UPLO[uplo], a.rows, a, ld(a), w)
    settings = _settings("syevj", tolerance, max_sweeps)
    _jacobi(
        commands, "syevj" + "Batched" * _jacobi_batches(a, max_sweeps), a, problem, info, settings
    )


def syevd(commands: CommandList, a: Stack, w: Stack, info: Stack, uplo: str, vectors: bool) -> None:
    def problem(members: slice) -> tuple[Argument, ...]:
        arrays = (_type(a), a.part[members], ld(a), _type(w), w.part[members], _type(a))
        return (VECTORS[vectors], UPLO[uplo], a.rows, *arrays)

    if not _is_contiguous(a) or (a.rows >= LOOPED_ROWS and 1 < a.batch <= LOOPED_MEMBERS):
        _generic(commands, "syevd", problem(slice(None)), info, count_streams(a))
        return
    # XsyevBatched indexes the batch with 32-bit offsets.
    most = max(min(a.batch, MAX_MEMBERS, (2**31 - 1) // (ld(a) * a.rows)), 1)
    while most > 1 and (
        _work_bytes(commands, "syevBatched", problem(slice(most)), most)[0] > SYEV_WORKSPACE_BYTES
    ):
        most = -(-most // 2)
    for members in groups(a.batch, most):
        _generic(commands, "syevBatched", problem(members), info.part[members], batched=True)


def geev(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: Stack) -> None:
    kind = _type(a)
    problem = (VECTORS[False], VECTORS[bool(v)], a.rows, kind, a, ld(a), _type(w), w)
    # One stream, since it races across threads before CUDA 13.0 Update 1.
    _generic(commands, "geev", (*problem, kind, None, 1, kind, v, ld(v), kind), info)
