"""General eigenproblems. A recipe fills complex `w`, and complex `v` unless it is None."""

import numpy as np

from solverbind.drivers.choice import ranked
from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.eig import fused
from solverbind.kernels.eig.staged import Stages
from solverbind.planning import Driver
from solverbind.planning.through_host import through_host
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    geev = Driver("geev", "Hessenberg QR iteration", _with_geev)
    host = Driver("host", "LAPACK's geev, on a copy on the host", through_host(_with_geev))
    # cuSOLVER's geev can end the process's use of the GPU on valid input, so it runs by name alone.
    vendor = {"cpu": [geev], "cuda": [host, geev], "rocm": [host]}[runtime.device.kind]
    where = "in shared memory" if n <= fused.LARGEST else "a kernel a stage"
    native = Driver("native", f"Hessenberg QR iteration, {where}", _with_kernels)
    return ranked(runtime, "eig", (batch, n, n), dtype, native, vendor)


def _with_kernels(tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report) -> None:
    if a.rows <= fused.LARGEST:
        fused.solve(tape, a, w, v, report)
        return
    stages = Stages(tape, a, vectors=v is not None)
    balanced = v and v._replace(dtype=a.dtype).T  # the output's memory is free until the end
    # A short log costs a few launches, but lets streamed chunks be longer.
    spare = _last_half(v) if v and v.dtype != a.dtype and tape.abreast > 1 else None
    stages.find_values(balanced, spare, report)
    stages.finish(balanced and _balanced_vectors(tape, stages, balanced), w, v, report)


def _last_half(v: Stack) -> Stack:
    """What a real matrix leaves free of the complex output, as a vector for each member."""
    count = v.rows * v.columns // 2
    half = v._replace(shape=(v.batch, count, 1), strides=(count, 1, 1))
    return half._replace(offset=v.offset + v.nbytes - half.nbytes)


def _balanced_vectors(tape: Tape, stages: Stages, balanced: Stack) -> Stack:
    """The iteration updates only the block in hand, so the Schur form is made here, as Zᴴ A Z."""
    z, n = stages.z, balanced.rows
    assert z
    vectors = stages.h.part[:, :n, :n].T
    if z.dtype.kind == "c":
        spare = tape.scratch(z.shape, z.dtype)
    else:  # the other half of the complex output
        spare = balanced.T._replace(offset=balanced.offset + balanced.nbytes)
    multiply(tape, balanced, z, spare.T)
    multiply(tape, spare, z, balanced, conjugate_a=True)
    multiply(tape, z, stages.substitute(balanced, spare), vectors)
    return vectors


def _with_geev(tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report) -> None:
    packed = tape.column_major_scratch(a.shape, a.dtype)
    vectors = v and tape.column_major_scratch(a.shape, a.dtype)
    info = tape.scratch((a.batch, 1, 1), np.int32)
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report)
    moves.pack(tape, a, packed, report, shifts)
    routines(tape.runtime.device).geev(tape, packed, w, vectors, info)
    moves.report_above(tape, info, report, Status.UNCONVERGED)
    if v and vectors and v.dtype == a.dtype:
        moves.unpack(tape, vectors, v, report)
    elif v and vectors:
        moves.unpack_pairs(tape, vectors, w, v)
        moves.fill_failed(tape, v, report)
    moves.unpack(tape, w, w, report, shifts)
