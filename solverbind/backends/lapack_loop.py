"""Records a LAPACK or BLAS routine over a batch that is shared among threads."""

import contextlib
from typing import Any

import numpy as np
from scipy.linalg import cython_blas, cython_lapack

from solverbind._lapack import call_each
from solverbind._unblocked import ROUTINES as UNBLOCKED
from solverbind.backends.calls import Private, precision_letter, private_scratch, routine_name
from solverbind.commands import CommandList, Replay, Stack
from solverbind.runtime.threads import (
    MIN_WORK_PER_THREAD,
    blas_limit,
    run_side_by_side,
    share_out,
)


class Sized:
    """A work array and its length, which LAPACK gives when asked with a length of -1."""

    def __init__(self, dtype: Any) -> None:
        self.answer = np.zeros(1, dtype)


class Fixed:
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
    routine = (UNBLOCKED if unblocked else library)[full_name]
    m, n = over.rows, over.columns
    work = passes * (m * n * (min(m, n) + 10) + 100)
    shares = share_out(over.batch, work)
    # OpenBLAS wakes all its threads for a getrs of any size, which can take milliseconds.
    needless = name == "getrs" and not unblocked and n > 1 and work < MIN_WORK_PER_THREAD
    if any(isinstance(argument, Sized) for argument in arguments):
        _ask_for_sizes(routine, arguments)
    values = [value for argument in arguments for value in _place(commands, argument, len(shares))]
    strides = [_member_bytes(value) if isinstance(value, Stack) else 0 for value in values]
    constants = [value.ctypes.data if isinstance(value, np.ndarray) else 0 for value in values]

    def run_share(replay: Replay, thread: int) -> None:
        addresses = constants.copy()
        for position, value in enumerate(values):
            if isinstance(value, Stack):
                addresses[position] = replay.address(value) + shares[thread][0] * strides[position]
            elif isinstance(value, Private):
                stack = value.stack
                addresses[position] = replay.address(stack) + thread * _member_bytes(stack)
        call_each(routine, addresses, strides, len(shares[thread]))

    def step(replay: Replay) -> None:
        with blas_limit.one_thread() if len(shares) > 1 or needless else contextlib.nullcontext():
            run_side_by_side(lambda thread: run_share(replay, thread), len(shares))

    commands.add(step)


def _member_bytes(stack: Stack) -> int:
    return stack.strides[0] * stack.dtype.itemsize


def _by_address(constant: Any) -> Any:
    if isinstance(constant, str):
        return np.array(constant.encode())
    return np.array(constant, np.int32) if isinstance(constant, int) else constant


def _ask_for_sizes(routine: object, arguments: tuple[Any, ...]) -> None:
    unread = np.zeros(4)
    values = []
    for argument in arguments:
        if isinstance(argument, Sized):
            values += [argument.answer, _by_address(-1)]
        else:
            values.append(_by_address(argument) if isinstance(argument, int | str) else unread)
    call_each(routine, [value.ctypes.data for value in values], [], 1)


def _place(commands: CommandList, argument: Any, threads: int) -> list[Any]:
    if isinstance(argument, Sized):
        # A float32 cannot hold a long length exactly, and LAPACK may have rounded it down.
        length = int(argument.answer.real.item() * (1 + 2**-22)) + 1
        if length >= 2**31:
            raise ValueError(f"LAPACK's 32-bit workspace length cannot hold {length}")
        return [
            private_scratch(commands, threads, length, argument.answer.dtype),
            _by_address(length),
        ]
    if isinstance(argument, Fixed):
        return [private_scratch(commands, threads, argument.length, argument.dtype)]
    return [np.zeros(2) if argument is None else _by_address(argument)]
