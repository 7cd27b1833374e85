"""Copies between ordinary host memory and a GPU, whose device must be current.

DMA reaches only pinned memory. The driver stages a pageable copy through a pinned buffer on one
core, which is far slower than the bus, so a long copy is split among threads that each have their
own pinned buffer. All of a GPU's copies share those threads, since more would only contend.
"""

import collections
import contextlib
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solverbind.runtime._copy_pool import CopyKind, CopyPool
from solverbind.runtime.base import Gpu, Runtime
from solverbind.runtime.threads import count_cores, start_daemon

SHORT_BYTES = 2**19  # below this, the driver's own copy is as quick
# Each half of a double buffer is one huge page. Smaller halves leave the bus idle between copies,
# and larger ones do not stay in the CPU's cache.
HALF_BYTES = 2**21
MIN_BYTES_PER_THREAD = 2**20  # Copying this much takes as long as waking a thread.
MAX_THREADS = 12  # these fill the bus, though half their time goes on page faults
# An idle copy thread polls for this long before it sleeps, which spans the gaps between the copies
# of one batch.
IDLE_TIMEOUT_SECONDS = 0.005


class Copy(NamedTuple):
    target: int
    source: int
    size: int


class DoubleBuffer(NamedTuple):
    """Two halves of pinned memory, and the stream that carries them."""

    address: int
    half_bytes: int
    stream: int


_idle: dict[Gpu, list[DoubleBuffer]] = collections.defaultdict(list)
_pools: dict[Gpu, tuple[CopyPool, Iterator[str]]] = {}


def send(runtime: Runtime, copies: Sequence[Copy], stream: int) -> None:
    """Copies from the host, after the stream's work, and waits until that is done."""
    _transfer(runtime, copies, stream, CopyKind.TO_DEVICE)


def receive(runtime: Runtime, copies: Sequence[Copy], stream: int) -> None:
    """Copies to the host, after the stream's work, and waits until that is done."""
    _transfer(runtime, copies, stream, CopyKind.TO_HOST)


def prefault(runtime: Runtime, copies: Sequence[Copy]) -> None:
    """Writes to each page that a coming `receive` fills, since page faults take half its time."""
    if (size := sum(copy.size for copy in copies)) >= SHORT_BYTES and isinstance(runtime, Gpu):
        _copy_with_pool(runtime, copies, size, CopyKind.TOUCH)


def count_threads(size: int) -> int:
    """How many copy threads to use for a transfer of this size."""
    return max(min(math.isqrt(size // MIN_BYTES_PER_THREAD), _max_threads()), 1)


def _max_threads() -> int:
    return min(MAX_THREADS, count_cores())


def _transfer(runtime: Runtime, copies: Sequence[Copy], stream: int, kind: CopyKind) -> None:
    runtime.wait(stream)  # a driver that waits inside its copy holds up other threads' copies
    size = sum(copy.size for copy in copies)
    if size >= SHORT_BYTES and isinstance(runtime, Gpu):
        _copy_with_pool(runtime, copies, size, kind)
        return
    try:
        for copy in copies:
            if copy.size:
                runtime.copy(*copy, stream)
    finally:  # after Ctrl-C too, since the memory on both sides is about to be reused
        runtime.wait(stream)


def _copy_with_pool(gpu: Gpu, copies: Sequence[Copy], size: int, kind: CopyKind) -> None:
    pool, names = _copy_pool(gpu)

    def help_out(own: DoubleBuffer) -> None:
        with gpu.relaxed_capture():
            pool.serve(own, IDLE_TIMEOUT_SECONDS)

    def spawn(missing: int) -> None:
        for name in itertools.islice(names, missing):
            start_daemon(functools.partial(help_out, _new_buffer(gpu)), name)

    with borrow_buffer(gpu) as buffer:
        if status := pool.run(buffer, copies, kind, count_threads(size) - 1, spawn):
            raise gpu.failure(
                "copy_to_host" if kind == CopyKind.TO_HOST else "copy_to_device", status
            )


def _copy_pool(gpu: Gpu) -> tuple[CopyPool, Iterator[str]]:
    """The GPU's copy pool, and one name for each helper thread that it may still start."""
    if gpu not in _pools:  # `functools.cache` could race and make two, whose threads never exit
        names = [f"solverbind-copy_{i}" for i in range(1, _max_threads())]
        _pools.setdefault(gpu, (CopyPool(gpu.functions[:3]), iter(names)))
    return _pools[gpu]


def _new_buffer(gpu: Gpu) -> DoubleBuffer:
    with gpu.relaxed_capture():
        return DoubleBuffer(gpu.allocate_pinned(2 * HALF_BYTES), HALF_BYTES, gpu.create_stream())


@contextlib.contextmanager
def borrow_buffer(gpu: Gpu) -> Iterator[DoubleBuffer]:
    idle = _idle[gpu]
    try:
        buffer = idle.pop()
    except IndexError:
        buffer = _new_buffer(gpu)
    try:
        yield buffer
    finally:
        idle.append(buffer)
