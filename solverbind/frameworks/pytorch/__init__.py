"""Calls on tensors that autograd, `torch.compile` or `torch.vmap` is watching.

Importing this registers a `torch.library` operator for each `Operation`.
"""

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from solverbind.frameworks.pytorch.operators import Operator
from solverbind.ops.operation import OPERATIONS
from solverbind.planning import Call
from solverbind.planning.grouping import naming_position
from solverbind.runtime import device_name

__all__ = ["call_operator", "map_operator"]

OPERATORS = {name: Operator(kind) for name, kind in OPERATIONS.items()}


def call_operator(call: Call[Any]) -> Sequence[torch.Tensor]:
    for name in call.execution:
        if name not in ("errors", "driver", "device"):
            raise TypeError(
                f"{name!r} is not an option for tensors that are differentiated or traced"
            )
    device = call.execution.get("device")
    execution = (
        call.execution.get("errors", "raise"),
        call.execution.get("driver", "auto"),
        None if device is None else _name(device),
    )
    # A list or a NumPy array beside a tensor is host data, as it is without a gradient.
    tensors = [
        x if x is None or isinstance(x, torch.Tensor) else _from_host(x) for x in call.arrays
    ]
    name = call.operation.operator
    if name not in OPERATORS:  # The operation was defined after this module was imported.
        OPERATORS[name] = Operator(OPERATIONS[name])
    return OPERATORS[name](call.operation, tensors, execution)


def _name(device: object) -> str:
    """The device's name, in a way that `torch.compile` can trace for the two common cases."""
    return str(device) if isinstance(device, str | torch.device) else device_name(device)


def _from_host(array: Any) -> torch.Tensor:
    return torch.tensor(np.asarray(array))


def map_operator(call: Call[Any], tensors: Sequence[torch.Tensor]) -> list[Any]:
    """`sb.map` through the operators, which wait once for each shape."""
    alike = collections.defaultdict(list)
    for position, tensor in enumerate(tensors):
        alike[tensor.shape, tensor.dtype, tensor.device].append(position)
    results: list[Any] = [None] * len(tensors)
    for positions in alike.values():
        with naming_position(positions, len(tensors), tensors[positions[0]].shape):
            stack = torch.stack([tensors[position] for position in positions])
            stacks = call_operator(Call(call.operation, (stack, *call.arrays[1:]), call.execution))
        for position, *outputs in zip(positions, *(x.unbind() for x in stacks), strict=True):
            results[position] = call.operation.pack(outputs)
    return results
