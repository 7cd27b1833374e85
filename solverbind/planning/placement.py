"""Checks the keywords that every function takes, and chooses a call's device."""

import re
import warnings
from collections.abc import Callable, Mapping
from typing import Literal, TypedDict

from solverbind.algorithms import interleaved
from solverbind.arrays import Layout
from solverbind.batching import Problem
from solverbind.batching.assembly import check_size
from solverbind.errors import MissingLibraryError, VendorError
from solverbind.planning.plan import AnyExecutor, Plan
from solverbind.planning.recording import drivers_by_name, record, record_through_the_cpu
from solverbind.planning.signature import Signature
from solverbind.runtime import CPU, Device, Gpu, current_gpu, gpus, open_device, open_gpu
from solverbind.tuning.crossovers import gpu_pays

BYTE_COUNT = re.compile(r"\s*(\d+\.?\d*)\s*(?:([kmgt])(i?))?b?\s*", re.IGNORECASE)


class Execution(TypedDict, total=False):
    """The keywords that every function takes."""

    errors: Literal["raise", "nan"]
    driver: str
    device: object
    memory_limit: float | str | None
    progress: bool


def check_keywords(name: str, execution: Mapping[str, object]) -> None:
    """Makes the checks that need no device."""
    if unknown := execution.keys() - Execution.__annotations__.keys():
        raise TypeError(f"{name}() got an unexpected keyword argument {min(unknown)!r}")
    if (errors := execution.get("errors", "raise")) not in ("raise", "nan"):
        raise ValueError(f'errors must be "raise" or "nan", not {errors!r}')


def choose_plan(
    signature: Signature,
    replan: Callable[[tuple[Layout, ...]], Plan],
    load: bool,
    /,
    errors: str = "raise",
    driver: str = "auto",
    device: str | None = None,
    memory_limit: float | str | None = None,
    progress: bool = False,
    **unknown: object,
) -> Plan:
    problem = signature.problem()
    check_keywords(problem.name, unknown | {"errors": errors})
    home, limit = _common_device(problem, signature.layouts), _count_bytes(memory_limit)
    if home != CPU and (limit is not None or progress):
        raise ValueError(f"memory_limit and progress are for host arrays, and these are on {home}")
    check_size(problem, open_device(home))

    def finish(executor: AnyExecutor, why_there: str) -> Plan:
        why = "the best driver for this shape" if driver == "auto" else "the driver was named"
        plan = Plan(executor, signature, errors == "raise", f"{why_there}; {why}", replan)
        unpinned = home == CPU != plan.device and device in (None, plan.device.kind)
        plan._follows_thread = unpinned and len(gpus()) > 1
        if load:
            plan._load()
        return plan

    def build(place: Device, why_there: str) -> Plan:
        if isinstance(runtime := open_device(place), Gpu):
            runtime.describe_compiler(runtime.architecture)  # This raises if there is none.
        return finish(record(signature, problem, runtime, driver, limit, progress), why_there)

    if home != CPU:
        if device not in (None, home.kind, str(home)):
            raise ValueError(f"{problem.name}: the arrays are on {home}, but device={device!r}")
        gpu = open_gpu(home)
        try:
            return build(home, "the arrays are there")
        except MissingLibraryError as error:
            if driver != "auto":
                raise
            return finish(record_through_the_cpu(signature, gpu), _warn_of_the_cpu(home, error))
    if device is not None:
        return build(Device.parse(device), "the device was named")
    on_cpu = drivers_by_name(problem, open_device(CPU)).get(driver)
    needs_gpu, is_interleaved = not on_cpu, bool(on_cpu and on_cpu.name == interleaved.NAME)
    if not (needs_gpu or (problem.work and gpu_pays(problem.work, interleaved=is_interleaved))):
        return build(CPU, "a copy to a GPU would not pay")
    place = current_gpu()
    if place and needs_gpu:
        return build(place, "that driver needs a GPU")
    try:
        if place and driver in drivers_by_name(problem, open_device(place)):
            return build(place, "the copy pays")
    except (MissingLibraryError, VendorError) as error:
        return build(CPU, _warn_of_the_cpu(place, error))
    except MemoryError as error:
        return build(CPU, f"{place} cannot serve: {error}")
    return build(CPU, "no GPU can serve")


def _count_bytes(limit: float | str | None) -> int | None:
    if not isinstance(limit, str):
        return None if limit is None else int(limit)
    match = BYTE_COUNT.fullmatch(limit)
    if match is None:
        raise ValueError(f'memory_limit must be bytes, or like "2GB" or "512MiB", not {limit!r}')
    number, prefix, binary = match.groups(" ")
    power = " kmgt".index(prefix.lower())
    return int(float(number) * (1024 if binary.strip() else 1000) ** power)


def _warn_of_the_cpu(gpu: Device | None, error: Exception) -> str:
    """Also returns the warning, as the reason for the plan."""
    reason = f"{gpu} cannot serve, so the CPU does: {error}"
    warnings.warn(f"solverbind: {reason}", RuntimeWarning, stacklevel=1)
    return reason


def _common_device(problem: Problem, layouts: tuple[Layout, ...]) -> Device:
    devices = [str(layout.device) for layout in layouts]
    if len(set(devices)) > 1:
        raise ValueError(f"{problem.name}: the arrays are on different devices: {devices}")
    return layouts[0].device
