"""Lets PyTorch and Dask make the calls on their arrays. Neither is imported before it is met."""

import sys
from collections.abc import Sequence
from typing import Any

from solverbind.ops.public import FRAMEWORKS, Framework
from solverbind.planning import Call


class PyTorch(Framework):
    def owns(self, array: Any) -> bool:
        torch = sys.modules.get("torch")
        return torch is not None and isinstance(array, torch.Tensor)

    def intercepts(self, array: Any) -> bool:
        """Whether autograd, a compiler or a transform is watching. Going through them is slower."""
        torch = sys.modules.get("torch")
        if torch is None or not isinstance(array, torch.Tensor):
            return False
        return bool(
            torch.compiler.is_compiling()
            or (array.requires_grad and torch.is_grad_enabled())
            or (type(array) is not torch.Tensor and type(array) is not torch.nn.Parameter)
            or torch._C._are_functorch_transforms_active()
            or torch.autograd.forward_ad._current_level >= 0
            or torch._C._len_torch_dispatch_stack()
            or torch._C._is_tracing()
        )

    def outputs(self, call: Call[Any]) -> Sequence[Any]:
        from solverbind.frameworks import pytorch

        return pytorch.call_operator(call)

    def map(self, call: Call[Any], arrays: Sequence[Any]) -> list[Any]:
        from solverbind.frameworks import pytorch

        return pytorch.map_operator(call, arrays)


class Dask(Framework):
    is_lazy = True

    def owns(self, array: Any) -> bool:
        dask = sys.modules.get("dask.array")
        return dask is not None and isinstance(array, dask.Array)

    intercepts = owns

    def outputs(self, call: Call[Any]) -> Sequence[Any]:
        from solverbind.frameworks import dask

        return dask.build_graph(call)

    def map(self, call: Call[Any], arrays: Sequence[Any]) -> list[Any]:
        raise TypeError("map takes arrays in memory: call the function on each Dask array")


FRAMEWORKS.extend([PyTorch(), Dask()])
