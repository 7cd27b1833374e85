"""An operation as a `torch.library` operator: its schema, shapes, batching and derivatives."""

import functools
import inspect
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch._functorch.utils import enable_single_level_autograd_function
from torch.autograd.forward_ad import _set_fwd_grad_enabled
from torch.fx.experimental.symbolic_shapes import statically_known_true

from solverbind.arrays import Layout, adapt_error
from solverbind.arrays.torch import TO_TORCH, numpy_dtype
from solverbind.batching import Problem
from solverbind.batching.stacking import stackable_shapes, with_gaps, without_added_columns
from solverbind.commands import contiguous_strides
from solverbind.errors import LinAlgError
from solverbind.frameworks.pytorch.autograd import differentiate, is_differentiated
from solverbind.ops.operation import Arrays, Operation
from solverbind.planning import Call
from solverbind.runtime import CPU
from solverbind.tuning.choice import MAX_ALWAYS_NATIVE

EXECUTION = {"errors": "str", "driver": "str", "device": "str?"}
LIBRARY = torch.library.Library("solverbind", "FRAGMENT")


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
        self._parameters = ", ".join(f"{x} {name}" for name, x in (types | EXECUTION).items())
        self._define(kind.operator, torch.Tag.cudagraph_unsafe)
        self._define(f"{kind.operator}_capturable")

    def _define(self, name: str, *tags: Any) -> None:
        tags = (torch.Tag.pt2_compliant_tag, *tags)
        LIBRARY.define(f"{name}({self._parameters}) -> Tensor[]", tags=tags)
        overload = getattr(torch.ops.solverbind, name).default
        # `_disable_dynamo` sets an attribute, which a bound method cannot take.
        computing = torch._disable_dynamo(functools.partial(self._compute))
        LIBRARY.impl(name, computing, "CompositeExplicitAutograd")
        recording = torch._disable_dynamo(functools.partial(self._record, overload))
        LIBRARY.impl(name, recording, "Autograd", with_keyset=True)
        torch.library.register_fake(overload, self._shapes, lib=LIBRARY)
        torch.library.register_vmap(overload, self._batched, lib=LIBRARY)

    def __call__(self, keywords: Sequence[Any], operation: Operation, *tensors: Any) -> Arrays:
        suffix = "_capturable" if _is_capturable(operation, tensors[0], keywords) else ""
        overload = getattr(torch.ops.solverbind, operation.operator + suffix).default
        outputs: Arrays = overload(*tensors, *operation.options, *keywords)
        return outputs

    def _split(self, arguments: Sequence[Any]) -> tuple[Operation, Arrays, Sequence[Any]]:
        """The operation, the tensors, and the values of the keywords."""
        options = arguments[self._tensors : -len(EXECUTION)]
        return self._kind(*options), arguments[: self._tensors], arguments[-len(EXECUTION) :]

    def _compute(self, *arguments: Any) -> list[Tensor]:
        operation, tensors, keywords = self._split(arguments)
        execution: Any = dict(zip(EXECUTION, keywords, strict=True))
        with torch.no_grad():
            return list(Call[Any](operation, tuple(tensors), execution).outputs())

    def _record(self, overload: Any, keys: Any, *arguments: Any) -> list[Tensor]:
        """The autograd kernel. It runs once for each level of `torch.func`."""
        operation, tensors, keywords = self._split(arguments)
        modes = torch.is_grad_enabled(), torch._C._is_fwd_grad_enabled()

        def compute() -> Arrays:
            # A node turns both modes off, and the outer levels need them.
            with (
                torch.set_grad_enabled(modes[0]),
                _set_fwd_grad_enabled(modes[1]),
                torch._C._AutoDispatchBelowAutograd(),
            ):
                below = keys & torch._C._after_autograd_keyset
                outputs: Arrays = overload.redispatch(below, *arguments)
            return outputs

        if not is_differentiated(tensors, may_have_tangents=modes[1]):
            return list(compute())
        with enable_single_level_autograd_function():
            return list(
                differentiate(operation, tensors, compute, functools.partial(self, keywords))
            )

    def _shapes(self, *arguments: Any) -> list[Tensor]:
        operation, tensors, _ = self._split(arguments)
        given = [tensor for tensor in tensors if tensor is not None]
        problem = _problem(operation, tensors, [tensor.shape for tensor in given])
        return [
            given[0].new_empty((*problem.batch_shape, *output.shape), dtype=TO_TORCH[output.dtype])
            for output in filter(None, problem.outputs)
        ]

    def _batched(
        self, info: Any, axes: Sequence[int | None], *arguments: Any
    ) -> tuple[list[Tensor], list[int]]:
        """The mapped axis becomes the first batch axis."""
        operation, tensors, keywords = self._split(arguments)
        given = [
            x[None] if axis is None else x.movedim(axis, 0)
            for x, axis in zip(tensors, axes, strict=False)
            if x is not None
        ]
        shapes = [tuple(x.shape[1:]) for x in given]
        problem = _problem(operation, tensors, shapes)
        pairs = zip(given, stackable_shapes(problem, shapes), strict=True)
        stacks = [x.reshape(x.shape[0], *shape) for x, shape in pairs]
        outputs = self(keywords, operation, *with_gaps(stacks, [x is not None for x in tensors]))
        return without_added_columns(problem, outputs, 1), [0] * len(outputs)


def plain_layout(shape: Sequence[Any], dtype: Any) -> Layout:
    """A layout for a shape rule. The sizes may be symbolic."""
    return Layout(tuple(shape), contiguous_strides(tuple(shape)), numpy_dtype(dtype), CPU)


def _problem(operation: Operation, tensors: Arrays, shapes: Sequence[Any]) -> Problem:
    """The problem for the given tensors, as if they had these shapes."""
    remaining = iter(shapes)
    layouts = [x if x is None else plain_layout(next(remaining), x.dtype) for x in tensors]
    try:
        return operation.problem(*layouts)
    except LinAlgError as error:
        adapt_error(error, tensors)
        raise


def _is_capturable(operation: Operation, first: Tensor, keywords: Sequence[Any]) -> bool:
    errors, driver, _ = keywords
    native = driver == "native" or (driver == "auto" and torch.version.hip is None)
    # A size that changes from call to call may be large.
    small = any(statically_known_true(n <= MAX_ALWAYS_NATIVE) for n in first.shape[-2:])
    waits = errors != "nan" and bool(operation.failures)
    return native and (small or operation.capturable_at_any_size) and not waits
