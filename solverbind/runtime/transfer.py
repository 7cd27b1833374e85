"""Copies between ordinary host memory and a GPU.

The bus reaches only pinned memory. A driver passes a copy through some on one core, which is far
slower than the bus, so a long copy is shared among threads that each have their own.
"""

import collections
import contextlib
import ctypes
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solverbind.runtime.base import Gpu
from solverbind.runtime.threads import count_cores, run_side_by_side

PIECE_BYTES = 2**21
MOST_THREADS = 8


class Ferry(NamedTuple):
    """Pinned room for one piece, and the stream that carries it."""

    address: int
    stream: int


_idle: dict[Gpu, list[Ferry]] = collections.defaultdict(list)


def send(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    """From the host, after the stream's work. It is done when this returns."""

    def carry(ferry: Ferry, offset: int, length: int) -> None:
        ctypes.memmove(ferry.address, source + offset, length)
        _copy_now(gpu, target + offset, ferry.address, length, ferry.stream)

    if not _in_pieces(gpu, carry, size, stream):
        _copy_now(gpu, target, source, size, stream)


def receive(gpu: Gpu, target: int, source: int, size: int, stream: int) -> None:
    """To the host, after the stream's work. Wait for the stream before reading the target."""

    def carry(ferry: Ferry, offset: int, length: int) -> None:
        _copy_now(gpu, ferry.address, source + offset, length, ferry.stream)
        ctypes.memmove(target + offset, ferry.address, length)

    if not _in_pieces(gpu, carry, size, stream):
        gpu.copy(target, source, size, stream)


def _in_pieces(gpu: Gpu, carry: Callable[[Ferry, int, int], None], size: int, stream: int) -> bool:
    if size < PIECE_BYTES:
        return False
    threads = min(size // PIECE_BYTES, MOST_THREADS, count_cores())

    def take_share(thread: int) -> None:
        start, stop = size * thread // threads, size * (thread + 1) // threads
        with gpu, _borrow_ferry(gpu) as ferry:
            for offset in range(start, stop, PIECE_BYTES):
                carry(ferry, offset, min(PIECE_BYTES, stop - offset))

    gpu.wait(stream)
    run_side_by_side(take_share, threads)
    return True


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
