"""Arrays whose shape and strides are known now, and whose address comes with each call."""

import math
import types
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

DType = np.dtype[Any]
Shape = tuple[int, ...]


def contiguous_strides(shape: Shape) -> Shape:
    """Row-major strides, in elements."""
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def real_type(dtype: DType) -> DType:
    return np.dtype(dtype.char.lower())


def complex_type(dtype: DType) -> DType:
    return np.dtype(dtype.char.upper())


class Stack(NamedTuple):
    """A strided window on one of a run's buffers.

    Kernels and routines take three axes: (batch, rows, columns). One vector for each member is
    (batch, length, 1), and one number for each is (batch, 1, 1).
    """

    slot: int  # which buffer
    offset: int  # bytes from its start
    shape: Shape
    strides: Shape  # in elements
    dtype: DType

    @property
    def batch(self) -> int:
        return self.shape[0]

    @property
    def rows(self) -> int:
        return self.shape[-2]

    @property
    def columns(self) -> int:
        return self.shape[-1]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    @property
    def is_contiguous(self) -> bool:
        """Whether it is row-major with no gaps, even along an axis of length 1."""
        return self.strides == contiguous_strides(self.shape)

    @property
    def leading_dimension(self) -> int:
        """LAPACK's `lda`, for a column-major stack."""
        return max(self.strides[2] if self.columns > 1 else 0, self.rows, 1)

    @property
    def T(self) -> "Stack":
        """Every member transposed."""
        *batch_axes, row_axis, column_axis = range(len(self.shape))
        return self.permute((*batch_axes, column_axis, row_axis))

    @property
    def diagonal(self) -> "Stack":
        batch_stride, row_stride, column_stride = self.strides
        shape = (self.batch, min(self.rows, self.columns), 1)
        return self._replace(shape=shape, strides=(batch_stride, row_stride + column_stride, 1))

    @property
    def part(self) -> "_Slicer":
        """Slices as NumPy does, but keeps every axis: `a.part[:, k:, k:]`."""
        return _Slicer(self)

    def array(self, buffer: int) -> NDArray[Any]:
        """This stack as a NumPy array, given the address of its buffer on the host."""
        interface = {
            "version": 3,
            "data": (buffer + self.offset, False),
            "shape": self.shape,
            "strides": tuple(stride * self.dtype.itemsize for stride in self.strides),
            "typestr": self.dtype.str,
        }
        return np.asarray(types.SimpleNamespace(__array_interface__=interface))

    def permute(self, axes: Shape) -> "Stack":
        return self._replace(
            shape=tuple(self.shape[axis] for axis in axes),
            strides=tuple(self.strides[axis] for axis in axes),
        )

    def broadcast(self, shape: Shape) -> "Stack":
        strides = [0 if n == 1 else s for n, s in zip(self.shape, self.strides, strict=True)]
        return self._replace(shape=shape, strides=(0,) * (len(shape) - len(strides)) + (*strides,))

    def distinct(self) -> "Stack":
        """This stack without the repeats along its broadcast axes."""
        return self.part[tuple(slice(None if stride else 1) for stride in self.strides)]

    def merge(self, *counts: int) -> "Stack | None":
        """Makes one axis of each run of `counts[i]` axes, or None if a run has no one stride."""
        axes = iter(zip(self.shape, self.strides, strict=True))
        shape, strides = [], []
        for count in counts:
            run = [next(axes) for _ in range(count)]
            length, stride = 1, 1
            for n, step in reversed(run):
                if length == 1:
                    stride = step
                elif n != 1 and step != length * stride and self.size:
                    return None
                length *= n
            shape.append(length)
            strides.append(stride)
        return self._replace(shape=tuple(shape), strides=tuple(strides))


class _Slicer:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def __getitem__(self, index: slice | tuple[slice, ...]) -> Stack:
        stack = self._stack
        offset, shape, strides = stack.offset, list(stack.shape), list(stack.strides)
        for axis, cut in enumerate(index if isinstance(index, tuple) else (index,)):
            kept = range(shape[axis])[cut]
            offset += kept.start * strides[axis] * stack.dtype.itemsize
            shape[axis] = len(kept)
            strides[axis] *= kept.step
        return stack._replace(offset=offset, shape=tuple(shape), strides=tuple(strides))
