"""AMD GPUs, through hip-python."""

import functools
import os
import threading
from typing import Any

from solverbind._burst import launch_burst
from solverbind.errors import MissingLibraryError, VendorError
from solverbind.runtime.base import Bus, Event, Gpu, Limits, Mailbox, find_functions
from solverbind.runtime.device import Device

try:
    from rocm.bindings import hip, hiprtc
    from rocm.bindings.util.paths import get_library_path
except ImportError as error:
    raise MissingLibraryError.for_extra("hip-python", "rocm") from error

END_OF_OPTIONS = 3  # HIP_LAUNCH_PARAM_END

# hip-python opens a library at its first call, and a second thread can free the path being opened.
_first_call = threading.Lock()


def checked(function: Any, *arguments: object) -> Any:
    result = function(*arguments)
    if result[0]:
        raise _failure(function, result[0])
    return result[-1]


def _failure(function: Any, status: Any) -> Exception:
    if status.name == "hipErrorOutOfMemory":
        return MemoryError(f"{function.__name__}: the GPU is out of memory")
    error = VendorError(function.__name__, int(status), status.name)
    if isinstance(status, hip.hipError_t):
        error.add_note(str(hip.hipGetErrorString(status)[-1]))
    return error


def count_devices() -> int:
    try:
        with _first_call:
            return int(checked(hip.hipGetDeviceCount))
    except RuntimeError:  # no ROCm, or no GPU
        return 0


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
        self.limits = Limits(properties.sharedMemPerBlock, properties.multiProcessorCount)
        library = os.fsdecode(get_library_path("amdhip64"))
        copies = ("hipMemcpyHtoDAsync", "hipMemcpyDtoHAsync", "hipStreamSynchronize")
        launch, clear = find_functions(library, "hipModuleLaunchKernel", "hipMemsetD8Async")
        self._launcher = (launch, clear, END_OF_OPTIONS)
        self.bus = Bus(*find_functions(library, *copies))

    def _create_mailbox(self) -> Mailbox:
        return Mailbox(self.allocate_pinned(4))

    def allocate_pinned(self, size: int) -> int:
        return int(checked(hip.hipHostMalloc, size, hip.hipHostMallocMapped))

    def __enter__(self) -> None:
        previous = checked(hip.hipGetDevice)
        checked(hip.hipSetDevice, self.device.ordinal)
        _displaced.ordinals.append(previous)

    def __exit__(self, *exception: object) -> None:
        hip.hipSetDevice(_displaced.ordinals.pop())

    def allocate(self, size: int, stream: int) -> int:
        return int(checked(hip.hipMallocAsync, size, stream))

    def free(self, pointer: int, stream: int) -> None:
        checked(hip.hipFreeAsync, pointer, stream)

    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        checked(
            hip.hipMemcpyAsync, target, source, size, hip.hipMemcpyKind.hipMemcpyDefault, stream
        )

    def bus_failure(self, status: int) -> Exception:
        return _failure(hip.hipMemcpyAsync, hip.hipError_t(status))

    def wait(self, stream: int) -> None:
        checked(hip.hipStreamSynchronize, stream)

    def wait_for_all_streams(self) -> None:
        checked(hip.hipDeviceSynchronize)

    def create_stream(self) -> int:
        return int(checked(hip.hipStreamCreateWithFlags, hip.hipStreamNonBlocking))

    def is_capturing(self, stream: int) -> bool:
        return bool(checked(hip.hipStreamIsCapturing, stream))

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
        with _first_call:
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
        with _first_call:
            _, major, minor = hiprtc.hiprtcVersion()
        return " ".join([f"hiprtc {major}.{minor}", *_options(architecture)])

    def load(self, image: bytes, entry_point: str) -> int:
        module = checked(hip.hipModuleLoadData, image)
        return int(checked(hip.hipModuleGetFunction, module, entry_point.encode()))

    def launch(
        self, packed: bytes, addresses: list[tuple[int, int]], buffers: list[int], stream: int
    ) -> None:
        status = launch_burst(self._launcher, packed, addresses, buffers, stream)
        if status:
            raise _failure(hip.hipModuleLaunchKernel, hip.hipError_t(status))
