"""What the layers above need of a device. Pointers and streams are integers throughout."""

import abc
import collections
import contextlib
import ctypes
import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solverbind.runtime.device import Device

BORROWED_BYTES = (
    2**22
)  # a call that needs more takes so long that an allocation is lost in its time
SIDE_STREAMS = 16
RELAXED_CAPTURE = 2  # in both vendors' enums: this thread's calls cannot spoil a graph capture
# A pool keeps this much freed memory, since taking it from the system again costs milliseconds.
POOL_RESERVE_BYTES = 2**30


class Limits(NamedTuple):
    """What kernels and crossovers may know about a GPU."""

    shared_bytes: int  # the most that one block may ask for
    multiprocessors: int
    cluster_blocks: int = 1  # the most that can reach each other's shared memory
    launch_threads: int = 2**63  # the most in one launch
    double_slowdown: int = 2  # how many times faster single precision runs than double


class CopyFunctions(NamedTuple):
    """The addresses of the vendor's functions, for copies that do without the GIL."""

    copy_to_device: int
    copy_to_host: int
    wait: int


class Event(NamedTuple):
    """A point in a stream. Waiting for it leaves the core free."""

    record: Callable[[int], object]
    wait: Callable[[], object]


def find_functions(library: str, *names: str) -> list[int]:
    loaded = ctypes.CDLL(library)
    return [ctypes.addressof(ctypes.c_char.in_dll(loaded, name)) for name in names]


class ErrorFlag:
    """Host memory that one call at a time shares with its device.

    Kernels raise `flag` when a member fails, so a call that succeeds copies nothing back.
    `workspace` is on the device, and spares a short call an allocation. It is for `stream`
    alone, on which the next call that takes this mailbox cannot overtake the last.
    """

    def __init__(self, address: int, stream: int) -> None:
        self.address, self.stream = address, stream
        self.raised = ctypes.c_int32.from_address(address)
        self.workspace = 0


class Runtime(abc.ABC):
    """One device. Use it as a context manager to make it current, and restore what was."""

    name: str
    memory_bytes: int
    host_stream = 0  # for the work on host arrays, which has no order with the caller's streams
    has_pool = True  # Without one, memory is not freed in a stream's order, and freeing waits.

    def __init__(self, device: Device) -> None:
        self.device = device
        self._flags: dict[int, list[ErrorFlag]] = collections.defaultdict(list)

    def take_flag(self, stream: int = 0) -> ErrorFlag:
        """Only the default stream and `host_stream` may use the mailbox's workspace."""
        owner = stream if stream == self.host_stream else 0
        try:
            flag = self._flags[owner].pop()
        except IndexError:
            with self.beside_capture():
                flag = ErrorFlag(self.allocate_pinned(4), owner)
        flag.raised.value = 0
        return flag

    def return_flag(self, flag: ErrorFlag) -> None:
        self._flags[flag.stream].append(flag)

    def allocate_workspace(self, flag: ErrorFlag) -> int:
        with self.beside_capture():
            flag.workspace = self.allocate(BORROWED_BYTES, flag.stream)
        return flag.workspace

    def is_capturing(self, stream: int) -> bool:
        """Whether work on the stream would be recorded in a graph, or would spoil one."""
        return False

    def beside_capture(self) -> contextlib.AbstractContextManager[None]:
        """Makes the device current, for work that must not spoil a graph capture under way."""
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
    copy_functions: CopyFunctions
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
    def beside_capture(self) -> Iterator[None]:
        with self:
            previous = self._exchange_capture_mode(RELAXED_CAPTURE)
            try:
                yield
            finally:
                self._exchange_capture_mode(previous)

    @functools.cached_property
    def side_streams(self) -> tuple[int, ...]:
        """For parts of one call that can overlap. Callers that share them only queue up."""
        return self._create_side_streams()

    @functools.cached_property
    def graph_streams(self) -> tuple[int, ...]:
        """As `side_streams`, for a call that is captured. They then stay in the capture."""
        return self._create_side_streams()

    def _create_side_streams(self) -> tuple[int, ...]:
        with self.beside_capture():
            return tuple(self.create_stream() for _ in range(SIDE_STREAMS))

    @abc.abstractmethod
    def _exchange_capture_mode(self, mode: int) -> int: ...

    @abc.abstractmethod
    def copy_failure(self, status: int) -> Exception:
        """For the status of one of `copy_functions`'s functions."""

    @abc.abstractmethod
    def create_stream(self) -> int: ...

    @abc.abstractmethod
    def order(self, earlier: int, later: int) -> None:
        """Makes what is queued on `later` from now on follow what `earlier` holds now."""

    @abc.abstractmethod
    def _create_event(self) -> Event: ...

    @abc.abstractmethod
    def wait_for_all_streams(self) -> None:
        """Frees a plain allocation, which waits as a device synchronization does.

        Unlike that, it is allowed beside a capture.
        """

    @staticmethod
    @abc.abstractmethod
    def compile(source: str, architecture: str) -> bytes:
        """Needs no GPU."""

    @staticmethod
    @abc.abstractmethod
    def describe_compiler(architecture: str) -> str:
        """Its version and options. Raises `MissingLibraryError` if it cannot serve that card."""

    @abc.abstractmethod
    def load(self, image: bytes, entry_point: str) -> int: ...

    @abc.abstractmethod
    def launch(
        self, packed: bytes, addresses: list[tuple[int, int]], buffers: list[int], stream: int
    ) -> None:
        """A run of kernels and clears, as `_burst.pyx` reads them."""
