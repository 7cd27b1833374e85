"""The record of an operation."""

import dataclasses
import typing
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, dataclass_transform

from solverbind.batching import Problem
from solverbind.errors import Status

Array = Any  # NumPy, CuPy, PyTorch, JAX, or anything with DLPack or the CUDA array interface
Arrays = Sequence[Array]  # None stands for an operand that is left out, or an unused gradient.

OPTION_TYPES = (bool, int, float, str)
OPERATIONS: dict[str, type["Operation"]] = {}  # by the operator's name


class Point(NamedTuple):
    """The call at which a derivative is taken."""

    inputs: Arrays
    outputs: Arrays
    varies: Sequence[bool]  # for each input, whether it is differentiated


class Run(Protocol):
    """Computes an operation's outputs with the caller's keywords, so that a failure can raise."""

    def __call__(self, operation: "Operation", *arrays: Array) -> Arrays: ...


@dataclass_transform(frozen_default=True)
class Operation:
    """A subclass with an `operator` is one operation, and its fields are the options.

    Its `problem` method is the shape rule. That takes a `Layout` for each operand, checks them as
    NumPy would, and names the outputs and the drivers. It runs once for each plan. PyTorch also
    runs it on symbolic sizes, so it leaves other uses of a size to the `drivers` function.

    The plan cache's key, PyTorch's operator and JAX's primitive are derived from the fields and
    from that method.

    A derivative is right or NaN, and finding it never waits for the device. The rules are written
    on `ops.namespace.xp`, and may leave broadcasting and dtypes to `ops.differentiation`.
    """

    operator: ClassVar[str]  # the name under `torch.ops.solverbind`
    option_types: ClassVar[dict[str, tuple[type, bool]]]  # and whether each may be None
    failures: ClassVar[frozenset[Status]] = frozenset()  # the statuses that raise
    capturable_at_any_size: ClassVar[bool] = False  # No driver of it waits for the device.
    problem: ClassVar[Callable[..., Problem]]

    def __init_subclass__(cls, operator: str | None = None) -> None:
        # The type checker keeps instances frozen. At run time that would slow every call.
        fields = dataclasses.fields(dataclasses.dataclass(unsafe_hash=True)(cls))  # type: ignore[arg-type]
        cls.option_types = {field.name: _option_type(field.type) for field in fields}
        if operator is not None:
            cls.operator = operator
            OPERATIONS[operator] = cls

    @property
    def options(self) -> list[Any]:
        return [getattr(self, name) for name in self.option_types]

    def pack(self, outputs: Arrays) -> Any:
        """The function's result."""
        return outputs[0] if len(outputs) == 1 else tuple(outputs)

    def pack_traced(self, outputs: Arrays) -> Any:
        """The function's result, for arrays whose values cannot be read."""
        return self.pack(outputs)

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The tangent of each output, from those of the inputs that vary. None stands for zero."""
        raise NotImplementedError(f"{self.operator} has no forward-mode derivative")

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        """The gradient for each input, in PyTorch's conventions, from those of the outputs."""
        raise NotImplementedError(f"{self.operator} has no gradient")

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        """The outputs of a differentiated call, if other operations are to give its derivatives.

        That is how a call keeps the factors that its backward pass needs.
        """
        return None


def _option_type(annotation: Any) -> tuple[type, bool]:
    if typing.get_origin(annotation) is Literal:
        return type(typing.get_args(annotation)[0]), False
    for kind in OPTION_TYPES:
        if annotation in (kind, kind | None):
            return kind, annotation is not kind
    raise TypeError(f"an option must be a bool, an int, a float or a str, not {annotation}")
