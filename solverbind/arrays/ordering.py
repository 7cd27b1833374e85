"""Orders a call's work with the other streams that use its arrays."""

import contextlib
from collections.abc import Iterable, Iterator

from solverbind.arrays.base import View
from solverbind.runtime import Gpu, Runtime


def streams_of(views: Iterable[View]) -> set[int]:
    """The streams on which the arrays are produced, and on which their memory will be reused.

    A raw pointer has no library, and its caller orders the work.
    """
    streams = set()
    for view in views:
        if view.owner is not None and view.layout.device.kind != "cpu":
            streams |= {view.library.stream(view.layout.device), view.stream}
    return {stream for stream in streams if stream is not None}


@contextlib.contextmanager
def ordered_with(runtime: Runtime, others: Iterable[int | None], stream: int) -> Iterator[None]:
    """Makes `stream` wait for the `others` on entry, and makes them wait for it on exit."""
    distinct = {other for other in others if other is not None} - {stream}
    if not isinstance(runtime, Gpu):
        yield
        return
    for other in distinct:
        runtime.order(other, stream)
    try:
        yield
    finally:  # after a fault too, since the results and the workspace are then freed on them
        for other in distinct:
            runtime.order(stream, other)
