from collections.abc import Callable, Mapping, Sequence
from typing import Any

def plan_key(operation: object, layouts: Sequence[object], execution: Any) -> object: ...
def run_call(
    call: object, plans: Mapping[object, object], find_plan: Callable[..., object]
) -> Sequence[Any]: ...

class Repeater:
    def __init__(
        self,
        executor: object,
        layouts: list[Any],
        on_failure: Callable[[Any], object] | None,
        refuse_capture: Callable[[int], None] | None,
    ) -> None: ...
    def call(
        self, arrays: tuple[Any, ...], out: Any, workspace: Any, info: Any
    ) -> Sequence[Any] | None: ...
