"""Calls on tensors that autograd, `torch.compile` or `torch.vmap` is watching.

Importing this registers one `torch.library` operator for each `pose_` function of linalg.
"""

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from solverbind.frameworks.pytorch.gradients import GRADIENTS, refusal
from solverbind.frameworks.pytorch.operators import Operator
from solverbind.ops import POSES
from solverbind.planning import Request
from solverbind.planning.grouping import naming_position
from solverbind.runtime import device_name

__all__ = ["call_operator", "map_operator"]

OPERATORS = {pose.__name__: Operator(pose, GRADIENTS.get(pose.__name__), refusal) for pose in POSES}


def call_operator(request: Request[Any]) -> Any:
    outputs = _call(request, request.arrays)
    # A traced tensor has no values to read.
    return tuple(outputs) if request.result_reads_values else request.pack(outputs)


def _call(request: Request[Any], arrays: Sequence[Any]) -> Sequence[torch.Tensor]:
    for name in request.execution:
        if name not in ("errors", "driver", "device"):
            raise TypeError(
                f"{name!r} is not an option for tensors that are differentiated or traced"
            )
    device = request.execution.get("device")
    execution = (
        request.execution.get("errors", "raise"),
        request.execution.get("driver", "auto"),
        None if device is None else _name(device),
    )
    # A list or a NumPy array beside a tensor is host data, as it is without a gradient.
    tensors = [x if x is None or isinstance(x, torch.Tensor) else _from_host(x) for x in arrays]
    return OPERATORS[request.pose.__name__](*tensors, *request.options, *execution)


def _name(device: object) -> str:
    """`torch.compile` can trace the two common cases."""
    return str(device) if isinstance(device, str | torch.device) else device_name(device)


def _from_host(array: Any) -> torch.Tensor:
    return torch.tensor(np.asarray(array))


def map_operator(request: Request[Any], tensors: Sequence[torch.Tensor]) -> list[Any]:
    """`sb.map` through the operators, so with a wait for each shape."""
    alike = collections.defaultdict(list)
    for position, tensor in enumerate(tensors):
        alike[tensor.shape, tensor.dtype, tensor.device].append(position)
    results: list[Any] = [None] * len(tensors)
    for positions in alike.values():
        with naming_position(positions, len(tensors), tensors[positions[0]].shape):
            stack = torch.stack([tensors[position] for position in positions])
            stacks = _call(request, (stack, *request.arrays[1:]))
        for position, *outputs in zip(positions, *(x.unbind() for x in stacks), strict=True):
            results[position] = request.pack(outputs)
    return results
