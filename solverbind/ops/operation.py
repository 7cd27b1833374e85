"""The record of an operation."""

import dataclasses
import typing
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal, dataclass_transform

from solverbind.batching import Problem
from solverbind.errors import Status

Array = Any  # NumPy, CuPy, PyTorch, JAX, or anything with DLPack or the CUDA array interface
Arrays = Sequence[Array]  # None stands for an operand that is left out, or an unused gradient.

OPTION_TYPES = (bool, int, float, str)
OPERATIONS: dict[str, type["Operation"]] = {}  # by the operator's name


@dataclass_transform(frozen_default=True)
class Operation:
    """A subclass is one operation, and its fields are the options.

    Its `problem` method is the shape rule. That takes a `Layout` for each operand, checks them as
    NumPy would, and names the outputs and the drivers. It runs once for each plan.

    The plan cache's key and PyTorch's operator are derived from the fields and from that method.
    """

    operator: ClassVar[str]  # the name under `torch.ops.solverbind`
    option_types: ClassVar[dict[str, tuple[type, bool]]]  # and whether each may be None
    failures: ClassVar[frozenset[Status]] = frozenset()  # the statuses that raise
    capturable_at_any_size: ClassVar[bool] = False  # No driver of it waits for the device.
    problem: ClassVar[Callable[..., Problem]]

    def __init_subclass__(cls, operator: str) -> None:
        fields = dataclasses.fields(dataclasses.dataclass(frozen=True)(cls))  # type: ignore[arg-type]
        cls.option_types = {field.name: _option_type(field.type) for field in fields}
        cls.operator = operator
        OPERATIONS[operator] = cls

    def pack(self, outputs: Arrays) -> Any:
        """The function's result."""
        return outputs[0] if len(outputs) == 1 else tuple(outputs)

    def pack_traced(self, outputs: Arrays) -> Any:
        """The function's result, for arrays whose values cannot be read."""
        return self.pack(outputs)

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The gradient for each operand, in PyTorch's conventions, from those of the outputs.

        A gradient is right or NaN, and finding it never waits for the device.
        """
        raise NotImplementedError

    def lacks_gradient(self, inputs: Arrays) -> str | None:
        """A name for this call, if it has no gradient."""
        return self.operator if type(self).backward is Operation.backward else None

    def with_saved_outputs(self) -> "Operation":
        """The operation to run if a gradient is wanted. Its first outputs are this one's."""
        return self


def _option_type(annotation: Any) -> tuple[type, bool]:
    if typing.get_origin(annotation) is Literal:
        return type(typing.get_args(annotation)[0]), False
    for kind in OPTION_TYPES:
        if annotation in (kind, kind | None):
            return kind, annotation is not kind
    raise TypeError(f"an option must be a bool, an int, a float or a str, not {annotation}")
