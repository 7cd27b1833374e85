"""`xp` for tensors: PyTorch's functions, and those that it lacks or names otherwise."""

from collections.abc import Callable
from typing import Any

import torch

from solverbind.arrays import Layout
from solverbind.arrays.torch import KIND, TO_TORCH
from solverbind.frameworks.pytorch import as_array as as_array
from solverbind.frameworks.pytorch import run
from solverbind.frameworks.pytorch.operators import plain_layout
from solverbind.ops import rules
from solverbind.ops.fusion import Fusion, can_fuse
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import Product
from solverbind.runtime import Device

astype = torch.Tensor.to
sign = torch.sgn
stack, vmap = torch.stack, torch.vmap
vector_norm = torch.linalg.vector_norm


def __getattr__(name: str) -> Any:
    return globals().setdefault(name, getattr(torch, name))


def limits(x: Array) -> Any:
    return torch.finfo(x.dtype)


def layout_of(x: Array) -> Layout:
    return plain_layout(x.shape, x.dtype)


def placement(x: Array) -> Any:
    return x.device


def working_type(*tensors: Array) -> Any:
    return TO_TORCH[rules.working_type(*map(layout_of, tensors))]


def take_along_axis(a: Array, indices: Array, axis: int) -> Array:
    return torch.take_along_dim(a, indices.long(), axis)


def pad_columns(a: Array, count: int) -> Array:
    return torch.nn.functional.pad(a, (0, count))


def eye_like(x: Array, m: int, n: int) -> Array:
    return torch.eye(m, n, dtype=x.dtype, device=x.device)


def arange_like(x: Array, n: int) -> Array:
    return torch.arange(n, dtype=x.dtype, device=x.device)


def apply(first: Array, operation: Operation, tensors: Arrays) -> Arrays:
    if isinstance(operation, Fusion) and not (
        first.is_cuda and can_fuse(Device(KIND, first.device.index))
    ):
        return [operation.formula(*tensors)]
    return run({"errors": "nan"}, operation, *tensors)


def matmul(a: Array, b: Array) -> Array:
    """Neither autocast nor TF32 reaches our GEMM."""
    return run({"errors": "nan"}, Product(), a, b)[0]


def differentiable_as(x: Array, make: Callable[[], Array]) -> Array:
    may_be_differentiated = (
        torch.is_grad_enabled()
        or torch._C._are_functorch_transforms_active()
        or torch.autograd.forward_ad._current_level >= 0
    )
    return make() if may_be_differentiated else x
