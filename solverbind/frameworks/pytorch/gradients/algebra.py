"""The steps that the backward passes are made of."""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from solverbind.frameworks.pytorch.operators import find_overload

Tensors = Sequence[Tensor]
Gradients = Sequence[Tensor | None]


def call(name: str, *arguments: Any) -> Tensors:
    """Runs one of our operators. A failure has been reported, or made NaN, by the forward pass."""
    arguments += ("nan", "auto", None)
    outputs: Tensors = find_overload(name, arguments)(*arguments)
    return outputs


def multiply(*factors: Tensor) -> Tensor:
    """A product through our GEMM, which neither autocast nor TF32 reaches."""
    return functools.reduce(lambda a, b: call("product", a, b)[0], factors)


def or_zeros(gradients: Gradients, outputs: Tensors) -> Tensors:
    pairs = zip(gradients, outputs, strict=True)
    return [torch.zeros_like(output) if g is None else g for g, output in pairs]


def diagonal(a: Tensor) -> Tensor:
    return a.diagonal(dim1=-2, dim2=-1)


def off_diagonal(a: Tensor) -> Tensor:
    return a.tril(-1) + a.triu(1)


def skew(a: Tensor) -> Tensor:
    return (a - a.mH) / 2


def gaps(values: Tensor) -> Tensor:
    """Entry (i, j) is values[j] - values[i]."""
    return values[..., None, :] - values[..., :, None]


def sums(values: Tensor) -> Tensor:
    return values[..., None, :] + values[..., :, None]
