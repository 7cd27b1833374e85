"""NVIDIA GPUs, through the driver API on the primary context that array libraries share."""

import functools
import os
from typing import Any

from solverbind.errors import MissingLibraryError, VendorError
from solverbind.runtime.base import (
    POOL_RESERVE_BYTES,
    Event,
    Gpu,
    Limits,
    NativeFunctions,
    find_functions,
)
from solverbind.runtime.device import Device

try:
    from cuda.bindings import driver
    from cuda.pathfinder import DynamicLibNotFoundError

    from solverbind.runtime import nvrtc
except ImportError as error:
    raise MissingLibraryError.for_extra("cuda-python", "cuda") from error

NATIVE_FUNCTIONS = {
    "copy_to_device": "cuMemcpyHtoDAsync_v2",
    "copy_to_host": "cuMemcpyDtoHAsync_v2",
    "wait": "cuStreamSynchronize",
    "launch": "cuLaunchKernel",
    "launch_cooperatively": "cuLaunchCooperativeKernel",
    "memset": "cuMemsetD8Async",
    "get_current": "cuCtxGetCurrent",
}
END_OF_OPTIONS = 0  # CU_LAUNCH_PARAM_END
CU_STREAM_LEGACY = 1
CLUSTER_BLOCKS = 8  # the portable size
MIN_FOR_CLUSTERS = 32  # multiprocessors. A small slice of a card may not fit that size.


def checked(function: Any, *arguments: object) -> Any:
    result = function(*arguments)
    if result[0]:
        raise _failure(function.__name__, result[0])
    return result[-1]


def _failure(name: str, status: Any) -> Exception:
    if status == driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY:
        return MemoryError(f"{name}: the GPU is out of memory")
    return VendorError(name, int(status), status.name)


def count_devices() -> int:
    try:
        checked(driver.cuInit, 0)
    except (RuntimeError, DynamicLibNotFoundError):  # no driver, or no GPU
        return 0
    return int(checked(driver.cuDeviceGetCount))


def current_ordinal() -> int:
    status, card = driver.cuCtxGetDevice()
    return 0 if status else int(card)  # A thread that has not chosen has no context.


def find_ordinal(pointer: int) -> int:
    """The device that holds this address."""
    key = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    return int(checked(driver.cuPointerGetAttribute, key, pointer))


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
        clusters = attribute("CLUSTER_LAUNCH") and multiprocessors >= MIN_FOR_CLUSTERS
        self.limits = Limits(
            self._most_shared_bytes,
            multiprocessors,
            CLUSTER_BLOCKS if clusters else 1,
            double_slowdown=attribute("SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO"),
            cooperative=bool(attribute("COOPERATIVE_LAUNCH")),
        )
        self.has_pool = bool(attribute("MEMORY_POOLS_SUPPORTED"))
        self.forces_tf32 = os.environ.get("NVIDIA_TF32_OVERRIDE", "0") != "0"
        self._context = checked(driver.cuDevicePrimaryCtxRetain, card)
        addresses = find_functions("libcuda.so.1", NATIVE_FUNCTIONS)
        self.functions = NativeFunctions(
            **addresses, current=int(self._context), end_of_options=END_OF_OPTIONS
        )
        with self.relaxed_capture():
            self._pool = self._create_pool() if self.has_pool else None
            self.host_stream = self.create_stream()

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

    def allocate_pinned(self, size: int) -> int:
        return int(checked(driver.cuMemHostAlloc, size, driver.CU_MEMHOSTALLOC_DEVICEMAP))

    def __enter__(self) -> None:
        (status,) = driver.cuCtxPushCurrent(self._context)
        if status:
            raise _failure("cuCtxPushCurrent", status)

    def __exit__(self, *exception: object) -> None:
        driver.cuCtxPopCurrent()

    def allocate(self, size: int, stream: int) -> int:
        if not self.has_pool:
            return int(checked(driver.cuMemAlloc, size))
        return int(checked(driver.cuMemAllocFromPoolAsync, size, self._pool, stream))

    def free(self, pointer: int, stream: int) -> None:
        if self.has_pool:
            checked(driver.cuMemFreeAsync, pointer, stream)
        else:
            checked(driver.cuMemFree, pointer)

    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        checked(driver.cuMemcpyAsync, target, source, size, stream)

    def failure(self, call: str, status: int) -> Exception:
        return _failure(NATIVE_FUNCTIONS[call], driver.CUresult(status))

    def wait(self, stream: int) -> None:
        # cuda-python can be set to read 0 as a thread's own stream, but launches never do.
        checked(driver.cuStreamSynchronize, stream or CU_STREAM_LEGACY)

    def wait_for_all_streams(self) -> None:
        checked(driver.cuMemFree, checked(driver.cuMemAlloc, 1))

    def create_stream(self) -> int:
        return int(checked(driver.cuStreamCreate, driver.CUstream_flags.CU_STREAM_NON_BLOCKING))

    def is_capturing(self, stream: int) -> bool:
        status, capture = driver.cuStreamIsCapturing(stream)
        return status == driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT or bool(capture)

    def _exchange_capture_mode(self, mode: int) -> int:
        exchange = driver.cuThreadExchangeStreamCaptureMode
        return int(checked(exchange, driver.CUstreamCaptureMode(mode)))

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
