"""PyTorch tensors, on the CPU and from its CUDA and its ROCm builds."""

import functools
from typing import Any

import numpy as np
import torch

from solverbind.arrays.base import BFLOAT16, Layout, Library, View
from solverbind.arrays.host import HostLibrary, view_host
from solverbind.commands import DType, Shape, contiguous_strides
from solverbind.errors import LinAlgError
from solverbind.runtime import Device

KIND = "rocm" if torch.version.hip else "cuda"

TO_TORCH = {np.dtype(code): getattr(torch, np.dtype(code).name) for code in "?bhilBHILefdFD"}
FROM_TORCH = {theirs: ours for ours, theirs in TO_TORCH.items()} | {torch.bfloat16: BFLOAT16}

# Inductor allocates with this, which takes a third of the time of `torch.empty`.
_empty_on_current_device = torch._C._dynamo.guards._empty_strided_cuda


@functools.lru_cache(maxsize=1024)
def _describe(shape: Shape, dtype: DType) -> tuple[Shape, Shape, Any]:
    """The sizes, strides and dtype of a contiguous tensor."""
    sizes = tuple(map(int, shape))
    return sizes, contiguous_strides(tuple(max(n, 1) for n in sizes)), TO_TORCH[dtype]


class TensorLinAlgError(LinAlgError, torch.linalg.LinAlgError):  # type: ignore[misc]
    """The error of a call on tensors, which a program written for PyTorch catches too."""


class TorchLibrary(Library):
    def mark_written(self, array: Any) -> None:
        """Autograd then refuses a backward pass that had saved the tensor."""
        torch._C._increment_version((array,))

    def stream(self, device: Device) -> int:
        # The public current_stream() builds an object, which takes longer than a launch.
        return int(torch._C._cuda_getCurrentRawStream(device.ordinal))

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        if torch._C._cuda_getDevice() == device.ordinal:
            tensor = _empty_on_current_device(*_describe(shape, dtype))
        else:
            tensor = torch.empty(shape, dtype=TO_TORCH[dtype], device=device.ordinal)
        return tensor, tensor.data_ptr()


class TorchOnHost(HostLibrary):
    mark_written = TorchLibrary.mark_written


TORCH = TorchLibrary()
TORCH_ON_HOST = TorchOnHost(torch.from_numpy)


@functools.lru_cache(maxsize=1024)
def _layout(shape: Shape, strides: Shape, dtype: Any, ordinal: int) -> Layout:
    if dtype not in FROM_TORCH:
        raise TypeError(f"array type {dtype} is unsupported in linalg")
    return Layout(tuple(shape), strides, FROM_TORCH[dtype], Device(KIND, ordinal))


def view_array(tensor: Any) -> View:
    if tensor.requires_grad and torch.is_grad_enabled():
        raise RuntimeError(
            "plans and handles record no gradients, and this tensor requires grad: call the "
            "function itself, pass tensor.detach(), or work under torch.no_grad()"
        )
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
