"""Dask arrays: one task for each chunk of the batch, so that Dask's schedulers spread the work."""

import itertools
import operator
import os
import sys
from collections.abc import Sequence
from typing import Any

import dask.array as da
import numpy as np

from solverbind.arrays import Layout
from solverbind.batching import Problem
from solverbind.commands import Shape, contiguous_strides
from solverbind.errors import LinAlgError
from solverbind.planning import Call, Execution, Signature
from solverbind.runtime import CPU, gpus, open_device

_turns = itertools.count()


def build_graph(call: Call[Any]) -> list[Any]:
    """The lazy outputs."""
    arrays = [None if array is None else da.asanyarray(array) for array in call.arrays]
    problem = Signature(call.operation, tuple(map(_layout, arrays))).problem()
    given = [array for array in arrays if array is not None]
    batch_axes = tuple(range(len(problem.batch_shape)))

    # Dask cuts these as it cuts the arrays, which tells each task where its chunk starts.
    indexed: list[Any] = []
    for axis, length in enumerate(problem.batch_shape):
        indexed += [da.arange(length, chunks=-1), (axis,)]
    unused_axes = itertools.count(len(batch_axes))
    for array, core in zip(given, problem.inputs, strict=True):
        own = array.ndim - len(core.shape)
        _refuse_split_matrices(problem.name, array, own)
        inner = tuple(next(unused_axes) for _ in core.shape)
        indexed += [array, batch_axes[len(batch_axes) - own :] + inner]

    tuples = da.blockwise(
        _run_chunk,
        batch_axes,
        *indexed,
        concatenate=True,
        meta=np.empty((0,) * len(batch_axes), object),
        token=problem.name,
        operation=call.operation,
        execution=call.execution,
        present=[array is not None for array in arrays],
        whole=(problem.name, problem.batch_shape),
    )
    return _split_tuples(tuples, problem, given[0]._meta)


def _layout(array: Any) -> Layout | None:
    if array is None:
        return None
    if np.isnan(array.shape).any():
        raise ValueError("the Dask array's shape is unknown: call compute_chunk_sizes() first")
    return Layout(array.shape, contiguous_strides(array.shape), array.dtype, CPU)


def _refuse_split_matrices(name: str, array: Any, batch_axes: int) -> None:
    if any(count > 1 for count in array.numblocks[batch_axes:]):
        mended = dict.fromkeys(range(batch_axes - array.ndim, 0), -1)
        raise ValueError(
            f"{name}: a Dask array may be chunked along its batch axes alone, but this one has "
            f"chunks of shape {array.chunksize}. Pass array.rechunk({mended})"
        )


def _run_chunk(
    *blocks: Any,
    operation: Any,
    execution: Execution,
    present: list[bool],
    whole: tuple[str, Shape],
) -> tuple[Any, ...]:
    name, batch_shape = whole
    indices, arrays = blocks[: len(batch_shape)], iter(blocks[len(batch_shape) :])
    operands = tuple(next(arrays) if given else None for given in present)
    try:
        return tuple(_spread(Call(operation, operands, execution)))
    except LinAlgError as error:
        if error.info is None:
            raise
        info = np.zeros(batch_shape, error.info.dtype)
        info[np.ix_(*indices)] = error.info
        raise LinAlgError.from_statuses(name, info) from None


def _spread(call: Call[Any]) -> Sequence[Any]:
    """Gives each chunk that goes to a GPU the next one. Dask-CUDA gives each worker its own."""
    plan = call.plan()
    if plan._follows_thread and "dask_cuda" not in sys.modules:
        alike = [gpu for gpu in gpus() if gpu.kind == plan.device.kind]
        turn = os.getpid() + next(_turns)  # Worker processes should not all start with the first.
        with open_device(alike[turn % len(alike)]):
            return call.outputs()
    return call.outputs()


def _split_tuples(tuples: Any, problem: Problem, like: Any) -> list[Any]:
    batch_axes, outputs = tuple(range(tuples.ndim)), []
    for position, output in enumerate(filter(None, problem.outputs)):
        new_axes = dict(enumerate(output.shape, tuples.ndim))
        meta = np.empty_like(like, output.dtype, shape=(0,) * (tuples.ndim + len(new_axes)))
        picked = (tuples, batch_axes, position, None)
        outputs.append(
            da.blockwise(
                operator.getitem, (*batch_axes, *new_axes), *picked, new_axes=new_axes, meta=meta
            )
        )
    return outputs
