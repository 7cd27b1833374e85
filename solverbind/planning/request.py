"""A call of a public function, and the cache that leads from it to its plan."""

import functools
import os
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, Literal, TypedDict, TypeVar

from solverbind.arrays import Layout, View, view_of
from solverbind.planning.choosing import Call, Pose, choose_plan
from solverbind.planning.execution import Plan
from solverbind.runtime import Device, device_name

MAX_PLANS = 512

Result = TypeVar("Result")


class Execution(TypedDict, total=False):
    """The keywords that every function takes."""

    errors: Literal["raise", "nan"]
    driver: str
    device: object
    memory_limit: float | None
    progress: bool


class Request(Generic[Result]):
    """A call that is described and not yet made."""

    def __init__(
        self,
        pose: Pose,
        arrays: tuple[Any, ...],
        options: tuple[Hashable, ...],
        execution: Execution,
        result: Callable[..., Any] | None = None,
        result_reads_values: bool = False,
    ) -> None:
        """An optional array that is left out is None. `result` packs several outputs."""
        self.pose, self.arrays, self.options = pose, arrays, options
        self.execution, self.result = execution, result
        self.result_reads_values = result_reads_values

    def plan_for(self, layouts: Sequence[Layout | None]) -> Plan:
        key, execution = (self.pose, self.options, self.result, tuple(layouts)), self.execution
        if execution.get("device") is not None:
            execution = execution | {"device": device_name(execution["device"])}
        plan = _plan(*key, **execution)
        if plan._follows_thread and (current := Device.parse(plan.device.kind)) != plan.device:
            return _plan(*key, current, **execution)
        return plan

    def prepare(self) -> tuple[Plan, list[View]]:
        views: list[View] = []
        layouts: list[Layout | None] = []
        for array in self.arrays:
            if array is None:
                layouts.append(None)
            else:
                views.append(view := view_of(array))
                layouts.append(view.layout)
        return self.plan_for(layouts), views

    def run(self) -> Result:
        plan, views = self.prepare()
        result: Result = plan._execute(views)
        return result

    def pack(self, outputs: Sequence[Any]) -> Result:
        result: Result = self.result(*outputs) if self.result else outputs[0]
        return result

    def outputs(self, arrays: Sequence[Any]) -> tuple[Any, ...]:
        """Runs on other arrays, and leaves the outputs unpacked."""
        return Request[tuple[Any, ...]](
            self.pose, tuple(arrays), self.options, self.execution, plain_tuple
        ).run()


def plain_tuple(*outputs: Any) -> tuple[Any, ...]:
    return outputs


@functools.lru_cache(maxsize=MAX_PLANS)
def _plan(
    pose: Pose,
    options: tuple[Hashable, ...],
    result: Callable[..., Any] | None,
    operands: tuple[Layout | None, ...],
    current: Device | None = None,
    /,
    **execution: Any,
) -> Plan:
    """`current` only keeps apart the plans of threads with different current GPUs."""

    def replan(layouts: tuple[Layout, ...]) -> Plan:
        same_place = execution | {"device": str(plan.device)}
        return _plan(pose, options, result, call.with_layouts(layouts).operands, **same_place)

    call = Call(pose, options, operands)
    plan = choose_plan(call, result, replan, **execution)
    return plan


os.register_at_fork(after_in_child=_plan.cache_clear)
