import enum
from collections.abc import Callable, Sequence
from typing import NoReturn

class Errand(enum.IntEnum):
    TO_DEVICE = 0
    TO_HOST = 1
    TOUCH = 2

class Crew:
    def __init__(self, bus: tuple[int, int, int]) -> None: ...
    def carry(
        self,
        ferry: tuple[int, int, int],
        copies: Sequence[tuple[int, int, int]],
        errand: Errand,
        helpers: int,
        hire: Callable[[int], object],
        notify: Callable[[], object],
    ) -> int: ...
    def serve(self, ferry: tuple[int, int, int], patience: float) -> NoReturn: ...
