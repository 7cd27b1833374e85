"""An array as the layers above see it, and what they need of the library it came from."""

import abc
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from solverbind.commands import DType, Shape, Stack, contiguous_strides
from solverbind.runtime import Device

BFLOAT16 = np.dtype("V2")  # NumPy has no such type

Forms = tuple[tuple[Shape, DType], ...]


class Layout(NamedTuple):
    """All that a plan depends on."""

    shape: Shape
    strides: Shape  # in elements
    dtype: DType
    device: Device

    @classmethod
    def from_bytes(
        cls, shape: Sequence[int], strides: Sequence[int] | None, dtype: DType, device: Device
    ) -> "Layout":
        """From strides in bytes, or None for a contiguous row-major array."""
        shape = tuple(map(operator.index, shape))
        if strides is None:
            return cls(shape, contiguous_strides(shape), dtype, device)
        if any(stride % dtype.itemsize for n, stride in zip(shape, strides, strict=True) if n > 1):
            raise ValueError(f"strides {tuple(strides)} are not whole {dtype} entries: pass a copy")
        return cls(shape, tuple(int(stride) // dtype.itemsize for stride in strides), dtype, device)

    @property
    def is_contiguous(self) -> bool:
        axes = zip(self.shape, self.strides, contiguous_strides(self.shape), strict=True)
        return 0 in self.shape or all(n == 1 or found == wanted for n, found, wanted in axes)

    def span(self) -> range:
        """The offsets from its first byte to its last, which may start below zero."""
        size = self.dtype.itemsize
        reaches = [(n - 1) * step * size for n, step in zip(self.shape, self.strides, strict=True)]
        start = sum(reach for reach in reaches if reach < 0)
        return range(start, start + (0 not in self.shape) * (sum(map(abs, reaches)) + size))

    def stack(self, slot: int) -> Stack:
        return Stack(slot, 0, self.shape, self.strides, self.dtype)


@dataclass(slots=True)
class View:
    pointer: int
    layout: Layout
    library: "Library"
    owner: object  # keeps the memory alive
    writable: bool = True  # False as well where the memory is a copy of the caller's
    on_loan: bool = False  # its library knows nothing of our stream, and could reuse it at once
    stream: int | None = None  # its producer's, where that is not its library's

    def overlaps(self, other: "View") -> bool:
        ours, theirs = self.span(), other.span()
        return max(ours.start, theirs.start) < min(ours.stop, theirs.stop)

    def span(self) -> range:
        """The addresses from its first byte to its last."""
        offsets = self.layout.span()
        return range(self.pointer + offsets.start, self.pointer + offsets.stop)


class Library(abc.ABC):
    """Makes results of one kind. The device is current whenever it is asked for memory, which
    is ordered on the library's own stream.
    """

    borrows = False  # its arrays may be on loan
    ends_loans = False  # a loan must have ended by the time that the call returns

    def stream(self, device: Device) -> int:
        return 0

    @abc.abstractmethod
    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        """Allocates a contiguous row-major array. Returns it for `publish`, with its address."""

    def empty_all(self, forms: Forms, device: Device, addresses: list[int]) -> list[Any]:
        """As `empty` for each shape and dtype. The addresses are appended to the list."""
        arrays = []
        for shape, dtype in forms:
            array, address = self.empty(shape, dtype, device)
            arrays.append(array)
            addresses.append(address)
        return arrays

    def scratch(self, size: int, device: Device, stream: int) -> tuple[object, int]:
        return self.empty((size,), np.dtype(np.uint8), device)

    def mark_written(self, array: Any) -> None:  # noqa: B027
        """Tells the library that one of its arrays is overwritten through its address."""

    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        """The caller's kind of array for each one from `empty`, once its work is queued."""
        return results
