"""The parts that shape rules share: dtypes, batch axes and right-hand sides."""

import numpy as np

from solverbind.arrays import BFLOAT16, Layout
from solverbind.commands import DType, Shape
from solverbind.errors import LinAlgError, Status

ITERATION_FAILURES = frozenset({Status.NON_FINITE, Status.UNCONVERGED})


def working_type(*layouts: Layout) -> DType:
    return np.result_type(*(_floating(layout.dtype) for layout in layouts))


def _floating(dtype: DType) -> DType:
    if dtype.kind in "biu":
        return np.dtype(np.float64)
    if dtype == BFLOAT16 or dtype.char == "e":
        return np.dtype(np.float32)
    if dtype.char not in "fdFD":
        raise TypeError(f"array type {dtype} is unsupported in linalg")
    return np.dtype(dtype.char)


def split_matrices(name: str, a: Layout) -> tuple[Shape, int, int]:
    """The batch's shape, the rows and the columns."""
    if len(a.shape) < 2:
        raise LinAlgError(f"{name}: the array must have two or more axes, but has shape {a.shape}")
    return a.shape[:-2], a.shape[-2], a.shape[-1]


def split_square(name: str, a: Layout) -> tuple[Shape, int]:
    batch_shape, m, n = split_matrices(name, a)
    if m != n:
        raise LinAlgError(f"{name}: the last two axes must be square, but the shape is {a.shape}")
    return batch_shape, n


def split_system(
    name: str, a: Layout, b: Layout | None, rows: int, mismatch: type[ValueError] = ValueError
) -> tuple[Shape, Shape]:
    """The shape of the batch, and of one member of `b`. Other `rows` in `b` raise `mismatch`."""
    if b is None:
        raise TypeError(f"{name}: b must be an array, not None")
    core = b.shape if len(b.shape) == 1 else b.shape[-2:]
    if core[:1] != (rows,):
        hint = "; a stack of vectors is b[..., None]" if b.shape[-1:] == (rows,) else ""
        raise mismatch(
            f"{name}: a of shape {a.shape} needs b with {rows} rows, not of shape {b.shape}{hint}"
        )
    return broadcast_batches(name, a.shape[:-2], b.shape[:-2]), core


def broadcast_batches(name: str, *shapes: Shape) -> Shape:
    """As `np.broadcast_shapes`, which would make a symbolic size concrete."""
    result = [1] * max(map(len, shapes))
    for shape in shapes:
        for axis, length in enumerate(shape, -len(shape)):
            if result[axis] == 1:
                result[axis] = length
            elif length not in (1, result[axis]):
                raise ValueError(f"{name}: the batch shapes {shapes} do not broadcast")
    return tuple(result)
