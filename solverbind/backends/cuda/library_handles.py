"""cuSOLVER's and cuBLAS's handles, and the names of their routines."""

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind import cublas, cusolver
from solverbind.backends.calls import Argument, precision_letter, query, routine_name
from solverbind.backends.library_handles import LibraryHandles, read_output
from solverbind.commands import CommandList, DType
from solverbind.runtime import Gpu

SOLVER = operator.attrgetter("raw")
BLAS = operator.attrgetter("blas")
PARAMS = operator.attrgetter("params")

UPLO = {"L": cublas.CUBLAS_FILL_MODE_LOWER, "U": cublas.CUBLAS_FILL_MODE_UPPER}


class CudaHandles(LibraryHandles):
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self.raw = read_output(cusolver.cusolverDnCreate)
        self.params = read_output(cusolver.cusolverDnCreateParams)
        self.svd_settings = read_output(cusolver.cusolverDnCreateGesvdjInfo)
        self.eigh_settings = read_output(cusolver.cusolverDnCreateSyevjInfo)
        self._stream = self._blas_stream = 0
        self._host_buffers = [np.empty(1, np.uint8)]

    def set_stream(self, stream: int) -> None:
        self._stream = stream
        cusolver.cusolverDnSetStream(self.raw, stream)

    @property
    def blas(self) -> int:
        if self._blas_stream != self._stream:
            cublas.cublasSetStream_v2(self._blas, self._stream)
            self._blas_stream = self._stream
        return self._blas

    @functools.cached_property
    def _blas(self) -> int:
        with self._gpu.relaxed_capture():
            handle = read_output(cublas.cublasCreate_v2)
        if self._gpu.forces_tf32:
            cublas.cublasSetMathMode(handle, cublas.CUBLAS_PEDANTIC_MATH)
        return handle

    def host_buffer(self, size: int) -> int:
        """A buffer must outlive the work that was queued with it, so outgrown ones are kept."""
        if self._host_buffers[-1].size < size:
            self._host_buffers.append(np.empty(2 * size, np.uint8))
        return self._host_buffers[-1].ctypes.data


def solver(name: str, dtype: DType) -> Callable[..., None]:
    return _typed(cusolver, "cusolverDn", name, dtype)


def blas(name: str, dtype: DType) -> Callable[..., None]:
    return _typed(cublas, "cublas", name, dtype)


def _typed(library: Any, prefix: str, name: str, dtype: DType) -> Callable[..., None]:
    letter = precision_letter(dtype).upper()
    function: Callable[..., None] = getattr(library, prefix + letter + routine_name(name, dtype))
    return function


def work_length(
    commands: CommandList,
    name: str,
    dtype: DType,
    *arguments: Argument,
    after: tuple[Argument, ...] = (),
) -> int:
    """A typed routine's `lwork`, which counts entries."""
    length = np.zeros(1, np.int32)
    query(commands, solver(f"{name}_bufferSize", dtype), SOLVER, *arguments, length, *after)
    if length < 0:
        raise ValueError(f"the matrix is too large for the 32-bit workspace of cuSOLVER's {name}")
    return int(length.item())
