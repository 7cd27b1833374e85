"""Makes a described call: at once, as a PyTorch operator, or as a Dask graph."""

import functools
import sys
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar

from solverbind.planning import Plan, Request
from solverbind.planning.grouping import run_in_groups

P = ParamSpec("P")
Result = TypeVar("Result")


def public(describe: Callable[P, Request[Result]]) -> Callable[P, Result]:
    @functools.wraps(describe, assigned=("__name__", "__qualname__", "__doc__"))
    def function(*arguments: P.args, **keywords: P.kwargs) -> Result:
        request = describe(*arguments, **keywords)
        if _belongs_to_torch(request.arrays):
            from solverbind.frameworks import pytorch

            result: Result = pytorch.call_operator(request)
            return result
        if _belongs_to_dask(request.arrays):
            from solverbind.frameworks import dask

            return request.pack(dask.build_graph(request))
        return request.run()

    function.__module__ = "solverbind"  # where pickle will look for it
    return function


def _belongs_to_torch(arrays: Iterable[Any]) -> bool:
    """Whether autograd, a compiler or a transform is watching. Going through them is slower."""
    torch = sys.modules.get("torch")
    if torch is None:
        return False
    for array in arrays:
        if isinstance(array, torch.Tensor) and (
            torch.compiler.is_compiling()
            or (array.requires_grad and torch.is_grad_enabled())
            or type(array) not in (torch.Tensor, torch.nn.Parameter)
            or torch._C._are_functorch_transforms_active()
            or torch.autograd.forward_ad._current_level >= 0
            or torch._C._len_torch_dispatch_stack()
            or torch._C._is_tracing()
        ):
            return True
    return False


def _belongs_to_dask(arrays: Iterable[Any]) -> bool:
    dask = sys.modules.get("dask.array")
    return dask is not None and any(isinstance(array, dask.Array) for array in arrays)


def describe(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Request[Any]:
    if getattr(function, "__module__", None) != "solverbind":
        raise TypeError(f"expected one of solverbind's functions, not {function!r}")
    request: Request[Any] = function.__wrapped__(*arguments, **keywords)  # type: ignore[attr-defined]
    return request


def plan(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Plan:
    """Chooses, compiles and sizes `function(*arguments, **keywords)`, and computes nothing.

    >>> sb.plan(sb.svd, np.eye(3), device="cpu").driver
    'gesdd'
    """
    request = describe(function, *arguments, **keywords)
    if _belongs_to_dask(request.arrays):
        raise TypeError("a plan runs on arrays in memory: plan for one chunk of the Dask array")
    return request.prepare()[0]


def map(function: Callable[..., Result], arrays: Iterable[Any], /, **options: Any) -> list[Result]:
    """`function(array, **options)` for each array of a list of mixed shapes, in order.

    Arrays of equal shape and dtype are computed as one batch, the batches overlap on streams, and
    there is one wait at the end. An error names the position in the list.

    >>> sb.map(sb.svdvals, [np.eye(1), 2 * np.eye(2), 3 * np.eye(1)])
    [array([1.]), array([2., 2.]), array([3.])]
    """
    arrays = list(arrays)
    if not arrays:
        return []
    request = describe(function, arrays[0], **options)
    if any(array is not None for array in request.arrays[1:]):
        raise TypeError(f"map passes {function.__name__} one array, and no option may be another")
    if _belongs_to_torch(arrays):
        from solverbind.frameworks import pytorch

        return pytorch.map_operator(request, arrays)
    if _belongs_to_dask(arrays):
        raise TypeError("map takes arrays in memory: call the function on each Dask array")
    return run_in_groups(request, arrays)
