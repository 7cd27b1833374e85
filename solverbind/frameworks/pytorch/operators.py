"""A `pose_` function as a `torch.library` operator: its schema, shapes, batching and backward."""

import inspect
import types
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from solverbind.arrays import Layout
from solverbind.arrays.torch import FROM_TORCH, TO_TORCH
from solverbind.commands import contiguous_strides
from solverbind.planning import Problem, Request
from solverbind.planning.choosing import Pose
from solverbind.runtime import CPU
from solverbind.tuning.choice import MAX_ALWAYS_NATIVE

SCHEMA_TYPES = {
    Layout: "Tensor",
    Layout | None: "Tensor?",
    str: "str",
    bool: "bool",
    float | None: "float?",
}
EXECUTION = {"errors": "str", "driver": "str", "device": "str?"}
NEVER_FAIL = ("qr", "determinant", "lu_factor")

# From the arguments by name, the outputs and their gradients, to a gradient for each tensor.
Gradient = Callable[[Any, Sequence[Tensor], Any], Sequence[Tensor | None]]
# From the pose's name and the arguments by name, to why there is no gradient, or None.
Refusal = Callable[[str, Any], str | None]


def find_overload(name: str, arguments: Sequence[Any]) -> Any:
    """The operator for these arguments. That of a call which cannot wait may go in a CUDA graph."""
    errors, driver, _ = arguments[-len(EXECUTION) :]
    native = driver == "native" or (driver == "auto" and torch.version.hip is None)
    small = name == "product" or min(arguments[0].shape[-2:], default=0) <= MAX_ALWAYS_NATIVE
    capturable = native and small and (errors == "nan" or name in NEVER_FAIL)
    return getattr(torch.ops.solverbind, f"{name}_capturable" if capturable else name).default


class Operator:
    """Takes the pose's arguments, then `errors`, `driver` and `device`. Gives a list of tensors."""

    def __init__(self, pose: Pose, gradient: Gradient | None, refusal: Refusal) -> None:
        self._pose, self._gradient, self._refusal = pose, gradient, refusal
        self.name = pose.__name__.removeprefix("pose_")
        own = inspect.signature(pose).parameters.values()
        kinds = {each.name: SCHEMA_TYPES[each.annotation] for each in own} | EXECUTION
        self._names = list(kinds)
        self._tensors = sum(kind.startswith("Tensor") for kind in kinds.values())
        schema = f"({', '.join(f'{kind} {name}' for name, kind in kinds.items())}) -> Tensor[]"
        self._definitions = [
            self._define(self.name, schema, (torch.Tag.cudagraph_unsafe,)),
            self._define(f"{self.name}_capturable", schema, ()),
        ]

    def _define(self, name: str, schema: str, tags: Sequence[Any]) -> Any:
        definition = torch.library.custom_op(
            f"solverbind::{name}", self._compute, mutates_args=(), schema=schema, tags=tags
        )
        definition.register_fake(self._shapes)
        definition.register_vmap(self._batched)
        definition.register_autograd(self._backward, setup_context=self._save)
        return definition

    def __call__(self, *arguments: Any) -> list[Tensor]:
        tensors = [x for x in arguments[: self._tensors] if x is not None]
        _refuse_tangents(tensors)
        if torch.is_grad_enabled() and any(tensor.requires_grad for tensor in tensors):
            if self.name == "rank":  # an integer, which has no gradient to lose
                arguments = tuple(x.detach() if isinstance(x, Tensor) else x for x in arguments)
            elif self.name == "eig" and arguments[1] == "eigvals":
                # The gradient needs the vectors, and a second run might order the values otherwise.
                return self(arguments[0], "eig", *arguments[2:])[:1]
            else:
                self._refuse_gradient(arguments)
        outputs: list[Tensor] = find_overload(self.name, arguments)(*arguments)
        return outputs

    def _refuse_gradient(self, arguments: Sequence[Any]) -> None:
        reason = self._refusal(self.name, dict(zip(self._names, arguments, strict=True)))
        if reason:
            raise RuntimeError(
                f"{reason} has no gradient, and a tensor requires grad: "
                "pass tensor.detach(), or call under torch.no_grad()"
            )

    def _compute(self, *arguments: Any) -> list[Tensor]:
        tensors, options = arguments[: self._tensors], arguments[self._tensors : -len(EXECUTION)]
        execution: Any = dict(zip(EXECUTION, arguments[-len(EXECUTION) :], strict=True))
        with torch.no_grad():
            return list(Request[Any](self._pose, tensors, options, execution).outputs(tensors))

    def _problem(self, shapes: Sequence[Any], arguments: Sequence[Any]) -> Problem:
        """The last two axes are made concrete, and those before them are taken as 1."""
        layouts: list[Layout | None] = []
        for shape, tensor in zip(shapes, arguments, strict=False):
            if tensor is None:
                layouts.append(None)
                continue
            plain = (*[1] * (len(shape) - 2), *map(int, shape[-2:]))
            layouts.append(Layout(plain, contiguous_strides(plain), FROM_TORCH[tensor.dtype], CPU))
        return self._pose(*layouts, *arguments[self._tensors : -len(EXECUTION)])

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
        outputs = self(*tensors, *arguments[self._tensors :])
        if as_column:
            outputs[0] = outputs[0][..., 0]
        return outputs, [0] * len(outputs)

    def _save(self, ctx: Any, inputs: Sequence[Any], output: Sequence[Tensor]) -> None:
        ctx.set_materialize_grads(False)
        ctx.options = inputs[self._tensors :]
        ctx.save_for_backward(*inputs[: self._tensors], *output)

    def _backward(self, ctx: Any, gradients: Sequence[Tensor | None]) -> tuple[Tensor | None, ...]:
        if all(gradient is None for gradient in gradients):
            return (None,) * len(self._names)
        saved = ctx.saved_tensors
        tensors, outputs = saved[: self._tensors], saved[self._tensors :]
        self._refuse_gradient((*tensors, *ctx.options))
        assert self._gradient is not None
        named = types.SimpleNamespace(
            **dict(zip(self._names, (*tensors, *ctx.options), strict=True))
        )
        found = self._gradient(named, outputs, gradients)
        fitted = [_fit(gradient, tensor) for gradient, tensor in zip(found, tensors, strict=False)]
        return (*fitted, *[None] * (len(self._names) - len(fitted)))


def _fit(gradient: Tensor | None, tensor: Tensor) -> Tensor | None:
    """Undoes the broadcasting and the promotion of an input."""
    if gradient is None or not (tensor.is_floating_point() or tensor.is_complex()):
        return None
    gradient = gradient if tensor.is_complex() else gradient.real
    return gradient.sum_to_size(tensor.shape).to(tensor.dtype)


def _refuse_tangents(tensors: Sequence[Tensor]) -> None:
    """An operator would drop them without a word."""
    forward_ad = torch.autograd.forward_ad
    if forward_ad._current_level >= 0 and any(
        forward_ad.unpack_dual(tensor).tangent is not None for tensor in tensors
    ):
        raise RuntimeError("solverbind has no forward-mode derivatives: use backward mode")
