"""Copies between ordinary host memory and a GPU, whose device must be current.

The bus reaches only pinned memory. A driver passes a copy through some on one core, which is far
slower than the bus, so a long copy is shared among threads that each have their own.
All of a GPU's copies queue for the same threads, since more would only fight.
"""

import collections
import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from solverbind._ferry import carry_to_device, carry_to_host
from solverbind.runtime.base import Bus, Gpu, Runtime
from solverbind.runtime.threads import count_cores, run_side_by_side

SHORT_BYTES = 2**19  # below this, the driver's own copy is as quick
HALF_BYTES = 2**21  # shorter ones leave gaps on the bus, and longer ones fall out of the cache
HAND_OVER_BYTES = 2**20  # as slow to copy as a thread is to start on a share
MOST_THREADS = 8  # these fill the bus


class Ferry(NamedTuple):
    """Two halves of pinned memory, and the stream that carries them."""

    address: int
    half_bytes: int
    stream: int


_idle: dict[Gpu, list[Ferry]] = collections.defaultdict(list)


def send(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    """From the host, after the stream's work. It is done when this returns."""
    _transfer(carry_to_device, gpu, target, source, size, stream)


def receive(runtime: Runtime, target: int, source: int, size: int, stream: int) -> None:
    """To the host, after the stream's work. It is done when this returns."""
    runtime.wait(stream)  # a driver that waits inside its copy holds up other threads' copies
    _transfer(carry_to_host, runtime, target, source, size, stream)


def count_threads(size: int) -> int:
    return max(min(math.isqrt(size // HAND_OVER_BYTES), MOST_THREADS, count_cores()), 1)


def _transfer(
    carry: Callable[[Bus, Ferry, int, int, int], int],
    runtime: Runtime,
    target: int,
    source: int,
    size: int,
    stream: int,
) -> None:
    if size < SHORT_BYTES or not isinstance(runtime, Gpu):
        try:
            runtime.copy(target, source, size, stream)
        finally:  # after Ctrl-C too, since the memory on both sides is about to be reused
            runtime.wait(stream)
        return
    gpu, threads = runtime, count_threads(size)

    def take_share(thread: int) -> None:
        start, stop = size * thread // threads, size * (thread + 1) // threads
        with _borrow_ferry(gpu) as ferry:
            if status := carry(gpu.bus, ferry, target + start, source + start, stop - start):
                raise gpu.bus_failure(status)

    gpu.wait(stream)
    run_side_by_side(take_share, threads, _helpers(gpu))


@functools.cache
def _helpers(gpu: Gpu) -> ThreadPoolExecutor:
    """The caller is one more thread."""
    return ThreadPoolExecutor(MOST_THREADS - 1, "solverbind-copy", initializer=gpu.__enter__)


@contextlib.contextmanager
def _borrow_ferry(gpu: Gpu) -> Iterator[Ferry]:
    try:
        ferry = _idle[gpu].pop()
    except IndexError:
        with gpu.beside_capture():
            ferry = Ferry(gpu.allocate_pinned(2 * HALF_BYTES), HALF_BYTES, gpu.create_stream())
    try:
        yield ferry
    finally:
        _idle[gpu].append(ferry)
