"""Host threads, for loops over a batch that release the GIL."""

import atexit
import contextlib
import functools
import os
import queue
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import Any

# Handing work to a thread takes about as long as this many arithmetic operations.
MIN_WORK_PER_THREAD = 1_000_000

Task = Callable[[], object]


def count_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # Linux alone has it
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def partition_batch(batch: int, work_per_member: float) -> list[range]:
    """The members that each thread should take."""
    threads = int(min(count_cores(), batch, batch * work_per_member / MIN_WORK_PER_THREAD)) or 1
    return [range(batch * i // threads, batch * (i + 1) // threads) for i in range(threads)]


def run_in_parallel(task: Callable[[int], None], count: int) -> None:
    """Runs `task(0)` to `task(count - 1)`. None is still running when this returns or raises."""
    if count == 1:
        task(0)
        return
    futures = []
    try:
        for index in range(1, count):
            futures.append(_pool().submit(functools.partial(task, index)))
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
    """Waits for the futures, and defers Ctrl-C until they are done.

    The tasks write through raw pointers, whose memory the exception would free.
    """
    try:
        wait(futures)
    except KeyboardInterrupt:
        _wait_through_interrupts(futures)
        raise


def run_in_background(task: Task) -> None:
    """Runs a task that only waits and cleans up, after those that were queued before it."""
    _background().submit(task)


def finish_background_tasks() -> None:
    background = _background()
    if background.started:
        background.submit(lambda: None).result()


def start_daemon(task: Task, name: str) -> bool:
    """Starts a daemon thread. Returns False if it cannot, as at interpreter shutdown."""
    try:
        threading.Thread(target=task, name=name, daemon=True).start()
    except RuntimeError:
        return False
    return True


class _Pool:
    """Worker threads. The standard library's pool refuses work once the main thread has ended."""

    def __init__(self, size: int) -> None:
        self._tasks: queue.SimpleQueue[tuple[Future[object], Task]] = queue.SimpleQueue()
        self._idle: list[None] = []  # an entry for each worker that waits
        self._names = iter([f"solverbind_{i}" for i in range(size)])
        self.started = False

    def submit(self, task: Task) -> Future[object]:
        """Queues a task. It takes no lock that a caller may hold, so a finalizer can call it."""
        future: Future[object] = Future()
        self._tasks.put((future, task))
        try:
            self._idle.pop()
        except IndexError:
            self._start_worker()
        return future

    def _start_worker(self) -> None:
        if name := next(self._names, None):
            self.started |= start_daemon(self._work, name)

    def _work(self) -> None:
        while True:
            _run(*self._tasks.get())
            if self._tasks.empty():
                self._idle.append(None)


def _run(future: Future[object], task: Task) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(task())
        except BaseException as error:
            future.set_exception(error)


@functools.cache
def _pool() -> _Pool:
    return _Pool(max(count_cores(), 8))


@functools.cache
def _background() -> _Pool:
    return _Pool(1)


class _BlasLimit:
    """Limits BLAS to one thread while our threads run, to avoid oversubscription.

    The limit is process-wide, so it is reference-counted.
    """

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
os.register_at_fork(after_in_child=_background.cache_clear)
atexit.register(finish_background_tasks)  # A thread must not be inside the driver as that unloads.
