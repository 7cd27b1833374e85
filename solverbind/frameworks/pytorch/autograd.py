"""Gives an operation's derivative rules to autograd, in both modes."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.autograd.forward_ad import _set_fwd_grad_enabled

from solverbind.frameworks.pytorch.legacy_batching import through_vmap
from solverbind.ops.differentiation import pull_back, push_forward
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run

FORWARD_LEVEL = 0  # There is only one. `torch.func` nests by wrapping tensors.


def is_differentiated(tensors: Arrays, may_have_tangents: bool) -> bool:
    for tensor in tensors:
        if tensor is not None and (
            (tensor.requires_grad and torch.is_grad_enabled())
            or (may_have_tangents and torch._unpack_dual(tensor, FORWARD_LEVEL)[1] is not None)
        ):
            return True
    return False


def differentiate(
    operation: Operation, tensors: Arrays, compute: Callable[[], Arrays], run: Run
) -> Arrays:
    """Computes the outputs, and records the call for autograd."""
    outputs = operation.substitute(run, tensors)
    return SolverbindOperation.apply(operation, compute, *tensors) if outputs is None else outputs


class SolverbindOperation(torch.autograd.function._SingleLevelFunction):  # type: ignore[misc]
    """A node in the graph of one level of `torch.func`, as those of PyTorch's own operators are."""

    @staticmethod
    def forward(
        ctx: Any, operation: Operation, compute: Callable[[], Arrays], *tensors: Array
    ) -> Arrays:
        outputs = tuple(compute())
        ctx.operation, ctx.count = operation, len(tensors)
        ctx.set_materialize_grads(False)
        ctx.save_for_backward(*tensors, *outputs)
        ctx.save_for_forward(*tensors, *outputs)
        return outputs

    @staticmethod
    def backward(ctx: Any, *grads: Array) -> Arrays:
        saved = ctx.saved_tensors
        at = Point(saved[: ctx.count], saved[ctx.count :], ctx.needs_input_grad[2:])
        return (None, None, *through_vmap(partial(pull_back, ctx.operation, at), grads))

    @staticmethod
    def jvp(ctx: Any, _operation: None, _compute: None, *tangents: Array) -> Arrays:
        saved = ctx.saved_tensors
        # PyTorch has turned forward mode off, which would lose the tangents of an outer `jvp`.
        with _set_fwd_grad_enabled(True):
            inputs = [x if x is None else _primal(x) for x in saved[: ctx.count]]
            at = Point(inputs, saved[ctx.count :], [x is not None for x in tangents])
            results = through_vmap(partial(push_forward, ctx.operation, at), tangents)
            return tuple(map(_or_zeros, results, at.outputs))


def _primal(tensor: Array) -> Array:
    return torch._unpack_dual(tensor, FORWARD_LEVEL)[0]


def _or_zeros(tangent: Array, output: Array) -> Array:
    is_inexact = output.is_floating_point() or output.is_complex()
    return torch.zeros_like(output) if tangent is None and is_inexact else tangent
