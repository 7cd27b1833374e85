import enum
from collections.abc import Callable, Sequence
from typing import Any

HEADER_FORMAT: str

class Kind(enum.IntEnum):
    LAUNCH = 0
    COOPERATIVE_LAUNCH = 1
    MEMSET = 2
    GEMM = 3
    HOST_CALL = 4
    CALLBACK = 5

class Program:
    def __init__(
        self,
        runtime: Any,
        commands: Sequence[object],
        code: bytes,
        handle_pool: Any = None,
        status: Any = None,
    ) -> None: ...
    def replay(self, buffers: list[int], stream: int, handles: Any = None) -> None: ...
    def run(
        self,
        pointers: list[int],
        workspace: int | None,
        stream: int,
        info: int | None = None,
        handles: Any = None,
        on_failure: Callable[[Any], object] | None = None,
        after_enqueue: Callable[[], Any] | None = None,
    ) -> Any: ...
