"""From a call of a public function to its plan: the cache, the device and the driver."""

import functools
import os
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, Literal, ParamSpec, TypedDict, TypeVar

from solverbind.arrays import Layout, View, view_of
from solverbind.errors import MissingLibraryError
from solverbind.planning.assembly import check_size
from solverbind.planning.execution import Plan
from solverbind.planning.problem import Driver, Problem
from solverbind.runtime import CPU, Device, Runtime, gpus, open_device

MOST_PLANS = 512

P = ParamSpec("P")
Result = TypeVar("Result")

# Takes the inputs' layouts (None for an optional one that is left out) and the function's options, and checks them as NumPy would.
Pose = Callable[..., Problem]


class Execution(TypedDict, total=False):
    """The keywords that every function takes."""

    errors: Literal["raise", "nan"]
    driver: str
    device: object


class Request(Generic[Result]):
    """A call that is described and not yet made."""

    __slots__ = ("arrays", "execution", "options", "pose")

    def __init__(
        self,
        pose: Pose,
        arrays: tuple[Any, ...],
        options: tuple[Hashable, ...],
        execution: Execution,
    ) -> None:
        self.pose, self.arrays, self.options, self.execution = pose, arrays, options, execution

    def prepare(self) -> tuple[Plan, list[View]]:
        views = [None if array is None else view_of(array) for array in self.arrays]
        layouts = tuple([view and view.layout for view in views])
        given = [view for view in views if view]
        return _plan(self.pose, self.options, layouts, **self.execution), given


def executed(describe: Callable[P, Request[Result]]) -> Callable[P, Result]:
    """Makes a public function of one that describes the call, which `plan` can then reach."""

    @functools.wraps(describe, assigned=("__module__", "__name__", "__qualname__", "__doc__"))
    def function(*arguments: P.args, **keywords: P.kwargs) -> Result:
        chosen, views = describe(*arguments, **keywords).prepare()
        result: Result = chosen.execute(views)
        return result

    return function


def plan(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Plan:
    """Chooses, compiles and sizes `function(*arguments, **keywords)`, and computes nothing."""
    describe = getattr(function, "__wrapped__", None)
    if describe is None or not function.__module__.startswith("solverbind."):
        raise TypeError(f"plan takes one of solverbind's functions, not {function!r}")
    request: Request[Any] = describe(*arguments, **keywords)
    return request.prepare()[0]


@functools.lru_cache(maxsize=MOST_PLANS)
def _plan(
    pose: Pose,
    options: tuple[Hashable, ...],
    operands: tuple[Layout | None, ...],
    /,
    errors: str = "raise",
    driver: str = "auto",
    device: object = None,
    **unknown: object,
) -> Plan:
    if operands[0] is None:
        raise TypeError("expected an array, not None")
    problem = pose(*operands, *options)
    layouts = tuple(layout for layout in operands if layout)

    def replan(place: Device, others: tuple[Layout, ...]) -> Plan:
        rest = iter(others)
        replaced = tuple(layout and next(rest) for layout in operands)
        return _plan(pose, options, replaced, errors=errors, driver=driver, device=place)

    if unknown:
        raise TypeError(f"{problem.name}() got an unexpected keyword argument {min(unknown)!r}")
    if errors not in ("raise", "nan"):
        raise ValueError(f'errors must be "raise" or "nan", not {errors!r}')

    def build(place: Device, why_there: str) -> Plan:
        runtime = open_device(place)
        check_size(problem, runtime)
        chosen, why = _choose_driver(problem, runtime, driver)
        reason = f"{why_there}; {why}"
        return Plan(
            problem,
            chosen,
            runtime,
            layouts,
            errors == "raise",
            reason,
            functools.partial(replan, place),
        )

    home = _common_device(problem, layouts)
    if device is not None:
        named = Device.parse(device)
        if home not in (CPU, named):
            raise ValueError(f"{problem.name}: the arrays are on {home}, but device={device!r}")
        return build(named, "the device was named")
    if home != CPU:
        return build(home, "the arrays are there")
    if driver == "native" and gpus():
        return build(gpus()[0], "our kernels need a GPU")
    if problem.gpu_pays and driver in ("auto", "vendor") and gpus():
        try:
            staged = build(gpus()[0], "the copy pays")
        except (MissingLibraryError, MemoryError) as error:
            return build(CPU, str(error))
        if staged.workspace_bytes < open_device(staged.device).memory_bytes / 2:
            return staged
        return build(CPU, "the batch would crowd the GPU's memory")
    return build(CPU, "no GPU was found" if problem.gpu_pays else "a copy to a GPU would not pay")


def _common_device(problem: Problem, layouts: Sequence[Layout]) -> Device:
    devices = [str(layout.device) for layout in layouts]
    if len(set(devices)) > 1:
        raise ValueError(f"{problem.name}: the arrays are on different devices: {devices}")
    return layouts[0].device


def _choose_driver(problem: Problem, runtime: Runtime, wanted: str) -> tuple[Driver, str]:
    drivers = problem.drivers(runtime)
    choices = {"auto": drivers[0]}
    for driver in drivers:
        choices.setdefault("native" if driver.name == "native" else "vendor", driver)
        choices.setdefault(driver.name, driver)
    if wanted not in choices:
        raise ValueError(
            f"{problem.name}: driver {wanted!r} cannot serve matrices of shape {problem.inputs[0].shape} "
            f"on {runtime.device}. These can: {', '.join(choices)}"
        )
    why = "the best driver for this shape" if wanted == "auto" else "the driver was named"
    return choices[wanted], why


os.register_at_fork(after_in_child=_plan.cache_clear)
