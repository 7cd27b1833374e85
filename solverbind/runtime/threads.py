"""Host threads, for loops over a batch that release the GIL."""

import contextlib
import functools
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

# Handing work to a thread takes about as long as this many arithmetic operations.
LEAST_WORK_PER_THREAD = 1_000_000


def count_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # Linux alone has it
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def share_out(batch: int, work_per_member: float) -> list[range]:
    """The members that each thread should take."""
    threads = int(min(count_cores(), batch, batch * work_per_member / LEAST_WORK_PER_THREAD)) or 1
    return [range(batch * i // threads, batch * (i + 1) // threads) for i in range(threads)]


def run_side_by_side(task: Callable[[int], None], count: int) -> None:
    """Runs `task(0)` to `task(count - 1)`. None is still running when this returns or raises."""
    if count == 1:
        task(0)
        return
    futures = []
    try:
        for index in range(1, count):
            futures.append(_pool().submit(task, index))
        task(0)
        # Every worker may itself be waiting here, so a task that none has begun is taken back.
        for index, future in reversed(list(enumerate(futures, 1))):
            if future.cancel():
                task(index)
    finally:
        begun = [future for future in futures if not future.cancel()]
        _wait_through_interrupts(begun)
    for future in begun:
        future.result()


def _wait_through_interrupts(futures: list[Any]) -> None:
    """The tasks write through raw pointers, whose memory an escaping Ctrl-C would free."""
    try:
        wait(futures)
    except KeyboardInterrupt:
        _wait_through_interrupts(futures)
        raise


@functools.cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max(count_cores(), 8), thread_name_prefix="solverbind")


class _BlasLimit:
    """BLAS's own threads fight ours. Their number is process-wide, so its users are counted."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0

    @functools.cached_property
    def _libraries(self) -> Any:
        from threadpoolctl import ThreadpoolController

        return ThreadpoolController().select(user_api="blas")

    @contextlib.contextmanager
    def one_thread(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._limiter = self._libraries.limit(limits=1)
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._limiter.restore_original_limits()


blas_limit = _BlasLimit()

os.register_at_fork(after_in_child=_pool.cache_clear)
