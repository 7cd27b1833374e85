"""`plan` and `precompile`."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from solverbind.arrays import Layout, view_of
from solverbind.ops.framework import find_framework
from solverbind.ops.public import describe
from solverbind.planning import Plan
from solverbind.planning.call import find_plan
from solverbind.planning.plan import load_together
from solverbind.runtime import CPU, Device, current_gpu


def plan(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Plan:
    """Chooses, compiles and sizes `function(*arguments, **keywords)`, and computes nothing.

    Parameters
    ----------
    function : callable
        One of solverbind's functions, such as `sb.svd`.
    *arguments, **keywords
        Its arguments. Only the arrays' shapes, strides, dtypes and devices are read.

    Returns
    -------
    Plan
        Call it on such arrays.

    Examples
    --------
    >>> sb.plan(sb.svd, np.eye(3), device="cpu").driver
    'gesdd'
    """
    with describe(function, arguments, keywords) as call:
        framework = find_framework(call.arrays)
        if framework and framework.is_lazy:
            raise TypeError("a plan runs on arrays in memory: plan for one chunk of the Dask array")
        return call.plan()


def precompile(
    function: Callable[..., Any],
    /,
    *arguments: Any,
    dtype: Any = ("float32", "float64"),
    **keywords: Any,
) -> None:
    """Compiles, side by side, the kernels that later calls on arrays of these shapes will need.

    They are kept on disk, so one process can compile for others. With no GPU it does nothing.

    Parameters
    ----------
    function : callable
        One of solverbind's functions.
    *arguments, **keywords
        As for `plan`, with a list of shapes in place of each array. The lists have equal lengths,
        and the i-th shapes make one call. A shape has its batch axes, since the number of members
        affects the choice of kernels. An array may stand for a shape, with its own dtype.
    dtype : dtype or sequence of dtypes
        The dtypes to compile for.

    Examples
    --------
    >>> sb.precompile(sb.solve, [(64, 3, 3), (64, 4, 4)], [(3,), (4,)], dtype="float32")
    """
    with describe(function, arguments, keywords) as call:
        lists = [shapes for shapes in call.arrays if shapes is not None]
        if not all(isinstance(x, list) and len(x) == len(lists[0]) for x in lists):
            raise TypeError("precompile takes a list of shapes for each array, all of one length")
        named = call.execution.get("device")
        place = (current_gpu() or CPU) if named is None else Device.parse(named)
        dtypes = dtype if isinstance(dtype, list | tuple) else [dtype]
        # Host arrays take a few kernels more, and only they take these two keywords.
        streamed = call.execution.get("memory_limit") or call.execution.get("progress")
        plans = []
        for home, kind, entries in itertools.product(
            {CPU} if streamed else {CPU, place}, dtypes, zip(*lists, strict=True)
        ):
            layouts = (_layout_of(entry, kind, home) for entry in entries)
            operands = [None if shapes is None else next(layouts) for shapes in call.arrays]
            execution = call.execution | {"device": place}
            plans.append(find_plan(call.operation, operands, execution, load=False))
        load_together(plans)


def _layout_of(entry: Any, dtype: Any, device: Device) -> Layout:
    if isinstance(entry, Sequence):
        if min(entry, default=0) < 0:
            raise ValueError(f"a shape cannot be negative: {entry}")
        name = dtype if isinstance(dtype, type) else str(dtype).removeprefix("torch.")
        return Layout.from_bytes(entry, None, np.dtype(name), device)
    if isinstance(entry, int):
        raise TypeError(f"precompile takes a list of shapes, such as [(8, 4, 4)], and got {entry}")
    return view_of(entry).layout._replace(device=device)
