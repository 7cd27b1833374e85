import enum
from collections.abc import Callable, Sequence
from typing import NoReturn

class CopyKind(enum.IntEnum):
    TO_DEVICE = 0
    TO_HOST = 1
    TOUCH = 2

class CopyPool:
    def __init__(self, copy_functions: tuple[int, int, int]) -> None: ...
    def run(
        self,
        buffer: tuple[int, int, int],
        copies: Sequence[tuple[int, int, int]],
        kind: CopyKind,
        helpers: int,
        spawn: Callable[[int], object],
    ) -> int: ...
    def serve(self, buffer: tuple[int, int, int], idle_timeout: float) -> NoReturn: ...
