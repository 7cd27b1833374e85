"""Replaces the Python functions of CuPy, NumPy and SciPy.

Their results' dtypes and memory orders differ from one function, size and release to the next. So
the first call with each key also runs the library's function on a small stand-in, and every result
is given the form of that prototype.
"""

import contextlib
import functools
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any

import numpy as np

from solverbind.acceleration.interception import LEFT, Interceptor
from solverbind.acceleration.routes import Decline, Route, require
from solverbind.acceleration.sites import Site
from solverbind.arrays import view_of
from solverbind.ops.operation import Array

Function = Callable[..., Any]

MAX_STAND_IN = 257  # CuPy changes routine above 32 and above 256.
OPTIONS = (str, int, type(None), float, np.generic)


class _Thread(threading.local):
    is_in_library = False


_thread = _Thread()


def _call_library(theirs: Function, arguments: Iterable[Any], keywords: Mapping[str, Any]) -> Any:
    """The calls that the function makes itself, such as SciPy's for each member, stay its own."""
    _thread.is_in_library = True
    try:
        return theirs(*arguments, **keywords)
    finally:
        _thread.is_in_library = False


class Server:
    def __init__(self, site: Site, ours: Function, theirs: Function, xp: ModuleType) -> None:
        self._ours, self._theirs, self._xp = ours, theirs, xp
        self._prototype: Any = None
        self.route = Route(site, self._view)

    def _view(self, array: Array) -> Any:
        require(type(array) is self._xp.ndarray, "an operand is not the library's plain array")
        return view_of(array)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        result = self._ours(self.route, *arguments, **keywords)
        if self._prototype is None:
            self._prototype = self._probe(arguments, keywords)
        return self._conform(result, self._prototype)

    def _probe(self, arguments: tuple[Any, ...], keywords: Mapping[str, Any]) -> Any:
        stand_in = functools.partial(self._stand_in, _first_array(arguments, keywords).shape)
        try:
            named = {name: stand_in(x) for name, x in keywords.items()}
            result = _call_library(self._theirs, stand_in(arguments), named)
        except Exception as error:
            raise Decline(f"the library refuses such a call: {error}") from None
        return self._shrink(result)

    def _stand_in(self, first: tuple[int, ...], x: Any) -> Any:
        """Identity matrices, or vectors of zeros, in the dtype and the memory order of `x`.

        `first` is the shape of the first operand, which stays square, tall or wide.
        """
        if type(x) is tuple:
            return tuple(self._stand_in(first, each) for each in x)
        if type(x) is not self._xp.ndarray:
            return x
        are_vectors = x.ndim == 1 or x.shape[:-1] == first[:-2]
        axes, longer = max(x.ndim - 2 + are_vectors, 0), max(first[-2:])
        core = [min(n, MAX_STAND_IN + (n >= longer)) for n in x.shape[axes:]]
        shape = [*(min(n, 2) for n in x.shape[:axes]), *core]
        stand_in = self._xp.zeros_like(x, shape=shape)
        if len(core) == 2:
            stand_in[...] = self._xp.eye(*core, dtype=x.dtype)
        return stand_in

    def _shrink(self, x: Any) -> Any:
        """Keeps the form of a result, and little of its memory."""
        if type(x) in (tuple, list):
            return type(x)(map(self._shrink, x))
        is_array = type(x) is self._xp.ndarray
        return self._xp.empty_like(x, shape=[min(n, 2) for n in x.shape]) if is_array else x

    def _conform(self, x: Any, prototype: Any) -> Any:
        if type(prototype) in (tuple, list):
            pairs = zip(x, prototype, strict=True)
            return type(prototype)(self._conform(*pair) for pair in pairs)
        if type(prototype) is not self._xp.ndarray:
            return type(prototype)(x)
        # SciPy's eigenvectors are real or complex as the values have it.
        dtype = x.dtype if (x.dtype.kind, prototype.dtype.kind) == ("c", "f") else prototype.dtype
        if x.dtype == dtype and _order(x) == _order(prototype) != "":
            return self._xp.asarray(x)
        result = self._xp.empty_like(prototype, dtype, shape=x.shape)
        result[...] = x
        return result


def _order(x: Array) -> str:
    if x.flags.c_contiguous:
        return "row-major"
    return "column-major" if x.ndim > 1 and x.mT.flags.c_contiguous else ""


def _first_array(arguments: tuple[Any, ...], keywords: Mapping[str, Any]) -> Array:
    first = (*arguments, *keywords.values())[0]
    return first[0] if type(first) is tuple else first


def _replacement(site: Site, ours: Function, theirs: Function, xp: ModuleType) -> Function:
    make_server = functools.partial(Server, site, ours, theirs, xp)
    serve = Interceptor(site, ours.__name__, make_server, xp.ndarray)
    array_type = xp.ndarray

    def key(values: Iterable[Any]) -> tuple[Any, ...]:
        parts: list[Any] = []
        for x in values:
            if type(x) is array_type:
                parts.append((x.shape, x.strides, x.dtype, xp is np or x.data.device_id))
            elif isinstance(x, OPTIONS):
                parts.append(x)
            else:
                parts.append(key(x) if type(x) is tuple else type(x))
        return tuple(parts)

    @functools.wraps(theirs)
    def function(*arguments: Any, **keywords: Any) -> Any:
        if _thread.is_in_library or not site.reports:
            return theirs(*arguments, **keywords)
        call = key((*arguments, *keywords.values())), *keywords
        result = serve(call, arguments, keywords)
        return _call_library(theirs, arguments, keywords) if result is LEFT else result

    return function


@contextlib.contextmanager
def replacing(
    site: Site, module: ModuleType, functions: Iterable[Function], xp: ModuleType
) -> Iterator[None]:
    """Puts each function in the place of the module's function of that name."""
    pairs = [(getattr(module, ours.__name__), ours) for ours in functions]
    pairs = [(theirs, _replacement(site, ours, theirs, xp)) for theirs, ours in pairs]
    _rebind({id(theirs): ours for theirs, ours in pairs})
    try:
        yield
    finally:
        _rebind({id(ours): theirs for theirs, ours in pairs})


def _rebind(by_id: Mapping[int, Function]) -> None:
    """Changes every module's global names, which reaches the results of `from ... import` too."""
    for module in list(sys.modules.values()):
        if issubclass(type(module), ModuleType):
            names = ModuleType.__getattribute__(module, "__dict__")  # A lazy module stays unloaded.
            names.update({name: by_id[id(x)] for name, x in names.copy().items() if id(x) in by_id})
