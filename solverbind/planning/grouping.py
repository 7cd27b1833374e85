"""Makes a list of calls on arrays of mixed shapes.

Arrays of equal shape and dtype are stacked into a group, and groups run on concurrent streams.
"""

import collections
import contextlib
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from solverbind.arrays import Layout, Library, View
from solverbind.arrays.foreign import hold_until_read
from solverbind.arrays.ordering import ordered_with
from solverbind.batching.assembly import STATUS
from solverbind.batching.executor import RunArguments
from solverbind.batching.stacking import cropped, stackable_shapes
from solverbind.commands import CommandList, DType, contiguous_strides
from solverbind.commands._program import Program
from solverbind.errors import LinAlgError
from solverbind.kernels import auxiliary
from solverbind.planning.call import Call, find_plan
from solverbind.planning.plan import load_together
from solverbind.planning.signature import Signature
from solverbind.runtime import Gpu, Runtime, open_device


class Group:
    """The calls of one signature but for strides, and their plan as a stack."""

    def __init__(self, call: Call[Any], positions: list[int], views: list[list[View]]) -> None:
        """`views` has the operands of each call."""
        self.operation, self.positions = call.operation, positions
        self.views = [view for operands in views for view in operands]
        signature = Signature(call.operation, call.layouts())
        self.device = signature.layouts[0].device
        with naming_position(positions[0]):
            self.problem = signature.problem()
            shapes = stackable_shapes(self.problem, [x.shape for x in signature.layouts])
            self._stacks = tuple(
                Layout.from_bytes((len(views), *shape), None, wanted.dtype, self.device)
                for shape, wanted in zip(shapes, self.problem.inputs, strict=True)
            )
            operands = signature.with_layouts(self._stacks).operands
            self.plan = find_plan(call.operation, operands, call.execution, load=False)
        self.members, self.size = len(views) * self.problem.batch, math.prod(shapes[0])
        self._gathers = [
            _gather(open_device(self.device), view.layout, stack.dtype)
            for view, stack in zip(self.views, itertools.cycle(self._stacks))
        ]

    def allocate(self, stream: int) -> None:
        library, count = self.views[0].library, len(self.positions)
        sizes = [layout.stack(0).nbytes for layout in self._stacks]
        stacks, starts = zip(*(library.scratch(x, self.device, stream) for x in sizes), strict=True)
        self._places = [
            start + size // count * member
            for member in range(count)
            for start, size in zip(starts, sizes, strict=True)
        ]
        self._pointers, self.results = list(starts), []
        members = filter(None, self.problem.outputs)
        for (shape, dtype), member in zip(self.plan.outputs, members, strict=True):
            # A vector has been made a column, whose last axis the result drops.
            axes = 1 + len(self.problem.batch_shape) + len(member.shape)
            result, address = library.empty(shape[:axes], dtype, self.device)
            self.results.append(result)
            self._pointers.append(address)
        workspace, self._workspace = self.plan._allocate_workspace(library, self._stream(stream))
        self._held = (stacks, workspace)

    def run(self, stream: int, info: int) -> None:
        for gather, view, place in zip(self._gathers, self.views, self._places, strict=True):
            gather.program.run([view.pointer, place], 0, stream)
        executor = self.plan._executor
        with executor.runtime.relaxed_capture() if self.plan._staged else executor.runtime:
            executor.run(RunArguments(self._pointers, self._workspace, self._stream(stream), info))

    def _stream(self, callers: int) -> int:
        return self.plan._runtime.host_stream if self.plan._staged else callers


class Gather:
    """Copies one array to its place in a group's stack."""

    def __init__(self, runtime: Runtime, layout: Layout, dtype: DType) -> None:
        self.commands, source = CommandList(runtime), layout.stack(0)
        target = source._replace(slot=1, strides=contiguous_strides(layout.shape), dtype=dtype)
        if source.size:
            auxiliary.convert(self.commands, source, target)

    @functools.cached_property
    def program(self) -> Program:
        return self.commands.load()


_gather = functools.lru_cache(maxsize=256)(Gather)


