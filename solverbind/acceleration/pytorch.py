"""Replaces aten's kernels, underneath autograd, `torch.func` and the compilers."""

import collections
import contextlib
import functools
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from solverbind.acceleration.aten import KERNELS
from solverbind.acceleration.interception import LEFT, Interceptor
from solverbind.acceleration.routes import Decline, Route
from solverbind.acceleration.sites import Site
from solverbind.arrays.torch import view_values
from solverbind.ops.operation import Array

FLOATS = (torch.float32, torch.float64, torch.complex64, torch.complex128)
OVERRIDE_WARNING = r"(?s).*Overriding a previously registered kernel"

# The dispatcher frees a kernel as it is removed, though another thread may be about to run it.
_recently_removed = collections.deque[object](maxlen=4096)


class Server:
    def __init__(self, site: Site, kernel: Callable[..., Any], out_names: Sequence[str]) -> None:
        self._kernel, self._out_names = kernel, out_names
        self.route = Route(site, view_values)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if not self.route.why:
            _check_types([x for x in arguments if isinstance(x, torch.Tensor)])
        if not self._out_names:
            return self._kernel(self.route, *arguments, **keywords)
        outs = tuple(keywords.pop(name) for name in self._out_names)
        results = self._kernel(self.route, *arguments, **keywords)
        _store(results if len(outs) > 1 else [results], outs)
        return outs if len(outs) > 1 else outs[0]


def _check_types(tensors: Sequence[Array]) -> None:
    """PyTorch does not promote these functions' operands. The second of three is the pivots."""
    dtypes = {tensors[0].dtype, tensors[-1].dtype}
    if len(dtypes) != 1 or dtypes.isdisjoint(FLOATS):
        raise Decline("the dtype is not served")


def _store(results: Sequence[Array], outs: Sequence[Array]) -> None:
    """An empty `out` takes its result's shape and strides. Any other keeps its own."""
    for result, out in zip(results, outs, strict=True):
        fits = out.shape == result.shape or not out.numel()
        if not fits or (out.dtype, out.device) != (result.dtype, result.device):
            raise Decline("out has another shape, dtype or device")
        if out.is_conj() or out.is_neg():
            raise Decline("out is a lazy view")
    for result, out in zip(results, outs, strict=True):
        out.copy_(result) if out.shape == result.shape else out.set_(result)


def _key(x: Any) -> Any:
    return (x.shape, x.stride(), x.dtype, x.device) if isinstance(x, torch.Tensor) else x


def _replacement(site: Site, operator: Any, ours: Callable[..., Any], key: str) -> Any:
    theirs = torch.library.get_kernel(operator, key).call_boxed
    out_names = [argument.name for argument in operator._schema.arguments if argument.is_out]
    name = operator._opname.lstrip("_").removeprefix("linalg_").removesuffix("_helper")
    serve = Interceptor(site, name, functools.partial(Server, site, ours, out_names), torch.Tensor)

    def kernel(keys: Any, *arguments: Any, **keywords: Any) -> Any:
        call = (*map(_key, arguments), *keywords, *map(_key, keywords.values()))
        result = serve(call, arguments, keywords)
        return theirs(keys, *arguments, **keywords) if result is LEFT else result

    # After a graph break, Dynamo would try to compile this frame and those below it.
    frames = torch._C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(kernel.__code__, frames._FrameExecStrategy(skip, skip))
    return kernel


def _replacements(site: Site, key: str) -> list[tuple[Any, Any]]:
    """Each overload that has a kernel of its own. The others are composed of these."""
    packets = [(getattr(torch.ops.aten, name, None), ours) for name, ours in KERNELS.items()]
    return [
        (operator, _replacement(site, operator, ours, key))
        for packet, ours in packets
        for operator in (getattr(packet, name) for name in (packet.overloads() if packet else ()))
        if torch._C._dispatch_has_kernel_for_dispatch_key(operator.name(), key)
        and operator.name() != "aten::cholesky.out"  # This one copies from the other overload.
    ]


@contextlib.contextmanager
def replaced(site: Site) -> Iterator[None]:
    with torch.library._scoped_library("aten", "IMPL") as library:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", OVERRIDE_WARNING)
            for key in ["CUDA", *["CPU"] * site.settings.cpu]:
                for operator, kernel in _replacements(site, key):
                    library.impl(operator, kernel, key, with_keyset=True, allow_override=True)
                    _recently_removed.append(torch.library.get_kernel(operator, key))
        yield
