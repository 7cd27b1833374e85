"""Triangular solves (trsv) of any order with a few right-hand sides, in one launch."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.grid import COUNTER_PITCH
from solverbind.kernels.lu import leaf
from solverbind.kernels.lu.triangular import Triangle
from solverbind.kernels.sizes import ceil_div
from solverbind.kernels.source import kernel


def trsv(commands: CommandList, triangle: Triangle, b: Stack, x: Stack, info: InfoArray) -> None:
    """`b` may be `x`. A zero on the diagonal fails its member, if `info` has statuses."""
    constants = leaf.block_constants(leaf.max_order(commands, x.dtype), x.dtype)
    _, down, across = map(abs, triangle.matrices.strides)
    tasks = x.batch * x.columns
    with commands.frame():
        counters = commands.scratch((1 + tasks, COUNTER_PITCH, 1), np.uint32)
        commands.clear(counters)
        commands.launch(
            kernel(
                "lu/lu_trsv.cu",
                x.dtype,
                THREADS=leaf.TRSV_THREADS,
                ROW_MAJOR=across <= down,
                **constants,
            ),
            *(*triangle.arguments, b, x, counters, x.rows, x.columns, tasks, info),
            blocks=tasks * ceil_div(x.rows, constants["ORDER"]),
            threads=leaf.TRSV_THREADS,
            shared_bytes=constants["SHARED_BYTES"],
        )
