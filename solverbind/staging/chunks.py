"""Cuts a long batch of host arrays into chunks, without copying them."""

import itertools
import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np

from solverbind.arrays import Layout
from solverbind.batching.problem import Problem
from solverbind.commands import Shape
from solverbind.kernels.sizes import ceil_div

CHUNKS = 16  # enough to hide the first copy in and the last copy out
MIN_CHUNK_BYTES = 2**28  # in and out. With less, the overlap gains less than the cuts cost
MAX_CHUNK_BYTES = 2**30


class Chunk(NamedTuple):
    first: int  # its first member, in the flattened batch
    layouts: tuple[Layout, ...]
    offsets: list[int]  # of each input, in bytes


def preferred_members(problem: Problem, layouts: tuple[Layout, ...]) -> int:
    """In a chunk, where memory is no limit."""
    input_bytes = sum(layout.stack(0).distinct().nbytes for layout in layouts)
    output_bytes = sum(output.nbytes for output in problem.outputs if output)
    member_bytes = input_bytes // max(problem.batch, 1) + output_bytes or 1
    wanted = max(ceil_div(problem.batch, CHUNKS), MIN_CHUNK_BYTES // member_bytes)
    return max(min(wanted, problem.batch, MAX_CHUNK_BYTES // member_bytes), 1)


def cut_batch(
    problem: Problem, layouts: tuple[Layout, ...], members: int
) -> Generator[Chunk, None, None]:
    """Cuts one batch axis, and takes those before it one index at a time."""
    starts = _starts(problem.batch_shape, members)
    for corner in itertools.product(*starts):
        yield _chunk(problem, layouts, corner, starts[-1].step)


def chunk_layouts(
    problem: Problem, layouts: tuple[Layout, ...], members: int
) -> list[tuple[Layout, ...]]:
    """Those of the first chunk and the last. Every other has the same as one of them."""
    starts = _starts(problem.batch_shape, members)
    corners = ([axis[end] for axis in starts] for end in (0, -1))
    return [_chunk(problem, layouts, corner, starts[-1].step).layouts for corner in corners]


def _starts(shape: Shape, members: int) -> list[range]:
    """For each batch axis up to the one that is cut."""
    axis = next(i for i in range(len(shape)) if math.prod(shape[i + 1 :]) <= members)
    step = members // math.prod(shape[axis + 1 :])
    return [*map(range, shape[:axis]), range(0, shape[axis], step)]


def _chunk(
    problem: Problem, layouts: tuple[Layout, ...], corner: Sequence[int], step: int
) -> Chunk:
    *outer, start = corner
    cuts = [*(slice(i, i + 1) for i in outer), slice(start, start + step)]
    cuts += [slice(None)] * (len(problem.batch_shape) - len(cuts))
    parts = [
        _cut(layout, len(wanted.shape), cuts)
        for layout, wanted in zip(layouts, problem.inputs, strict=True)
    ]
    first = np.ravel_multi_index([cut.start or 0 for cut in cuts], problem.batch_shape)
    return Chunk(int(first), tuple(x for x, _ in parts), [offset for _, offset in parts])


def _cut(layout: Layout, core_axes: int, cuts: list[slice]) -> tuple[Layout, int]:
    """An input's batch axes are the last of the batch's, and those of length 1 are broadcast."""
    own = cuts[len(cuts) - len(layout.shape) + core_axes :]
    kept = (cut if n > 1 else slice(None) for cut, n in zip(own, layout.shape, strict=False))
    part = layout.stack(0).part[tuple(kept)]
    return layout._replace(shape=part.shape), part.offset
