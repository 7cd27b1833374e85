"""Lets PyTorch, JAX and Dask make the calls on their arrays. None is imported before it is met."""

import sys
from types import ModuleType
from typing import Any

from solverbind.ops.framework import FRAMEWORKS, Framework
from solverbind.ops.operation import Array, Arrays
from solverbind.planning import Call


class PyTorch(Framework):
    def owns(self, array: Array) -> bool:
        torch = sys.modules.get("torch")
        return torch is not None and isinstance(array, torch.Tensor)

    def intercepts(self, array: Array) -> bool:
        """Whether autograd, a compiler or a transform is watching. Going through them is slower."""
        torch = sys.modules.get("torch")
        if torch is None or not isinstance(array, torch.Tensor):
            return False
        return (
            self.is_traced(array)
            or (array.requires_grad and torch.is_grad_enabled())
            or torch.autograd.forward_ad._current_level >= 0
        )

    def is_traced(self, array: Array) -> bool:
        torch = sys.modules["torch"]
        return bool(
            torch.compiler.is_compiling()
            or (type(array) is not torch.Tensor and type(array) is not torch.nn.Parameter)
            or array.is_meta
            or torch._C._are_functorch_transforms_active()
            or torch._C._len_torch_dispatch_stack()
            or torch._C._is_tracing()
        )

    def outputs(self, call: Call[Any]) -> Arrays:
        from solverbind.frameworks import pytorch

        return pytorch.outputs(call)

    def namespace(self) -> ModuleType:
        from solverbind.frameworks.pytorch import namespace

        return namespace


class Jax(Framework):
    def owns(self, array: Array) -> bool:
        jax = sys.modules.get("jax")
        return jax is not None and isinstance(array, jax.Array)

    intercepts = owns

    def is_traced(self, array: Array) -> bool:
        return isinstance(array, sys.modules["jax"].core.Tracer)

    def outputs(self, call: Call[Any]) -> Arrays:
        from solverbind.frameworks import jax

        # The first operand decides the kind of the results.
        if not self.owns(call.arrays[0]) and not any(map(self.is_traced, call.arrays)):
            return call.outputs()
        return jax.outputs(call)

    def namespace(self) -> ModuleType:
        from solverbind.frameworks.jax import namespace

        return namespace


class Dask(Framework):
    is_lazy = True

    def owns(self, array: Array) -> bool:
        dask = sys.modules.get("dask.array")
        return dask is not None and isinstance(array, dask.Array)

    intercepts = owns

    def outputs(self, call: Call[Any]) -> Arrays:
        from solverbind.frameworks import dask

        return dask.build_graph(call)


PYTORCH = PyTorch()
FRAMEWORKS.extend([PYTORCH, Jax(), Dask()])
