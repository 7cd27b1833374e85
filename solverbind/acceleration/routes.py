"""Decides whether we take a call, and computes it in the form that its library wants."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from solverbind.acceleration.sites import Site
from solverbind.algorithms import interleaved
from solverbind.algorithms.driver import Algorithm
from solverbind.arrays import Layout, View
from solverbind.batching import Problem
from solverbind.batching.axes import member_by_member
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.errors import LinAlgError, Status
from solverbind.kernels import auxiliary
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.planning import Execution, Plan
from solverbind.planning.call import find_plan
from solverbind.runtime import CPU, Device, Gpu, current_gpu, open_device
from solverbind.tuning.acceleration import wins_on_the_host, wins_with_a_copy

DIRECT_FAILURES = frozenset(Status) - {Status.OK, Status.UNCONVERGED}
NO_GAIN = "the library is as fast at this size, and every_size=True is not set"


class Decline(Exception):
    """Calls like this one are left to the library. The message says why."""


class MemberFailed(Exception):
    """This one call is left to the library, which knows what to raise or return for it."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Decline(otherwise)


def refuse(**options: object) -> None:
    """Declines if any of these options, which we do not serve, is set."""
    for name, value in options.items():
        require(value is None or value is False, f"{name} is not served")


class Choice(NamedTuple):
    keywords: Execution
    why: str


def choose(site: Site, problem: Problem, home: Device) -> Choice:
    """Raises `Decline` unless we are the faster."""
    is_empty = not problem.batch or any(0 in operand.shape for operand in problem.inputs)
    require(not is_empty, "the input is empty")
    assert problem.work is not None
    runtime, settings = open_device(home), site.settings
    driver = problem.drivers(runtime)[0]
    if isinstance(runtime, Gpu):
        require(driver.name == "native", "the vendor's routine is the faster at this size")
        runtime.describe_compiler(runtime.architecture)  # This raises if there is none.
        return Choice({"driver": "native"}, driver.method)
    is_interleaved = settings.cpu and driver.name == interleaved.NAME
    may_copy = site.library == "numpy" and wins_with_a_copy(
        problem.name, problem.work, is_interleaved
    )
    if gpu := may_copy and current_gpu():
        return Choice({"device": gpu.kind}, "a copy to the GPU pays")
    require(settings.cpu, "the work stays on the CPU, and cpu=True is not set")
    wins = wins_on_the_host(site.library, problem.name, problem.work, is_interleaved)
    require(wins or settings.every_size, NO_GAIN)
    return Choice({"device": "cpu"}, f"{driver.method}, on the CPU")


@dataclasses.dataclass(unsafe_hash=True)
class Adapted:
    """An operation that raises for any failure, with a library's precision and memory order."""

    operation: Operation
    column_major: tuple[int, ...]  # These outputs are given as their row-major transposes.
    double: bool

    @property
    def failures(self) -> frozenset[Status]:
        return self.operation.failures | DIRECT_FAILURES

    def pack(self, outputs: Arrays) -> Arrays:
        return list(outputs)

    def problem(self, *operands: Layout | None) -> Problem:
        if self.double:
            operands = tuple(x and _in_double_precision(x) for x in operands)
        plain = self.operation.problem(*operands)
        wanted = [index for index, output in enumerate(plain.outputs) if output]
        outputs, copied = list(plain.outputs), []
        for index in (wanted[position] for position in self.column_major):
            output = outputs[index]
            assert output is not None
            outputs[index] = output._replace(
                shape=output.shape[::-1], transposed=not output.transposed
            )
            if not output.any_order and min(output.shape) > 1:
                copied.append(index)

        def arrange(
            commands: CommandList,
            problem: Problem,
            algorithm: Algorithm,
            inputs: list[Stack],
            results: list[Stack | None],
            info: InfoArray,
        ) -> None:
            row_major = [
                x and (commands.scratch(x.shape, x.dtype) if index in copied else _row_major(x))
                for index, x in enumerate(results)
            ]
            (plain.arrange or member_by_member)(
                commands, problem, algorithm, inputs, row_major, info
            )
            for source, target in ((row_major[index], results[index]) for index in copied):
                assert source and target
                auxiliary.copy(commands, source, target)

        return dataclasses.replace(plain, outputs=tuple(outputs), arrange=arrange)


def _row_major(stack: Stack) -> Stack:
    """A single row or column has either order, and the algorithms expect row-major strides."""
    if min(stack.rows, stack.columns) > 1:
        return stack
    return stack._replace(strides=(stack.strides[0], stack.columns, 1))


def _in_double_precision(layout: Layout) -> Layout:
    return layout._replace(dtype=np.promote_types(layout.dtype, np.float64))


class Route:
    """Computes the operations for the calls that have one key. The first one decides for all."""

    def __init__(self, site: Site, view: Callable[[Array], View]) -> None:
        self._site, self._view = site, view
        self._keywords: Execution = {}
        self._plans: dict[tuple[type, bool], Plan] = {}
        self.why = ""

    def __call__(
        self,
        operation: Operation,
        *arrays: Array,
        column_major: tuple[int, ...] = (),
        double: bool = False,
        waits: bool = False,
    ) -> Arrays:
        """Returns the outputs, with the positions in `column_major` in that order.

        A failed member raises `MemberFailed` if the call `waits`, or is on host arrays.
        """
        views = [self._view(x) for x in arrays if x is not None]
        # A key fixes each operation's options and layouts, so its type finds the plan.
        plan = self._plans.get((type(operation), waits))
        if plan is None or plan._follows_thread:
            layouts = [x if x is None else self._view(x).layout for x in arrays]
            plan = self._find_plan(Adapted(operation, column_major, double), layouts, waits)
            self._plans[type(operation), waits] = plan
        try:
            outputs = plan(*views)
        except LinAlgError:
            raise MemberFailed from None
        for position in column_major:
            outputs[position] = outputs[position].mT
        return outputs  # type: ignore[no-any-return]

    def _find_plan(self, adapted: Adapted, layouts: Sequence[Any], waits: bool) -> Plan:
        home = layouts[0].device
        if not self.why:
            self._keywords, self.why = choose(self._site, adapted.problem(*layouts), home)
        errors = "raise" if waits or home == CPU else "nan"
        return find_plan(adapted, layouts, {**self._keywords, "errors": errors})
