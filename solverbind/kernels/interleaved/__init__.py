"""Cholesky, LU and QR of small matrices on the CPU, vectorised across the members of a batch.

A kernel interleaves a group of members, one in each lane of a vector. It checks, scales, factors
and stores that group while it is in the cache. Each function here is a whole algorithm: it takes
any strides, and sets every status.
"""

import numpy as np

from solverbind.commands import Argument, CommandList, DType, InfoArray, Long, Stack, real_type
from solverbind.commands.arguments import Address
from solverbind.commands.types import HostCall
from solverbind.kernels.interleaved._kernels import IS_SUPPORTED, KERNELS, VECTOR_BYTES
from solverbind.kernels.sizes import ceil_div, round_up
from solverbind.runtime.threads import partition_batch

__all__ = ["IS_SUPPORTED", "cholesky", "count_lanes", "determinant", "lu_factor", "qr", "solve"]

CACHE_LINE_BYTES = 64
WORK_PER_ENTRY = 40  # Loading and storing a vector take as long as this many operations.


def count_lanes(dtype: DType) -> int:
    """How many members a group has."""
    return VECTOR_BYTES // real_type(dtype).itemsize


def cholesky(commands: CommandList, a: Stack, lower: Stack, info: InfoArray) -> None:
    _record(commands, "cholesky", a, a.columns, info, lower)


def lu_factor(
    commands: CommandList, a: Stack, factors: Stack, pivots: Stack, info: InfoArray, *, base: int
) -> None:
    """The pivots count from `base`."""
    _record(commands, "lu_factor", a, a.columns, info, factors, pivots, base)


def solve(commands: CommandList, a: Stack, b: Stack | None, x: Stack, info: InfoArray) -> None:
    """Solves a x = b. A `b` of None is the identity."""
    _record(commands, "solve", a, a.columns + x.columns, info, b, x)


def determinant(
    commands: CommandList, a: Stack, value: Stack, logarithm: Stack | None, info: InfoArray
) -> None:
    """With `logarithm`, `value` takes the sign."""
    _record(commands, "determinant", a, a.columns, info, value, logarithm)


def qr(
    commands: CommandList, a: Stack, q: Stack | None, r: Stack, tau: Stack | None, info: InfoArray
) -> None:
    """With `tau`, `r` keeps the reflectors below its diagonal."""
    q_columns = q.columns if q else 0
    sizes = (a.columns, q_columns, r.rows)
    _record(commands, "qr", a, max(a.columns, q_columns), info, q, r, tau, *sizes)


def _record(
    commands: CommandList, name: str, a: Stack, columns: int, info: InfoArray, *rest: Argument
) -> None:
    """Shares whole groups among threads. A group's matrix has the rows of `a`, and `columns`."""
    lanes, parts = count_lanes(a.dtype), 2 if a.dtype.kind == "c" else 1
    work = parts * a.rows * columns * (parts * min(a.rows, columns) + WORK_PER_ENTRY)
    shares = partition_batch(ceil_div(a.batch, lanes), work)
    # The matrix has an odd pitch. Two more rows hold a vector for each column, and one aligns it.
    size = (a.rows + 3) * (columns | 1) * lanes * a.dtype.itemsize
    scratch = commands.scratch((len(shares), round_up(size, CACHE_LINE_BYTES), 1), np.uint8)
    calls = []
    for thread, groups in enumerate(shares):
        members = (Long(groups.start * lanes), Long(min(groups.stop * lanes, a.batch)))
        job = (*members, Address.of(scratch.part[thread:]), info, a.rows, columns)
        calls.append(HostCall(KERNELS[a.dtype.name][name], (*job, a, *rest)))
    commands.call_on_threads(calls)
