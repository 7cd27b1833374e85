"""Records a call for one device: chooses its driver, and how host arrays reach that device."""

import contextlib
import functools

from solverbind.algorithms import interleaved
from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching import Executor, Problem
from solverbind.kernels.sizes import next_power_of_two
from solverbind.planning.signature import Signature
from solverbind.runtime import CPU, Gpu, Runtime, open_device
from solverbind.staging.chunks import preferred_members
from solverbind.staging.host_fallback import HostFallback
from solverbind.staging.packed import PackedTransfer, fits_packed
from solverbind.staging.pipelined import PipelinedTransfer
from solverbind.staging.staged import StagedTransfer


def drivers_by_name(problem: Problem, runtime: Runtime) -> dict[str, Driver]:
    """The driver for each value of `driver=` that can serve."""
    drivers = problem.drivers(runtime)
    choices = {"auto": drivers[0]}
    for driver in drivers:
        if driver.name not in ("native", interleaved.NAME):
            choices.setdefault("vendor", driver)
        choices.setdefault(driver.name, driver)
    return choices


def record(
    signature: Signature,
    problem: Problem,
    runtime: Runtime,
    driver: str,
    memory_limit: int | None,
    progress: bool,
) -> Executor | PipelinedTransfer:
    if runtime.device == CPU and driver == "auto":
        # Naming the driver gives a short last chunk the same bits as the others.
        driver = _find_driver(problem, runtime, driver).name
        if driver == interleaved.NAME:
            with contextlib.suppress(MemoryError):  # A limit may leave room for just one member.
                return _record(signature, problem, runtime, driver, memory_limit, progress)
            driver = "vendor"
    return _record(signature, problem, runtime, driver, memory_limit, progress)


def _record(
    signature: Signature,
    problem: Problem,
    runtime: Runtime,
    driver: str,
    memory_limit: int | None,
    progress: bool,
) -> Executor | PipelinedTransfer:
    layouts = signature.layouts
    staged = layouts[0].device != runtime.device
    kind = StagedTransfer if staged else Executor

    def record_chunk(layouts: tuple[Layout, ...]) -> Executor:
        chunk = signature.with_layouts(layouts).problem()
        return kind(chunk, _find_driver(chunk, runtime, driver), runtime, layouts)

    long = staged and preferred_members(problem, layouts) < problem.batch
    if problem.batch > 1 and (long or progress or memory_limit is not None):
        return PipelinedTransfer(problem, runtime, layouts, record_chunk, memory_limit, progress)
    if staged and fits_packed(problem, layouts):
        kind = PackedTransfer
    chosen = _find_driver(problem, runtime, driver)
    shared = not staged and chosen.name == "native" and _from_template(signature, problem, runtime)
    executor = shared or kind(problem, chosen, runtime, layouts)
    limit = runtime.memory_bytes if memory_limit is None else memory_limit
    if executor.workspace_bytes > limit:
        raise MemoryError(
            f"{problem.name} needs {executor.workspace_bytes} bytes on {runtime.device}, "
            f"and the limit is {limit}"
        )
    return executor


def record_through_the_cpu(signature: Signature, gpu: Gpu) -> HostFallback:
    on_host = signature.with_layouts(tuple(x._replace(device=CPU) for x in signature.layouts))
    problem, cpu = on_host.problem(), open_device(CPU)
    executor = Executor(problem, problem.drivers(cpu)[0], cpu, on_host.layouts)
    return HostFallback(executor, gpu, signature.layouts)


def _find_driver(problem: Problem, runtime: Runtime, name: str) -> Driver:
    choices = drivers_by_name(problem, runtime)
    if name not in choices:
        raise ValueError(
            f"{problem.name}: driver {name!r} cannot serve matrices of shape "
            f"{problem.inputs[0].shape} on {runtime.device}. These can: {', '.join(choices)}"
        )
    return choices[name]


def _from_template(signature: Signature, problem: Problem, runtime: Runtime) -> Executor | None:
    """Reuses a recording of one launch, whose first batch axis is the next power of two.

    The kernel's shape is thus chosen for nearly the right batch, whatever was called before.
    """
    if not problem.batch_shape or not problem.batch:
        return None
    length, axes = problem.batch_shape[0], len(problem.batch_shape)
    layouts = tuple(
        layout._replace(shape=(next_power_of_two(length), *layout.shape[1:]))
        if len(layout.shape) == axes + len(member.shape) and layout.shape[0] == length
        else layout
        for layout, member in zip(signature.layouts, problem.inputs, strict=True)
    )
    template = record_template(signature.with_layouts(layouts), runtime)
    return template and template.resized(problem)


@functools.lru_cache(maxsize=256)
def record_template(signature: Signature, runtime: Runtime) -> Executor | None:
    """Our kernels' recording, or None if it cannot serve a shorter batch."""
    problem = signature.problem()
    executor = Executor(
        problem, _find_driver(problem, runtime, "native"), runtime, signature.layouts
    )
    return executor if executor.is_resizable else None
