"""Records a LAPACK or BLAS routine over a batch that is shared among threads."""

import ctypes
from typing import Any

import numpy as np
from scipy.linalg import cython_blas, cython_lapack

from solverbind.backends._lapack import LOOP, address_in
from solverbind.backends._unblocked import ROUTINES as UNBLOCKED
from solverbind.backends.calls import WorkerScratch, precision_letter, private_scratch, routine_name
from solverbind.commands import Argument, CommandList, Long, Stack
from solverbind.commands.arguments import Address
from solverbind.commands.types import HostCall
from solverbind.runtime.threads import (
    MIN_WORK_PER_THREAD,
    blas_limit,
    partition_batch,
)


class QueriedWork:
    """A work array and its length, which LAPACK gives when asked with a length of -1."""

    def __init__(self, dtype: Any) -> None:
        self.answer = np.zeros(1, dtype)


class FixedWork:
    """A work array whose length follows from a formula."""

    def __init__(self, length: int, dtype: Any) -> None:
        self.length, self.dtype = length, dtype


def record(
    commands: CommandList,
    name: str,
    over: Stack,
    *arguments: Any,
    passes: int = 1,
    unblocked: bool = False,
) -> None:
    """Calls the routine on each member. `passes` is about its flops over the cube of the size."""
    library = (cython_blas if name in ("gemm", "trsm") else cython_lapack).__pyx_capi__
    full_name = precision_letter(over.dtype) + routine_name(name, over.dtype)
    routine = address_in((UNBLOCKED if unblocked else library)[full_name])
    m, n = over.rows, over.columns
    work = passes * (m * n * (min(m, n) + 10) + 100)
    shares = partition_batch(over.batch, work)
    # OpenBLAS wakes all its threads for a getrs of any size, which can take milliseconds.
    needless = name == "getrs" and not unblocked and n > 1 and work < MIN_WORK_PER_THREAD
    if any(isinstance(argument, QueriedWork) for argument in arguments):
        _ask_for_sizes(routine, arguments)
    values = [value for argument in arguments for value in _place(commands, argument, len(shares))]
    calls = []
    for thread, members in enumerate(shares):
        loop: list[Argument] = [Long(routine), Long(len(members)), Long(len(values))]
        for value in values:
            loop += _address_and_stride(value, thread, members.start)
        calls.append(HostCall(LOOP, tuple(loop), keep_alive=values))
    commands.call_on_threads(calls, blas_limit.one_thread if len(shares) > 1 or needless else None)


def _address_and_stride(value: Any, thread: int, first: int) -> tuple[Argument, Argument]:
    """Where an argument lies for a thread's first member, and the bytes to that of the next."""
    if isinstance(value, WorkerScratch):
        return Address.of(value.stack.part[thread:]), Long(0)
    if isinstance(value, Stack):
        return Address.of(value.part[first:]), Long(value.strides[0] * value.dtype.itemsize)
    return Long(value.ctypes.data), Long(0)


def _by_address(constant: Any) -> Any:
    if isinstance(constant, str):
        return np.array(constant.encode())
    return np.array(constant, np.int32) if isinstance(constant, int) else constant


def _ask_for_sizes(routine: int, arguments: tuple[Any, ...]) -> None:
    unread = np.zeros(4)
    values = []
    for argument in arguments:
        if isinstance(argument, QueriedWork):
            values += [argument.answer, _by_address(-1)]
        else:
            values.append(_by_address(argument) if isinstance(argument, int | str) else unread)
    prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(values))
    prototype(routine)(*(value.ctypes.data for value in values))


def _place(commands: CommandList, argument: Any, threads: int) -> list[Any]:
    if isinstance(argument, QueriedWork):
        # A float32 cannot hold a long length exactly, and LAPACK may have rounded it down.
        length = int(argument.answer.real.item() * (1 + 2**-22)) + 1
        if length >= 2**31:
            raise ValueError(f"LAPACK's 32-bit workspace length cannot hold {length}")
        return [
            private_scratch(commands, threads, length, argument.answer.dtype),
            _by_address(length),
        ]
    if isinstance(argument, FixedWork):
        return [private_scratch(commands, threads, argument.length, argument.dtype)]
    return [np.zeros(2) if argument is None else _by_address(argument)]
