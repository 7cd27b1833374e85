"""A call that is described and not yet made, and the cache that leads from it to its plan."""

import collections
import os
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from solverbind.arrays import Layout, View, adapt_error, view_of
from solverbind.errors import LinAlgError
from solverbind.planning._repeat import plan_key, run_call
from solverbind.planning.placement import Execution, choose_plan
from solverbind.planning.plan import Plan
from solverbind.planning.recording import record_template
from solverbind.planning.signature import Plannable, Signature
from solverbind.runtime import Device, device_name

MAX_PLANS = 512

Result = TypeVar("Result", covariant=True)

_plans: collections.OrderedDict[object, Plan] = collections.OrderedDict()  # the oldest first


class Call(Generic[Result]):
    """An optional array that is left out is None."""

    __slots__ = ("arrays", "execution", "operation")

    def __init__(self, operation: Any, arrays: tuple[Any, ...], execution: Execution) -> None:
        self.operation = operation
        self.arrays = arrays
        self.execution = execution

    def outputs(self) -> Sequence[Any]:
        """Makes the call, and leaves its outputs unpacked."""
        try:
            return run_call(self, _plans, find_plan)
        except LinAlgError as error:
            adapt_error(error, self.arrays)
            raise

    def views(self) -> list[View | None]:
        return [None if array is None else view_of(array) for array in self.arrays]

    def layouts(self) -> tuple[Layout | None, ...]:
        return tuple(None if view is None else view.layout for view in self.views())

    def plan(self) -> Plan:
        return find_plan(self.operation, self.layouts(), self.execution)


def find_plan(
    operation: Plannable, operands: Sequence[Layout | None], execution: Any, *, load: bool = True
) -> Plan:
    """Without `load`, the plan's kernels may be left for its first run to compile."""
    if execution.get("device") is not None:
        execution = execution | {"device": device_name(execution["device"])}
    signature, key = Signature(operation, tuple(operands)), plan_key(operation, operands, execution)
    plan = _plans.get(key) or _add_plan(key, signature, execution, load)
    if plan._follows_thread and (current := Device.parse(plan.device.kind)) != plan.device:
        plan = _plans.get((key, current)) or _add_plan((key, current), signature, execution, load)
    if load:
        plan._load()
    return plan


def _add_plan(key: object, signature: Signature, execution: Any, load: bool) -> Plan:
    def replan(layouts: tuple[Layout, ...]) -> Plan:
        operands = signature.with_layouts(layouts).operands
        return find_plan(signature.operation, operands, execution | {"device": device})

    plan = _plans[key] = choose_plan(signature, replan, load, **execution)
    device = plan.device
    if len(_plans) > MAX_PLANS:
        _plans.popitem(last=False)
    return plan


def clear_plans() -> None:
    _plans.clear()
    record_template.cache_clear()


os.register_at_fork(after_in_child=clear_plans)
