"""Applies one function to a list of arrays of mixed shapes.

Arrays of equal shape and dtype are stacked into a group, and groups run on concurrent streams.
"""

import collections
import contextlib
import functools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from solverbind.arrays import Layout, Library, View, view_of
from solverbind.arrays.foreign import hold_until_read
from solverbind.arrays.ordering import ordered_with
from solverbind.batching.assembly import STATUS
from solverbind.batching.executor import RunArguments
from solverbind.commands import CommandList, DType, contiguous_strides
from solverbind.commands._program import Program
from solverbind.errors import LinAlgError
from solverbind.kernels import auxiliary
from solverbind.planning.call import Call, find_plan
from solverbind.planning.plan import load_together
from solverbind.planning.signature import Signature
from solverbind.runtime import Gpu, Runtime, open_device


class Group:
    """The arrays of one shape and dtype, and their plan as a stack."""

    def __init__(self, call: Call[Any], positions: list[int], views: list[View]) -> None:
        self.positions, self.views = positions, views
        shape, _, _, device = self.layout = views[0].layout
        left_out = call.arrays[1:]
        with _naming(positions[0]):
            _refuse_vectors(shape)
            self.problem = Signature(call.operation, (self.layout, *left_out)).problem()
            self.dtype = self.problem.inputs[0].dtype
            stacked = Layout.from_bytes((len(views), *shape), None, self.dtype, device)
            self.plan = find_plan(call.operation, [stacked, *left_out], call.execution, load=False)
        self.members = len(views) * self.problem.batch
        self.gathers = [_gather(open_device(device), x.layout, self.dtype) for x in views]

    def allocate(self, stream: int) -> None:
        library, size = self.views[0].library, self.layout.stack(0).size * self.dtype.itemsize
        stack, start = library.scratch(len(self.views) * size, self.layout.device, stream)
        self._places = [start + size * member for member in range(len(self.views))]
        self._pointers = [start]
        self.results = self.plan._allocate_results(library, self._pointers)
        workspace, self._workspace = self.plan._allocate_workspace(library, self._stream(stream))
        self._held = (stack, workspace)

    def run(self, stream: int, info: int) -> None:
        for gather, view, place in zip(self.gathers, self.views, self._places, strict=True):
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
def _naming(position: int) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        error.args = (f"at position {position} of the list: {error}",)
        raise


@contextlib.contextmanager
def naming_position(positions: list[int], count: int, shape: Sequence[int]) -> Iterator[None]:
    """Makes an error in a call on a stack name the list positions of the stack's arrays."""
    with _naming(positions[0]):
        _refuse_vectors(shape)
    try:
        yield
    except LinAlgError as error:
        if error.info is None:
            with _naming(positions[0]):
                raise
        info = np.zeros(count, STATUS.dtype)
        info[positions] = error.info.reshape(len(positions), -1).max(1)
        raise LinAlgError.from_statuses(str(error).split(":")[0], info, "list position") from None


def _refuse_vectors(shape: Sequence[int]) -> None:
    """Raises for fewer than two axes, since stacked vectors would be taken for one matrix."""
    if len(shape) < 2:
        raise LinAlgError(f"the array must have two or more axes, but has shape {tuple(shape)}")


def run_in_groups(call: Call[Any], arrays: Sequence[Any]) -> list[Any]:
    """Makes `call` on each of the arrays, in place of its only operand."""
    groups, library = _form_groups(call, arrays)
    load_together([group.plan for group in groups])
    home = open_device(groups[0].layout.device)
    statuses = np.empty(sum(group.members for group in groups), STATUS.dtype)
    starts = np.cumsum([0, *(group.members for group in groups)]).tolist()
    stream = library.stream(home.device)
    checks = call.execution.get("errors") != "nan" and bool(groups[0].problem.failures)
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
            _raise_failures(groups, np.split(statuses, starts[1:-1]), len(arrays))
        results: list[Any] = [None] * len(arrays)
        for group in groups:
            stacks = library.publish(group.results)
            if not checks:
                hold_until_read(group.views, stream)
            for position, *outputs in zip(group.positions, *stacks, strict=True):
                results[position] = call.operation.pack(outputs)
    return results


def _form_groups(call: Call[Any], arrays: Sequence[Any]) -> tuple[list[Group], Library]:
    """Groups the arrays, with the largest matrices first, since they take the longest."""
    views, alike = [], collections.defaultdict(list)
    for position, array in enumerate(arrays):
        with _naming(position):
            views.append(view := view_of(array))
            if (view.library, view.layout.device) != (views[0].library, views[0].layout.device):
                raise ValueError("the arrays must all be of one kind, and on one device")
        alike[view.layout.shape, view.layout.dtype].append(position)
    groups = [Group(call, some, [views[i] for i in some]) for some in alike.values()]
    return sorted(groups, key=lambda group: -group.layout.stack(0).size), views[0].library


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
