"""NVIDIA GPUs, through the driver API on the primary context that array libraries share."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from solverbind._burst import launch_burst
from solverbind.errors import MissingLibraryError, VendorError
from solverbind.runtime.base import Bus, Event, Gpu, Limits, Mailbox, find_functions
from solverbind.runtime.device import Device

try:
    from cuda.bindings import driver
    from cuda.pathfinder import DynamicLibNotFoundError

    from solverbind.runtime import nvrtc
except ImportError as error:
    raise MissingLibraryError.for_extra("cuda-python", "cuda") from error

END_OF_OPTIONS = 0  # CU_LAUNCH_PARAM_END
CU_STREAM_LEGACY = 1
CLUSTER_BLOCKS = 8  # the portable size
LEAST_FOR_CLUSTERS = 32  # multiprocessors. A small slice of a card may have no room for that size

# The pool keeps this much freed memory, since taking it from the system again costs milliseconds.
POOL_RESERVE_BYTES = 2**30


def checked(function: Any, *arguments: object) -> Any:
    result = function(*arguments)
    if result[0]:
        raise _failure(function, result[0])
    return result[-1]


def _failure(function: Any, status: Any) -> Exception:
    if status == driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY:
        return MemoryError(f"{function.__name__}: the GPU is out of memory")
    return VendorError(function.__name__, int(status), status.name)


def count_devices() -> int:
    try:
        checked(driver.cuInit, 0)
    except (RuntimeError, DynamicLibNotFoundError):  # no driver, or no GPU
        return 0
    return int(checked(driver.cuDeviceGetCount))


def find_device(pointer: int) -> Device:
    """The device that holds this address. An empty array has none, and counts as the first's."""
    checked(driver.cuInit, 0)
    key = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    return Device("cuda", checked(driver.cuPointerGetAttribute, key, pointer) if pointer else 0)


class CudaGpu(Gpu):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        card = checked(driver.cuDeviceGet, device.ordinal)

        def attribute(name: str) -> int:
            key = getattr(driver.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}")
            return int(checked(driver.cuDeviceGetAttribute, key, card))

        self.name = checked(driver.cuDeviceGetName, 128, card).split(b"\0")[0].decode()
        self.memory_bytes = checked(driver.cuDeviceTotalMem, card)
        self.driver_version = checked(driver.cuDriverGetVersion)
        self.architecture = (
            f"sm_{attribute('COMPUTE_CAPABILITY_MAJOR')}{attribute('COMPUTE_CAPABILITY_MINOR')}"
        )
        self._most_shared_bytes = attribute("MAX_SHARED_MEMORY_PER_BLOCK_OPTIN")
        multiprocessors = attribute("MULTIPROCESSOR_COUNT")
        clusters = attribute("CLUSTER_LAUNCH") and multiprocessors >= LEAST_FOR_CLUSTERS
        self.limits = Limits(
            self._most_shared_bytes, multiprocessors, CLUSTER_BLOCKS if clusters else 1
        )
        copies = ("cuMemcpyHtoDAsync_v2", "cuMemcpyDtoHAsync_v2", "cuStreamSynchronize")
        launch, clear = find_functions("libcuda.so.1", "cuLaunchKernel", "cuMemsetD8Async")
        self._launcher = (launch, clear, END_OF_OPTIONS)
        self.bus = Bus(*find_functions("libcuda.so.1", *copies))
        self._context = checked(driver.cuDevicePrimaryCtxRetain, card)
        with self, self.beside_capture():
            self._pool = self._create_pool()

    def _create_pool(self) -> Any:
        properties = driver.CUmemPoolProps()
        properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
        properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
        properties.location.id = self.device.ordinal
        pool = checked(driver.cuMemPoolCreate, properties)
        threshold = driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
        checked(
            driver.cuMemPoolSetAttribute, pool, threshold, driver.cuuint64_t(POOL_RESERVE_BYTES)
        )
        return pool

    def _create_mailbox(self) -> Mailbox:
        return Mailbox(self.allocate_pinned(4))

    def allocate_pinned(self, size: int) -> int:
        return int(checked(driver.cuMemHostAlloc, size, driver.CU_MEMHOSTALLOC_DEVICEMAP))

    def __enter__(self) -> None:
        (status,) = driver.cuCtxPushCurrent(self._context)
        if status:
            raise _failure(driver.cuCtxPushCurrent, status)

    def __exit__(self, *exception: object) -> None:
        driver.cuCtxPopCurrent()

    def allocate(self, size: int, stream: int) -> int:
        return int(checked(driver.cuMemAllocFromPoolAsync, size, self._pool, stream))

    def free(self, pointer: int, stream: int) -> None:
        checked(driver.cuMemFreeAsync, pointer, stream)

    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        checked(driver.cuMemcpyAsync, target, source, size, stream)

    def bus_failure(self, status: int) -> Exception:
        return _failure(driver.cuMemcpyAsync, driver.CUresult(status))

    def wait(self, stream: int) -> None:
        # cuda-python can be set to read 0 as a thread's own stream, but launches never do.
        checked(driver.cuStreamSynchronize, stream or CU_STREAM_LEGACY)

    def wait_for_all_streams(self) -> None:
        checked(driver.cuCtxSynchronize)

    def create_stream(self) -> int:
        return int(checked(driver.cuStreamCreate, driver.CUstream_flags.CU_STREAM_NON_BLOCKING))

    def is_capturing(self, stream: int) -> bool:
        return bool(checked(driver.cuStreamIsCapturing, stream))

    @contextlib.contextmanager
    def beside_capture(self) -> Iterator[None]:
        relaxed = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED
        previous = checked(driver.cuThreadExchangeStreamCaptureMode, relaxed)
        try:
            yield
        finally:
            driver.cuThreadExchangeStreamCaptureMode(previous)

    def order(self, earlier: int, later: int) -> None:
        event = checked(driver.cuEventCreate, driver.CUevent_flags.CU_EVENT_DISABLE_TIMING)
        try:
            checked(driver.cuEventRecord, event, earlier)
            checked(driver.cuStreamWaitEvent, later, event, 0)
        finally:
            driver.cuEventDestroy(event)

    def _create_event(self) -> Event:
        flags = driver.CUevent_flags
        event = checked(
            driver.cuEventCreate, flags.CU_EVENT_DISABLE_TIMING | flags.CU_EVENT_BLOCKING_SYNC
        )
        calls = (driver.cuEventRecord, driver.cuEventSynchronize)
        return Event(*(functools.partial(checked, call, event) for call in calls))

    compile = staticmethod(nvrtc.compile_source)
    describe_compiler = staticmethod(nvrtc.describe)

    def load(self, image: bytes, entry_point: str) -> int:
        module = checked(driver.cuModuleLoadData, image)
        function = checked(driver.cuModuleGetFunction, module, entry_point.encode())
        key = driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
        checked(driver.cuFuncSetAttribute, function, key, self._most_shared_bytes)
        return int(function)

    def launch(
        self, packed: bytes, addresses: list[tuple[int, int]], buffers: list[int], stream: int
    ) -> None:
        status = launch_burst(self._launcher, packed, addresses, buffers, stream)
        if status:
            raise _failure(driver.cuLaunchKernel, driver.CUresult(status))
