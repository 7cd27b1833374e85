"""Chooses a call's device and driver, and whether it is streamed."""

import functools
import warnings
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching.assembly import check_size
from solverbind.batching.executor import Executor
from solverbind.batching.problem import Problem
from solverbind.errors import MissingLibraryError, VendorError
from solverbind.planning.execution import AnyExecutor, Plan
from solverbind.runtime import CPU, Device, Gpu, Runtime, current_gpu, gpus, open_device, open_gpu
from solverbind.staging.chunks import preferred_members
from solverbind.staging.host_fallback import HostFallback
from solverbind.staging.packed import PackedTransfer, fits_packed
from solverbind.staging.pipelined import PipelinedTransfer
from solverbind.staging.staged import StagedTransfer

# Takes the inputs' layouts and the function's options, and checks them as NumPy would.
Pose = Callable[..., Problem]


class Call(NamedTuple):
    pose: Pose
    options: tuple[Hashable, ...]
    operands: tuple[Layout | None, ...]  # None for an optional one that is left out

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return tuple(filter(None, self.operands))

    def with_layouts(self, layouts: tuple[Layout, ...]) -> "Call":
        rest = iter(layouts)
        return self._replace(operands=tuple(layout and next(rest) for layout in self.operands))

    def problem(self) -> Problem:
        if self.operands[0] is None:
            raise TypeError("expected an array, not None")
        return self.pose(*self.operands, *self.options)


def choose_plan(
    call: Call,
    result: Callable[..., Any] | None,
    replan: Callable[[tuple[Layout, ...]], Plan],
    /,
    errors: str = "raise",
    driver: str = "auto",
    device: str | None = None,
    memory_limit: float | None = None,
    progress: bool = False,
    **unknown: object,
) -> Plan:
    problem = call.problem()
    if unknown:
        raise TypeError(f"{problem.name}() got an unexpected keyword argument {min(unknown)!r}")
    if errors not in ("raise", "nan"):
        raise ValueError(f'errors must be "raise" or "nan", not {errors!r}')
    home = _common_device(problem, call.layouts)
    if home != CPU and (memory_limit is not None or progress):
        raise ValueError(f"memory_limit and progress are for host arrays, and these are on {home}")
    check_size(problem, open_device(home))

    def finish(executor: AnyExecutor, why_there: str) -> Plan:
        why = "the best driver for this shape" if driver == "auto" else "the driver was named"
        return Plan(
            executor, call.layouts, result, errors == "raise", f"{why_there}; {why}", replan
        )

    def build(place: Device, why_there: str) -> Plan:
        limit = None if memory_limit is None else int(memory_limit)
        executor = _executor(call, problem, open_device(place), driver, limit, progress)
        plan = finish(executor, why_there)
        roams = home == CPU != place and device in (None, place.kind)
        plan._follows_thread = roams and len(gpus()) > 1
        return plan

    if home != CPU:
        if device not in (None, home.kind, str(home)):
            raise ValueError(f"{problem.name}: the arrays are on {home}, but device={device!r}")
        gpu = open_gpu(home)
        try:
            gpu.describe_compiler(gpu.architecture)
        except MissingLibraryError as error:
            if driver != "auto":
                raise
            return finish(_through_the_cpu(call, gpu), _warn_of_the_cpu(home, error))
        return build(home, "the arrays are there")
    if device is not None:
        return build(Device.parse(device), "the device was named")
    needs_gpu = driver not in _choices(problem, open_device(CPU))
    if not (needs_gpu or problem.gpu_pays):
        return build(CPU, "a copy to a GPU would not pay")
    place = current_gpu()
    if place and needs_gpu:
        return build(place, "that driver needs a GPU")
    try:
        if place and driver in _choices(problem, open_device(place)):
            return build(place, "the copy pays")
    except (MissingLibraryError, VendorError) as error:
        return build(CPU, _warn_of_the_cpu(place, error))
    except MemoryError as error:
        return build(CPU, f"{place} cannot serve: {error}")
    return build(CPU, "no GPU can serve")


def _warn_of_the_cpu(gpu: Device | None, error: Exception) -> str:
    """Gives the reason for the plan."""
    reason = f"{gpu} cannot serve, so the CPU does: {error}"
    warnings.warn(f"solverbind: {reason}", RuntimeWarning, stacklevel=1)
    return reason


def _through_the_cpu(call: Call, gpu: Gpu) -> HostFallback:
    on_host = call.with_layouts(tuple(layout._replace(device=CPU) for layout in call.layouts))
    problem, cpu = on_host.problem(), open_device(CPU)
    replayer = Executor(problem, problem.drivers(cpu)[0], cpu, on_host.layouts)
    return HostFallback(replayer, gpu, call.layouts)


def _common_device(problem: Problem, layouts: tuple[Layout, ...]) -> Device:
    devices = [str(layout.device) for layout in layouts]
    if len(set(devices)) > 1:
        raise ValueError(f"{problem.name}: the arrays are on different devices: {devices}")
    return layouts[0].device


def _choices(problem: Problem, runtime: Runtime) -> dict[str, Driver]:
    drivers = problem.drivers(runtime)
    choices = {"auto": drivers[0]}
    for driver in drivers:
        choices.setdefault("native" if driver.name == "native" else "vendor", driver)
        choices.setdefault(driver.name, driver)
    return choices


def _executor(
    call: Call, problem: Problem, runtime: Runtime, driver: str, limit: int | None, progress: bool
) -> Executor | PipelinedTransfer:
    staged = call.layouts[0].device != runtime.device

    def record(kind: type[Executor], layouts: tuple[Layout, ...]) -> Executor:
        part = call.with_layouts(layouts).problem()
        choices = _choices(part, runtime)
        if driver not in choices:
            raise ValueError(
                f"{part.name}: driver {driver!r} cannot serve matrices of shape "
                f"{part.inputs[0].shape} on {runtime.device}. These can: {', '.join(choices)}"
            )
        return kind(part, choices[driver], runtime, layouts)

    record_chunk = functools.partial(record, StagedTransfer if staged else Executor)
    long = staged and preferred_members(problem, call.layouts) < problem.batch
    if problem.batch > 1 and (long or progress or limit is not None):
        return PipelinedTransfer(problem, runtime, call.layouts, record_chunk, limit, progress)
    short = staged and fits_packed(problem, call.layouts)
    whole = record(
        PackedTransfer if short else StagedTransfer if staged else Executor, call.layouts
    )
    if whole.workspace_bytes > (allowed := runtime.memory_bytes if limit is None else limit):
        raise MemoryError(
            f"{problem.name} needs {whole.workspace_bytes} bytes on {runtime.device}, "
            f"and the limit is {allowed}"
        )
    return whole
