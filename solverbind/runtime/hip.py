"""AMD GPUs, through hip-python."""

import contextlib
import ctypes
import functools
import os
import threading
from collections.abc import Iterator
from typing import Any

from solverbind._symbols import find_rocm_library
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
    from rocm.bindings import hip, hiprtc
    from rocm.bindings.util import paths
except ImportError as error:
    raise MissingLibraryError.for_extra("hip-python", "rocm") from error

NATIVE_FUNCTIONS = {
    "copy_to_device": "hipMemcpyHtoDAsync",
    "copy_to_host": "hipMemcpyDtoHAsync",
    "wait": "hipStreamSynchronize",
    "launch": "hipModuleLaunchKernel",
    "memset": "hipMemsetD8Async",
    "get_current": "hipGetDevice",
}
END_OF_OPTIONS = 3  # HIP_LAUNCH_PARAM_END
STATIC_SHARED_BYTES = 256  # what `__syncthreads_and` takes of a block's shared memory
MAX_LAUNCH_THREADS = 2**32 - 1
# HIP does not report this. By the width of a wavefront, it is RDNA's and CDNA's.
DOUBLE_SLOWDOWN = {32: 32, 64: 2}

_first_call = threading.Lock()


@contextlib.contextmanager
def _opening(name: str) -> Iterator[None]:
    """Surrounds a call that may be hip-python's first into a library, at which it opens that.

    It never looks for one that is loaded, and a second thread can free the path being opened.
    """
    with _first_call:
        path, search = os.fsencode(find_rocm_library(name)), paths.get_library_path
        paths.get_library_path = lambda sought: path if sought == name else search(sought)
        try:
            yield
        finally:
            paths.get_library_path = search


def checked(function: Any, *arguments: object) -> Any:
    result = function(*arguments)
    if result[0]:
        raise _failure(function.__name__, result[0])
    return result[-1]


def _failure(name: str, status: Any) -> Exception:
    if status.name == "hipErrorOutOfMemory":
        return MemoryError(f"{name}: the GPU is out of memory")
    error = VendorError(name, int(status), status.name)
    if isinstance(status, hip.hipError_t):
        error.add_note(str(hip.hipGetErrorString(status)[-1]))
    return error


def count_devices() -> int:
    try:
        with _opening("amdhip64"):
            return int(checked(hip.hipGetDeviceCount))
    except RuntimeError:  # no ROCm, or no GPU
        return 0


def current_ordinal() -> int:
    return int(checked(hip.hipGetDevice))


def find_ordinal(pointer: int) -> int:
    """The device that holds this address."""
    ordinal, key = ctypes.c_int(), hip.hipPointer_attribute.HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    checked(hip.hipPointerGetAttribute, ctypes.addressof(ordinal), key, pointer)
    return ordinal.value


def _options(architecture: str) -> list[str]:
    return [f"--offload-arch={architecture}", "-std=c++17", "-O3"]


class _Displaced(threading.local):
    """The devices that were current in this thread before ours, innermost last."""

    def __init__(self) -> None:
        self.ordinals: list[int] = []


_displaced = _Displaced()


