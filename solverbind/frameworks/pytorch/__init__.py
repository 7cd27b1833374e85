"""Calls on tensors that autograd, `torch.compile` or `torch.func` is watching.

Importing this registers a `torch.library` operator for each `Operation`.
"""

import functools
from typing import Any

import torch

from solverbind.arrays.host import in_native_order
from solverbind.frameworks import PYTORCH
from solverbind.frameworks.pytorch.autograd import differentiate, is_differentiated
from solverbind.frameworks.pytorch.operators import EXECUTION, Operator
from solverbind.ops.operation import OPERATIONS, Array, Arrays, Operation
from solverbind.planning import Call, Execution
from solverbind.runtime import device_name

OPERATORS = {name: Operator(kind) for name, kind in OPERATIONS.items()}


def outputs(call: Call[Any]) -> Arrays:
    for name in call.execution:
        if name not in EXECUTION:
            raise TypeError(
                f"{name!r} is not an option for tensors that are differentiated or traced"
            )
    tensors = [x if x is None else as_array(x) for x in call.arrays]
    return run(call.execution, call.operation, *tensors)


def as_array(x: Array) -> Array:
    """A list or a NumPy array beside a tensor is host data, as it is without a gradient."""
    return x if isinstance(x, torch.Tensor) else torch.from_numpy(in_native_order(x))


def run(execution: Execution, operation: Operation, *tensors: Array) -> Arrays:
    """Plain tensors skip the operator, which costs more host time than a launch."""
    for tensor in tensors:
        if tensor is not None and (PYTORCH.is_traced(tensor) or _lacks_memory(tensor)):
            return _call_operator(execution, operation, tensors)
    compute = Call[Any](operation, tensors, execution).outputs
    if is_differentiated(tensors, torch.autograd.forward_ad._current_level >= 0):
        return differentiate(operation, tensors, compute, functools.partial(run, execution))
    return compute()


def _lacks_memory(tensor: Array) -> bool:
    """A backward pass can be given a transform's wrapper, or a tensor that only stands for zero."""
    return bool(not torch._C._has_storage(tensor) or tensor._is_zerotensor())


def _call_operator(execution: Execution, operation: Operation, tensors: Arrays) -> Arrays:
    name, device = operation.operator, execution.get("device")
    if name not in OPERATORS:  # The operation was defined after this module was imported.
        OPERATORS[name] = Operator(OPERATIONS[name])
    keywords = (
        execution.get("errors", "raise"),
        execution.get("driver", "auto"),
        None if device is None else _name(device),
    )
    return OPERATORS[name](keywords, operation, *tensors)


def _name(device: object) -> str:
    """The device's name, in a way that `torch.compile` can trace for the two common cases."""
    return str(device) if isinstance(device, str | torch.device) else device_name(device)
