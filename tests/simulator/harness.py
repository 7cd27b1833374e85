"""The simulator's own tests reach it through hip-python and ctypes, without the product."""

import ctypes
import functools

import numpy as np
from rocm.bindings import hip, hiprtc

from simulator import build


class Refused(Exception):
    pass


def check(result):
    """Return the value of a hip-python call, or raise its status and the simulator's reason."""
    status, *values = result
    if status:
        is_hip = isinstance(status, hip.hipError_t)
        raise Refused(f"{status.name}: {hip.hipGetErrorString(status)[1] if is_hip else ''}")
    return values[0] if len(values) == 1 else values


class DeviceArray:
    """A copy of `values`, byte for byte, on the current device."""

    def __init__(self, values):
        self.like = values
        self.pointer = int(check(hip.hipMalloc(values.nbytes)))
        self._copy(self.pointer, values.ctypes.data)

    def get(self):
        values = np.empty_like(self.like)
        self._copy(values.ctypes.data, self.pointer)
        return values

    def _copy(self, to, source):
        check(hip.hipMemcpy(to, source, self.like.nbytes, hip.hipMemcpyKind.hipMemcpyDefault))

    def __del__(self, free=hip.hipFree):
        free(self.pointer)


@functools.cache
def compile_source(source, architecture):
    program = check(hiprtc.hiprtcCreateProgram(source.encode(), b"test.cu", 0, [], []))
    (status,) = hiprtc.hiprtcCompileProgram(program, 1, [b"--offload-arch=" + architecture])
    log = bytearray(check(hiprtc.hiprtcGetProgramLogSize(program)))
    code = bytearray(check(hiprtc.hiprtcGetCodeSize(program)))
    if status:
        check(hiprtc.hiprtcGetProgramLog(program, log))
        raise Refused(f"{status.name}: {log.decode()}")
    check(hiprtc.hiprtcGetCode(program, code))
    check(hiprtc.hiprtcDestroyProgram(program.createRef()))
    return bytes(code)


def architecture():
    return check(hip.hipGetDeviceProperties(0)).gcnArchName.encode()


def load(source, name):
    module = check(hip.hipModuleLoadData(compile_source(source, architecture())))
    return check(hip.hipModuleGetFunction(module, name.encode()))


def launch(function, *arguments, grid=(1, 1, 1), block=(32, 1, 1), shared=0, stream=0):
    packed = [ctypes.c_void_p(x.pointer) if isinstance(x, DeviceArray) else x for x in arguments]
    check(hip.hipModuleLaunchKernel(function, *grid, *block, shared, stream, None, packed))


@functools.cache
def _rocsolver():
    return ctypes.CDLL(str(build() / "lib" / "librocsolver.so"))


def call(name, *arguments):
    """Return the status of a rocBLAS or rocSOLVER function. A Python int passes as 64 bits."""

    def converted(argument):
        value = argument.pointer if isinstance(argument, DeviceArray) else argument
        return ctypes.c_int64(value) if isinstance(value, int) else value

    return getattr(_rocsolver(), name)(*map(converted, arguments))
