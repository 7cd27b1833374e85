"""An operation as a `torch.library` operator: its schema, shapes, batching and backward pass."""

import inspect
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from solverbind.arrays import Layout
from solverbind.arrays.torch import FROM_TORCH, TO_TORCH
from solverbind.batching import Problem
from solverbind.ops.operation import Operation
from solverbind.planning import Call
from solverbind.runtime import CPU
from solverbind.tuning.choice import MAX_ALWAYS_NATIVE

EXECUTION = {"errors": "str", "driver": "str", "device": "str?"}


class Operator:
    """Its schema has the operands, the options, and then `errors`, `driver` and `device`.

    It is defined twice. The one whose name ends in `_capturable` takes the calls that cannot wait
    for the device, so `torch.compile` may put it in a CUDA graph.
    """

    def __init__(self, kind: type[Operation]) -> None:
        self._kind = kind
        _self, *operands = inspect.signature(kind.problem).parameters.values()
        types = {x.name: "Tensor" if x.annotation is Layout else "Tensor?" for x in operands}
        for name, (option, optional) in kind.option_types.items():
            types[name] = option.__name__ + "?" * optional
        self._tensors = len(operands)
        parameters = ", ".join(f"{type_} {name}" for name, type_ in (types | EXECUTION).items())
        schema = f"({parameters}) -> Tensor[]"
        self._definitions = [
            self._define(kind.operator, schema, (torch.Tag.cudagraph_unsafe,)),
            self._define(f"{kind.operator}_capturable", schema, ()),
        ]

    def _define(self, name: str, schema: str, tags: Sequence[Any]) -> Any:
        definition = torch.library.custom_op(
            f"solverbind::{name}", self._compute, mutates_args=(), schema=schema, tags=tags
        )
        definition.register_fake(self._shapes)
        definition.register_vmap(self._batched)
        definition.register_autograd(self._backward, setup_context=self._save)
        return definition

    def __call__(
        self, operation: Operation, tensors: Sequence[Any], execution: Sequence[Any]
    ) -> list[Tensor]:
        given = [tensor for tensor in tensors if tensor is not None]
        _refuse_tangents(given)
        if torch.is_grad_enabled() and any(tensor.requires_grad for tensor in given):
            operation = operation.with_saved_outputs()
            _refuse_gradient(operation, tensors)
        suffix = "_capturable" if _is_capturable(operation, given[0], execution) else ""
        overload = getattr(torch.ops.solverbind, operation.operator + suffix).default
        options = [getattr(operation, name) for name in operation.option_types]
        outputs: list[Tensor] = overload(*tensors, *options, *execution)
        return outputs

    def _operation(self, arguments: Sequence[Any]) -> Operation:
        return self._kind(*arguments[self._tensors : -len(EXECUTION)])

    def _compute(self, *arguments: Any) -> list[Tensor]:
        execution: Any = dict(zip(EXECUTION, arguments[-len(EXECUTION) :], strict=True))
        call = Call[Any](self._operation(arguments), arguments[: self._tensors], execution)
        with torch.no_grad():
            return list(call.outputs())

    def _problem(self, shapes: Sequence[Any], arguments: Sequence[Any]) -> Problem:
        """The problem with the last two axes made concrete, and those before them taken as 1."""
        layouts: list[Layout | None] = []
        for shape, tensor in zip(shapes, arguments, strict=False):
            if tensor is None:
                layouts.append(None)
                continue
            plain = (*[1] * (len(shape) - 2), *map(int, shape[-2:]))
            layouts.append(Layout.from_bytes(plain, None, FROM_TORCH[tensor.dtype], CPU))
        return self._operation(arguments).problem(*layouts)

    def _shapes(self, *arguments: Any) -> list[Tensor]:
        shapes = [None if x is None else x.shape for x in arguments[: self._tensors]]
        problem = self._problem(shapes, arguments)
        given = zip((shape for shape in shapes if shape is not None), problem.inputs, strict=True)
        batch = torch.broadcast_shapes(*(x[: len(x) - len(core.shape)] for x, core in given))
        return [
            arguments[0].new_empty((*batch, *output.shape), dtype=TO_TORCH[output.dtype])
            for output in filter(None, problem.outputs)
        ]

    def _batched(
        self, info: Any, axes: Sequence[int | None], *arguments: Any
    ) -> tuple[list[Tensor], list[int]]:
        """The mapped axis becomes the first batch axis."""
        tensors = [
            x if axis is None else x.movedim(axis, 0)
            for x, axis in zip(arguments[: self._tensors], axes, strict=False)
        ]
        shapes = [
            None if x is None else x.shape[axis is not None :]
            for x, axis in zip(tensors, axes, strict=False)
        ]
        problem = self._problem(shapes, arguments)
        cores, rank, as_column = iter(problem.inputs), len(problem.batch_shape), False
        for position, (tensor, axis) in enumerate(zip(tensors, axes, strict=False)):
            core = None if tensor is None else next(cores)
            if core is None or axis is None:
                continue
            tensor = tensor[(slice(None), *[None] * (rank + 1 + len(core.shape) - tensor.dim()))]
            if len(core.shape) == 1 and core.dtype.kind != "i":  # or it would pass for a matrix
                tensor, as_column = tensor[..., None], position > 0
            tensors[position] = tensor
        operation, execution = self._operation(arguments), arguments[-len(EXECUTION) :]
        outputs = self(operation, tensors, execution)[: len([*filter(None, problem.outputs)])]
        if as_column:
            outputs[0] = outputs[0][..., 0]
        return outputs, [0] * len(outputs)

    def _save(self, ctx: Any, inputs: Sequence[Any], output: Sequence[Tensor]) -> None:
        ctx.set_materialize_grads(False)
        ctx.operation = self._operation(inputs)
        ctx.save_for_backward(*inputs[: self._tensors], *output)

    def _backward(self, ctx: Any, gradients: Sequence[Tensor | None]) -> tuple[Tensor | None, ...]:
        fitted: list[Tensor | None] = []
        if any(gradient is not None for gradient in gradients):
            saved = ctx.saved_tensors
            tensors, outputs = saved[: self._tensors], saved[self._tensors :]
            _refuse_gradient(ctx.operation, tensors)
            fitted += map(_fit, ctx.operation.backward(tensors, outputs, gradients), tensors)
        count = self._tensors + len(self._kind.option_types) + len(EXECUTION)
        return (*fitted, *[None] * (count - len(fitted)))


