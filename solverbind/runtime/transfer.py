"""Copies between ordinary host memory and a GPU.

The bus reaches only pinned memory. A driver passes a copy through some on one core, which is far
slower than the bus, so a long copy is shared among threads that each have their own.
"""

import collections
import contextlib
import ctypes
import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solverbind.runtime.base import Gpu
from solverbind.runtime.threads import count_cores, run_side_by_side

PIECE_BYTES = 2**22  # each piece also costs a few hand-overs of the GIL
MOST_THREADS = 8  # of all copies together, since more only fight


class Ferry(NamedTuple):
    """Pinned room for one piece, and the stream that carries it."""

    address: int
    stream: int


_idle: dict[Gpu, list[Ferry]] = collections.defaultdict(list)
_seats = threading.Semaphore(MOST_THREADS)


def send(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    """From the host, after the stream's work. It is done when this returns."""

    def carry(ferry: Ferry, offset: int, length: int) -> None:
        ctypes.memmove(ferry.address, source + offset, length)
        _copy_now(gpu, target + offset, ferry.address, length, ferry.stream)

    if count_threads(size) > 1:
        _share_out(gpu, carry, size, stream)
    else:
        _copy_now(gpu, target, source, size, stream)


def receive(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    """To the host, after the stream's work. Wait for the stream before reading the target."""

    def carry(ferry: Ferry, offset: int, length: int) -> None:
        _copy_now(gpu, ferry.address, source + offset, length, ferry.stream)
        ctypes.memmove(target + offset, ferry.address, length)

    if count_threads(size) > 1:
        _share_out(gpu, carry, size, stream)
    else:
        gpu.copy(target, source, size, stream)


def count_threads(size: int) -> int:
    pieces = size // PIECE_BYTES
    return min(pieces, MOST_THREADS, count_cores()) if pieces else 1


def _share_out(gpu: Gpu, carry: Callable[[Ferry, int, int], None], size: int, stream: int) -> None:
    threads = count_threads(size)

    def take_share(thread: int) -> None:
        start, stop = size * thread // threads, size * (thread + 1) // threads
        with _seats, gpu, _borrow_ferry(gpu) as ferry:
            for offset in range(start, stop, PIECE_BYTES):
                carry(ferry, offset, min(PIECE_BYTES, stop - offset))

    gpu.wait(stream)
    run_side_by_side(take_share, threads)


@contextlib.contextmanager
def _borrow_ferry(gpu: Gpu) -> Iterator[Ferry]:
    try:
        ferry = _idle[gpu].pop()
    except IndexError:
        with gpu.beside_capture():
            ferry = Ferry(gpu.allocate_pinned(PIECE_BYTES), gpu.create_stream())
    try:
        yield ferry
    finally:
        _idle[gpu].append(ferry)


def _copy_now(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    try:
        gpu.copy(target, source, size, stream)
    finally:  # after Ctrl-C too, since the memory on both sides is about to be reused
        gpu.wait(stream)
