"""The array functions on which the derivative rules are written, for PyTorch and JAX alike.

`xp.name(x, ...)` calls the function of that name in the namespace of the framework that owns `x`.
That is NumPy's function wherever both frameworks have it. Each namespace also has these:

    adjoint(a), detach(x), is_complex(x), limits(x), diag_embed(v), pad_columns(a, count)
    working_type(*arrays)                the dtype in which an operation computes
    eye_like(x, m, n), arange_like(x, n) with the device and the dtype of `x`
    apply(x, operation, arrays)          an operation's outputs, with NaN for a failed member
    matmul(a, b)                         in full precision, whatever the framework is set to
    differentiable_as(x, make)           `x`, with the derivatives of the equal array `make()`
    as_array(x), layout_of(x), placement(x), vmap(f)   for `map`
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from solverbind.ops.framework import FRAMEWORKS

_namespaces: dict[type, ModuleType] = {}


def _namespace_of(first: Any) -> ModuleType:
    if type(first) is list:
        first = first[0]
    if type(first) not in _namespaces:
        _namespaces[type(first)] = next(x for x in FRAMEWORKS if x.owns(first)).namespace()
    return _namespaces[type(first)]


class _Dispatcher:
    def __getattr__(self, name: str) -> Callable[..., Any]:
        def function(first: Any, *arguments: Any, **keywords: Any) -> Any:
            return getattr(_namespace_of(first), name)(first, *arguments, **keywords)

        setattr(self, name, function)
        return function


xp = _Dispatcher()