class HipGpu(Gpu):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        properties = checked(hip.hipGetDeviceProperties, device.ordinal)
        self.name = properties.name
        self.memory_bytes = properties.totalGlobalMem
        self.driver_version = checked(hip.hipRuntimeGetVersion)
        self.architecture = properties.gcnArchName
        self.limits = Limits(
            properties.sharedMemPerBlock - STATIC_SHARED_BYTES,
            properties.multiProcessorCount,
            launch_threads=MAX_LAUNCH_THREADS,
            double_slowdown=DOUBLE_SLOWDOWN[properties.warpSize],
        )
        pools = hip.hipDeviceAttribute_t.hipDeviceAttributeMemoryPoolsSupported
        self.has_pool = bool(checked(hip.hipDeviceGetAttribute, pools, device.ordinal))
        library = find_rocm_library("amdhip64")
        addresses = find_functions(library, NATIVE_FUNCTIONS)
        self.functions = NativeFunctions(
            **addresses, current=device.ordinal, end_of_options=END_OF_OPTIONS
        )
        # hip-python passes no capture mode in, and raises for the capture status of a failed call.
        self._library = ctypes.CDLL(library)
        with self.relaxed_capture():
            self._pool = self._create_pool() if self.has_pool else None
            self.host_stream = self.create_stream()

    def _create_pool(self) -> Any:
        """The default pool releases all that is freed, and has then handed back zeroed buffers."""
        properties = hip.hipMemPoolProps()
        properties.allocType = hip.hipMemAllocationType.hipMemAllocationTypePinned
        properties.location.type = hip.hipMemLocationType.hipMemLocationTypeDevice
        properties.location.id = self.device.ordinal
        pool = checked(hip.hipMemPoolCreate, properties)
        threshold = hip.hipMemPoolAttr.hipMemPoolAttrReleaseThreshold
        reserve = ctypes.c_uint64(POOL_RESERVE_BYTES)
        checked(hip.hipMemPoolSetAttribute, pool, threshold, ctypes.addressof(reserve))
        return pool

    def allocate_pinned(self, size: int) -> int:
        return int(checked(hip.hipHostMalloc, size, hip.hipHostMallocMapped))

    def __enter__(self) -> None:
        previous = checked(hip.hipGetDevice)
        checked(hip.hipSetDevice, self.device.ordinal)
        _displaced.ordinals.append(previous)

    def __exit__(self, *exception: object) -> None:
        hip.hipSetDevice(_displaced.ordinals.pop())

    def allocate(self, size: int, stream: int) -> int:
        if not self.has_pool:
            return int(checked(hip.hipMalloc, size))
        return int(checked(hip.hipMallocFromPoolAsync, size, self._pool, stream))

    def free(self, pointer: int, stream: int) -> None:
        if self.has_pool:
            checked(hip.hipFreeAsync, pointer, stream)
        else:
            checked(hip.hipFree, pointer)

    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        checked(
            hip.hipMemcpyAsync, target, source, size, hip.hipMemcpyKind.hipMemcpyDefault, stream
        )

    def failure(self, call: str, status: int) -> Exception:
        return _failure(NATIVE_FUNCTIONS[call], hip.hipError_t(status))

    def wait(self, stream: int) -> None:
        checked(hip.hipStreamSynchronize, stream)

    def wait_for_all_streams(self) -> None:
        checked(hip.hipFree, checked(hip.hipMalloc, 1))

    def create_stream(self) -> int:
        return int(checked(hip.hipStreamCreateWithFlags, hip.hipStreamNonBlocking))

    def is_capturing(self, stream: int) -> bool:
        capture = ctypes.c_int()
        status = self._library.hipStreamIsCapturing(ctypes.c_void_p(stream), ctypes.byref(capture))
        return status == hip.hipError_t.hipErrorStreamCaptureImplicit or bool(capture)

    def _exchange_capture_mode(self, mode: int) -> int:
        exchange, exchanged = self._library.hipThreadExchangeStreamCaptureMode, ctypes.c_int(mode)
        if status := exchange(ctypes.byref(exchanged)):
            raise _failure(exchange.__name__, hip.hipError_t(status))
        return exchanged.value

    def order(self, earlier: int, later: int) -> None:
        event = checked(hip.hipEventCreateWithFlags, hip.hipEventDisableTiming)
        try:
            checked(hip.hipEventRecord, event, earlier)
            checked(hip.hipStreamWaitEvent, later, event, 0)
        finally:
            hip.hipEventDestroy(event)

    def _create_event(self) -> Event:
        flags = hip.hipEventDisableTiming | hip.hipEventBlockingSync
        event = checked(hip.hipEventCreateWithFlags, flags)
        calls = (hip.hipEventRecord, hip.hipEventSynchronize)
        return Event(*(functools.partial(checked, call, event) for call in calls))

    @staticmethod
    def compile(source: str, architecture: str) -> bytes:
        with _opening("hiprtc"):
            program = checked(hiprtc.hiprtcCreateProgram, source.encode(), b"kernel.cu", 0, [], [])
        options = [option.encode() for option in _options(architecture)]
        try:
            checked(hiprtc.hiprtcCompileProgram, program, len(options), options)
            image = bytearray(checked(hiprtc.hiprtcGetCodeSize, program))
            checked(hiprtc.hiprtcGetCode, program, image)
        except VendorError as error:
            log = bytearray(checked(hiprtc.hiprtcGetProgramLogSize, program) + 1)
            hiprtc.hiprtcGetProgramLog(program, log)
            error.add_note(log.rstrip(b"\0").decode(errors="replace"))
            raise
        finally:
            hiprtc.hiprtcDestroyProgram(program.createRef())
        return bytes(image)

    @staticmethod
    def describe_compiler(architecture: str) -> str:
        with _opening("hiprtc"):
            _, major, minor = hiprtc.hiprtcVersion()
        return " ".join([f"hiprtc {major}.{minor}", *_options(architecture)])

    def load(self, image: bytes, entry_point: str) -> int:
        module = checked(hip.hipModuleLoadData, image)
        return int(checked(hip.hipModuleGetFunction, module, entry_point.encode()))
