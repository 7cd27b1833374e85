"""Stands in front of one function of a library: remembers which calls we take, and counts them."""

import warnings
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from solverbind.acceleration.report import Entry
from solverbind.acceleration.routes import Decline, MemberFailed, Route
from solverbind.acceleration.sites import Site
from solverbind.errors import MissingLibraryError
from solverbind.ops.operation import Array

MAX_KEYS = 256  # for each function
# These depend on a call's key alone. The library will raise its own error for a wrong argument.
LASTING = (Decline, TypeError, ValueError, MissingLibraryError)
LEFT = object()


class Server(Protocol):
    """Computes the calls that have one key, from the library's arguments."""

    route: Route

    def __call__(self, *arguments: Any, **keywords: Any) -> Any: ...


class Interceptor:
    def __init__(
        self, site: Site, name: str, make_server: Callable[[], Server], array_type: type
    ) -> None:
        self._site, self._name = site, name
        self._make_server, self._array_type = make_server, array_type
        self._known: dict[Hashable, tuple[Server | None, Entry]] = {}

    def __call__(self, key: Hashable, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        """Returns the call's result, or `LEFT`. `key` has all but the arrays' values."""
        server, entry = self._known.get(key) or (self._make_server(), None)
        result = LEFT
        if server is not None:
            try:
                result = server(*arguments, **keywords)
            except Exception as error:  # The library may still be able to serve the call.
                entry = self._describe(arguments, keywords, self._site.package, explain(error))
                if isinstance(error, LASTING):
                    self._remember(key, None, entry)
            if entry is None:
                entry = self._describe(arguments, keywords, "solverbind", server.route.why)
                self._remember(key, server, entry)
        assert entry is not None
        self._site.record(entry)
        return result

    def _remember(self, key: Hashable, server: Server | None, entry: Entry) -> None:
        if len(self._known) >= MAX_KEYS:
            self._known.clear()
        self._known[key] = server, entry

    def _describe(
        self, arguments: Sequence[Any], keywords: Mapping[str, Any], ran_by: str, why: str
    ) -> Entry:
        given = arguments or keywords.values()
        flat = (x for each in given for x in (each if type(each) is tuple else [each]))
        arrays = [x for x in flat if isinstance(x, self._array_type)]
        return describe(self._name, arrays, ran_by, why)


def describe(name: str, arrays: Iterable[Array], ran_by: str, why: str) -> Entry:
    shapes, dtypes = [], []
    for array in arrays:
        shapes.append("x".join(map(str, array.shape)))
        dtypes.append(str(array.dtype).removeprefix("torch."))
    return name, ", ".join(shapes), "".join(dtypes[:1]), ran_by, why


def explain(error: Exception) -> str:
    """Why a call was left, from the error that ended our attempt."""
    if isinstance(error, MemberFailed):
        return "a member failed, and the library decides what follows"
    if isinstance(error, MissingLibraryError):
        warnings.warn(f"solverbind cannot serve the GPU: {error}", RuntimeWarning, stacklevel=1)
    text = str(error).partition("\n")[0]
    return text if isinstance(error, Decline) else f"{type(error).__name__}: {text}"