def _is_capturable(operation: Operation, first: Tensor, execution: Sequence[Any]) -> bool:
    errors, driver, _ = execution
    native = driver == "native" or (driver == "auto" and torch.version.hip is None)
    small = (
        operation.capturable_at_any_size or min(first.shape[-2:], default=0) <= MAX_ALWAYS_NATIVE
    )
    return native and small and (errors == "nan" or not operation.failures)


def _refuse_gradient(operation: Operation, tensors: Sequence[Any]) -> None:
    if reason := operation.lacks_gradient(tensors):
        raise RuntimeError(
            f"{reason} has no gradient, and a tensor requires grad: "
            "pass tensor.detach(), or call under torch.no_grad()"
        )


def _fit(gradient: Tensor | None, tensor: Tensor) -> Tensor | None:
    """Undoes the broadcasting and the promotion of an input."""
    if gradient is None or not (tensor.is_floating_point() or tensor.is_complex()):
        return None
    gradient = gradient if tensor.is_complex() else gradient.real
    return gradient.sum_to_size(tensor.shape).to(tensor.dtype)


def _refuse_tangents(tensors: Sequence[Tensor]) -> None:
    """Refuses forward-mode tangents, which an operator would silently drop."""
    forward_ad = torch.autograd.forward_ad
    if forward_ad._current_level >= 0 and any(
        forward_ad.unpack_dual(tensor).tangent is not None for tensor in tensors
    ):
        raise RuntimeError("solverbind has no forward-mode derivatives: use backward mode")