@contextlib.contextmanager
def naming_position(position: int) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        error.args = (f"at position {position} of the list: {error}",)
        raise


@contextlib.contextmanager
def naming_positions(positions: list[int], count: int) -> Iterator[None]:
    """Makes an error in a call on a stack name the list positions of the stack's arrays."""
    try:
        yield
    except LinAlgError as error:
        if error.info is None:
            with naming_position(positions[0]):
                raise
        info = np.zeros(count, STATUS.dtype)
        info[positions] = error.info.reshape(len(positions), -1).max(1)
        raise LinAlgError.from_statuses(str(error).split(":")[0], info, "list position") from None


def run_in_groups(calls: Sequence[Call[Any]]) -> list[Any]:
    """Makes the calls, which have the same keywords."""
    groups, library = _form_groups(calls)
    load_together([group.plan for group in groups])
    home = open_device(groups[0].device)
    statuses = np.empty(sum(group.members for group in groups), STATUS.dtype)
    starts = np.cumsum([0, *(group.members for group in groups)]).tolist()
    stream = library.stream(home.device)
    checks = calls[0].execution.get("errors") != "nan" and bool(groups[0].problem.failures)
    with home:
        if checks and stream and home.is_capturing(stream):
            raise RuntimeError(
                'map cannot be captured in a graph while it waits: pass errors="nan"'
            )
        _held, info = library.scratch(statuses.nbytes, home.device, stream)
        for group in groups:
            group.allocate(stream)
        producers = {view.stream for group in groups for view in group.views}
        with (
            ordered_with(home, producers, stream),
            _side_streams(home, stream, len(groups)) as streams,
        ):
            for index, (group, start) in enumerate(zip(groups, starts, strict=False)):
                group.run(streams[index % len(streams)], info + start * statuses.itemsize)
        if checks and statuses.size:
            home.copy(statuses.ctypes.data, info, statuses.nbytes, stream)
            home.wait(stream)
            _raise_failures(groups, np.split(statuses, starts[1:-1]), len(calls))
        results: list[Any] = [None] * len(calls)
        for group in groups:
            stacks = library.publish(group.results)
            if not checks:
                hold_until_read(group.views, stream)
            for position, *outputs in zip(group.positions, *stacks, strict=True):
                results[position] = group.operation.pack(cropped(group.problem, outputs))
    return results


def _form_groups(calls: Sequence[Call[Any]]) -> tuple[list[Group], Library]:
    """Groups the calls, with the largest matrices first, since they take the longest."""
    views: list[list[View]] = []
    alike = collections.defaultdict(list)
    for position, call in enumerate(calls):
        with naming_position(position):
            views.append([view for view in call.views() if view])
            if call.arrays[0] is None:
                raise TypeError("expected an array, not None")
            first = views[0][0]
            for view in views[-1]:
                if view.library is not first.library or view.layout.device != first.layout.device:
                    raise ValueError("the arrays must all be of one kind, and on one device")
        forms = [(view.layout.shape, view.layout.dtype) for view in views[-1]]
        alike[call.operation, *forms].append(position)
    groups = [Group(calls[some[0]], some, [views[i] for i in some]) for some in alike.values()]
    return sorted(groups, key=lambda group: -group.size), first.library


@contextlib.contextmanager
def _side_streams(home: Runtime, stream: int, most: int) -> Iterator[Sequence[int]]:
    if not isinstance(home, Gpu):
        yield [stream]
        return
    captured = stream and home.is_capturing(stream)
    streams = (home.graph_streams if captured else home.side_streams)[:most]
    for side in streams:
        home.order(stream, side)
    try:
        yield streams
    finally:
        for side in streams:
            home.order(side, stream)


def _raise_failures(groups: list[Group], statuses: list[Any], count: int) -> None:
    """Raises if a member failed. The error's `info` has each array's highest status."""
    info = np.zeros(count, STATUS.dtype)
    for group, each in zip(groups, statuses, strict=True):
        info[group.positions] = each.reshape(len(group.positions), group.problem.batch).max(
            1, initial=0
        )
    groups[0].problem.raise_failures(info, "list position")
