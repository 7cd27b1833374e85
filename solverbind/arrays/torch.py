"""PyTorch tensors, on the CPU and from its CUDA and its ROCm builds."""

import functools
from typing import Any

import numpy as np
import torch

from solverbind.arrays.base import BFLOAT16, Forms, Layout, Library, View
from solverbind.arrays.host import view_host
from solverbind.commands import DType, Shape, contiguous_strides
from solverbind.errors import LinAlgError
from solverbind.runtime import Device

KIND = "rocm" if torch.version.hip else "cuda"
BYTE = np.dtype(np.uint8)

TO_TORCH = {np.dtype(code): getattr(torch, np.dtype(code).name) for code in "?bhilBHILefdFD"}
FROM_TORCH = {theirs: ours for ours, theirs in TO_TORCH.items()} | {torch.bfloat16: BFLOAT16}

# Inductor allocates with these, which take a third of the time of `torch.empty`.
_empty_on_current_device = torch._C._dynamo.guards._empty_strided_cuda
_empty_on_the_host = torch._C._dynamo.guards._empty_strided_cpu


@functools.lru_cache(maxsize=1024)
def _describe(forms: Forms) -> list[tuple[Shape, Shape, Any]]:
    """The sizes, strides and dtypes of contiguous tensors."""
    return [
        (
            tuple(map(int, shape)),
            contiguous_strides(tuple(max(n, 1) for n in shape)),
            TO_TORCH[dtype],
        )
        for shape, dtype in forms
    ]


class TensorLinAlgError(LinAlgError, torch.linalg.LinAlgError):  # type: ignore[misc]
    """The error of a call on tensors, which a program written for PyTorch catches too."""


class TorchLibrary(Library):
    def mark_written(self, array: Any) -> None:
        """Autograd then refuses a backward pass that had saved the tensor."""
        torch._C._increment_version((array,))

    def stream(self, device: Device) -> int:
        # The public current_stream() builds an object, which takes longer than a launch.
        return torch._C._cuda_getCurrentRawStream(device.ordinal)  # type: ignore[no-any-return]

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        tensor = torch.empty(shape, dtype=TO_TORCH[dtype], device=device.ordinal)
        return tensor, tensor.data_ptr()

    def empty_all(self, forms: Forms, device: Device, addresses: list[int]) -> list[Any]:
        if torch._C._cuda_getDevice() != device.ordinal:
            return super().empty_all(forms, device, addresses)
        tensors = []
        for sizes, strides, dtype in _describe(forms):
            tensors.append(tensor := _empty_on_current_device(sizes, strides, dtype))
            addresses.append(tensor.data_ptr())
        return tensors

    def scratch(self, size: int, device: Device, stream: int) -> tuple[object, int]:
        addresses: list[int] = []
        return self.empty_all((((size,), BYTE),), device, addresses), addresses[0]


class TorchOnHost(Library):
    mark_written = TorchLibrary.mark_written

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        ((sizes, strides, kind),) = _describe(((shape, dtype),))
        tensor = _empty_on_the_host(sizes, strides, kind)
        return tensor, tensor.data_ptr()


TORCH = TorchLibrary()
TORCH_ON_HOST = TorchOnHost()


def numpy_dtype(dtype: Any) -> DType:
    if dtype not in FROM_TORCH:
        raise TypeError(f"array type {dtype} is unsupported in linalg")
    return FROM_TORCH[dtype]


@functools.lru_cache(maxsize=1024)
def _layout(shape: Shape, strides: Shape, dtype: Any, ordinal: int) -> Layout:
    return Layout(tuple(shape), strides, numpy_dtype(dtype), Device(KIND, ordinal))


def view_array(tensor: Any) -> View:
    if tensor.requires_grad and torch.is_grad_enabled():
        raise RuntimeError(
            "plans and handles record no gradients, and this tensor requires grad: call the "
            "function itself, pass tensor.detach(), or work under torch.no_grad()"
        )
    return view_values(tensor)


def view_values(tensor: Any) -> View:
    """The view for a caller that works underneath autograd."""
    if tensor.layout is not torch.strided:
        raise TypeError(f"a tensor must be dense, not {tensor.layout}")
    # These two are only flags, of which the memory knows nothing.
    lazy = tensor.is_conj() or tensor.is_neg()
    if lazy:
        tensor = tensor.resolve_conj().resolve_neg()
    if tensor.is_cuda:
        layout = _layout(tensor.shape, tensor.stride(), tensor.dtype, tensor.get_device())
        return View(tensor.data_ptr(), layout, TORCH, tensor, not lazy)
    if not tensor.is_cpu:
        raise ValueError(f"tensors on {tensor.device} are not supported")
    widened = tensor.dtype == torch.bfloat16
    view = view_host((tensor.float() if widened else tensor).detach().numpy(), TORCH_ON_HOST)
    view.writable &= not (lazy or widened)
    return view
