"""What the layers above need of a device. Pointers and streams are integers throughout."""

import abc
import collections
import contextlib
import ctypes
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solverbind.runtime.device import Device

# The size of an error flag's workspace. A call that needs more allocates its own, which costs
# little next to its run time.
FLAG_WORKSPACE_BYTES = 2**22
SIDE_STREAMS = 16
# CU_STREAM_CAPTURE_MODE_RELAXED, and its equal in HIP. In this mode a thread may allocate, free or
# wait without invalidating a graph capture on another stream.
RELAXED_CAPTURE = 2
# A pool keeps this much freed memory, since taking it from the system again costs milliseconds.
POOL_RESERVE_BYTES = 2**30


class Limits(NamedTuple):
    """What kernels and crossovers may know about a GPU."""

    shared_bytes: int  # the most that one block may ask for
    multiprocessors: int
    cluster_blocks: int = 1  # the most blocks in a cluster (distributed shared memory)
    launch_threads: int = 2**63  # the most in one launch
    double_slowdown: int = 2  # how many times faster single precision runs than double
    cooperative: bool = False  # whether a launch can have all its blocks run at the same time

    @property
    def in_clusters(self) -> float:
        """The multiprocessors that clusters can use, since none spans two groups of them (GPCs)."""
        return 7 / 8 * self.multiprocessors

    def has_idle_clusters(self, blocks: int) -> bool:
        """Whether the GPU has clusters, and runs this many of their blocks at once."""
        return self.cluster_blocks > 1 and blocks <= self.in_clusters


class NativeFunctions(NamedTuple):
    """The addresses of the vendor's functions, for calls without the GIL. The host has none."""

    copy_to_device: int = 0
    copy_to_host: int = 0
    wait: int = 0
    launch: int = 0
    launch_cooperatively: int = 0
    memset: int = 0
    get_current: int = 0  # writes the thread's context on CUDA, and its device's ordinal on HIP
    current: int = 0  # what `get_current` writes while this device is current
    end_of_options: int = 0  # the key that ends a launch's options


class Event(NamedTuple):
    """A blocking-sync event: a host thread that waits for it sleeps instead of spinning."""

    record: Callable[[int], object]
    wait: Callable[[], object]


def find_functions(library: str, symbols: dict[str, str]) -> dict[str, int]:
    """The address of each symbol, under the same key."""
    loaded = ctypes.CDLL(library)
    return {key: ctypes.addressof(ctypes.c_char.in_dll(loaded, x)) for key, x in symbols.items()}


@dataclass(slots=True)
class ErrorFlag:
    """An int32 in pinned host memory, which one call at a time shares with its device.

    Kernels set it when a member fails, so a call that succeeds copies nothing back. `workspace` is
    on the device, and spares a short call an allocation. Only work on `stream` may use it, so that
    stream order keeps successive calls from using it at the same time.
    """

    address: int
    stream: int
    workspace: int = 0


class Runtime(abc.ABC):
    """One device. Use it as a context manager to make it current, and restore what was."""

    name: str
    memory_bytes: int
    functions = NativeFunctions()
    # The stream for calls on host arrays. It is not synchronized with the caller's streams.
    host_stream = 0
    has_pool = True  # Without one, memory is not freed in a stream's order, and freeing waits.

    def __init__(self, device: Device) -> None:
        self.device = device
        # The error flags not in use, keyed by their stream: the default one, or `host_stream`.
        self.idle_flags: dict[int, list[ErrorFlag]] = collections.defaultdict(list)

    def create_flag(self, stream: int) -> ErrorFlag:
        with self.relaxed_capture():
            return ErrorFlag(self.allocate_pinned(4), stream)

    def allocate_workspace(self, flag: ErrorFlag) -> int:
        with self.relaxed_capture():
            flag.workspace = self.allocate(FLAG_WORKSPACE_BYTES, flag.stream)
        return flag.workspace

    def is_capturing(self, stream: int) -> bool:
        """Whether work on the stream would be captured in a graph, or invalidate a capture."""
        return False

    def relaxed_capture(self) -> contextlib.AbstractContextManager[None]:
        """Makes the device current, and on a GPU puts this thread in relaxed capture mode.

        Allocations and waits inside the block then do not invalidate a graph capture under way.
        """
        return self

    @abc.abstractmethod
    def allocate_pinned(self, size: int) -> int:
        """Host memory that the device can reach. It is never freed."""

    @abc.abstractmethod
    def __enter__(self) -> None: ...

    @abc.abstractmethod
    def __exit__(self, *exception: object) -> None: ...

    @abc.abstractmethod
    def allocate(self, size: int, stream: int) -> int: ...

    @abc.abstractmethod
    def free(self, pointer: int, stream: int) -> None: ...

    @abc.abstractmethod
    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        """Copies in any direction. Wait for the stream before the host reads the target."""

    @abc.abstractmethod
    def wait(self, stream: int) -> None: ...


class Gpu(Runtime):
    """A device that also has streams, and compiles and launches kernels."""

    limits: Limits
    architecture: str
    driver_version: int
    forces_tf32 = False  # The vendor's libraries round single precision unless told not to.

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._events: list[Event] = []

    @contextlib.contextmanager
    def borrow_event(self) -> Iterator[Event]:
        try:
            event = self._events.pop()
        except IndexError:
            event = self._create_event()
        try:
            yield event
        finally:
            self._events.append(event)

    @contextlib.contextmanager
    def relaxed_capture(self) -> Iterator[None]:
        with self:
            previous = self._exchange_capture_mode(RELAXED_CAPTURE)
            try:
                yield
            finally:
                self._exchange_capture_mode(previous)

    @functools.cached_property
    def side_streams(self) -> tuple[int, ...]:
        """Streams for the concurrent parts of a call. Calls that share one are just serialized."""
        return self._create_side_streams()

    @functools.cached_property
    def graph_streams(self) -> tuple[int, ...]:
        """Side streams for captured calls, since a stream joins a capture until it ends."""
        return self._create_side_streams()

    def _create_side_streams(self) -> tuple[int, ...]:
        with self.relaxed_capture():
            return tuple(self.create_stream() for _ in range(SIDE_STREAMS))

    @abc.abstractmethod
    def _exchange_capture_mode(self, mode: int) -> int: ...

    @abc.abstractmethod
    def failure(self, call: str, status: int) -> Exception:
        """The exception for a status returned by the entry of `functions` named `call`."""

    @abc.abstractmethod
    def create_stream(self) -> int: ...

    @abc.abstractmethod
    def order(self, earlier: int, later: int) -> None:
        """Makes future work on stream `later` wait for the work now queued on `earlier`."""

    @abc.abstractmethod
    def _create_event(self) -> Event: ...

    @abc.abstractmethod
    def wait_for_all_streams(self) -> None:
        """Waits for all work on the device, by allocating and freeing a byte outside the pool.

        Unlike a device synchronization, that is allowed while another stream is being captured.
        """

    @staticmethod
    @abc.abstractmethod
    def compile(source: str, architecture: str) -> bytes:
        """Needs no GPU."""

    @staticmethod
    @abc.abstractmethod
    def describe_compiler(architecture: str) -> str:
        """Returns the compiler's version and options.

        Raises `MissingLibraryError` if the compiler cannot target `architecture`.
        """

    @abc.abstractmethod
    def load(self, image: bytes, entry_point: str) -> int: ...
