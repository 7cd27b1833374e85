"""General eigenproblems. An algorithm fills complex `w`, and complex `v` unless it is None."""

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.through_host import through_host
from solverbind.backends import backend_for
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels import auxiliary
from solverbind.kernels.eig import fused
from solverbind.kernels.eig.staged import EigStages
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    geev = Driver("geev", "Hessenberg QR iteration", _with_geev)
    host = Driver("host", "LAPACK's geev, on a copy on the host", through_host(_with_geev))
    # cuSOLVER's geev can end the process's use of the GPU on valid input, so it runs only when it
    # is asked for by name.
    vendor = {"cpu": [geev], "cuda": [host, geev], "rocm": [host]}[runtime.device.kind]
    where = "in shared memory" if n <= fused.MAX_ORDER else "one kernel per stage"
    native = Driver("native", f"Hessenberg QR iteration, {where}", _with_kernels)
    return ranked(runtime, "eig", (batch, n, n), dtype, native, vendor)


def _with_kernels(
    commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    if a.rows <= fused.MAX_ORDER:
        fused.solve(commands, a, w, v, info)
        return
    stages = EigStages(commands, a, vectors=v is not None)
    balanced = v and v._replace(dtype=a.dtype).T  # the output's memory is free until the end
    stages.find_values(balanced, info)
    stages.finish(balanced and _balanced_vectors(commands, stages, balanced), w, v, info)


def _balanced_vectors(commands: CommandList, stages: EigStages, balanced: Stack) -> Stack:
    """Returns the eigenvectors of the balanced matrix A.

    The iteration updates only the active block, so the Schur form is made here, as Zᴴ A Z.
    """
    z, n = stages.z, balanced.rows
    assert z
    vectors = stages.h.part[:, :n, :n].T
    if z.dtype.kind == "c":
        spare = commands.scratch(z.shape, z.dtype)
    else:  # the other half of the complex output
        spare = balanced.T._replace(offset=balanced.offset + balanced.nbytes)
    multiply(commands, balanced, z, spare.T)
    multiply(commands, spare, z, balanced, conjugate_a=True)
    multiply(commands, z, stages.substitute(balanced, spare), vectors)
    return vectors


def _with_geev(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    packed = commands.column_major_scratch(a.shape, a.dtype)
    vectors = v and commands.column_major_scratch(a.shape, a.dtype)
    lapack_info = commands.scratch((a.batch, 1, 1), np.int32)
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info)
    auxiliary.pack(commands, a, packed, info, scale_exponents)
    backend_for(commands.runtime.device).geev(commands, packed, w, vectors, lapack_info)
    auxiliary.fail_above(commands, lapack_info, info, Status.UNCONVERGED)
    if v and vectors and v.dtype == a.dtype:
        auxiliary.unpack(commands, vectors, v, info)
    elif v and vectors:
        auxiliary.unpack_pairs(commands, vectors, w, v)
        auxiliary.fill_failed(commands, v, info)
    auxiliary.unpack(commands, w, w, info, scale_exponents)
