"""Checks a Handle routine's arrays, and turns them into stacks, before a vendor sees a pointer."""

import math

import numpy as np
from numpy.typing import DTypeLike

from solverbind.arrays import Layout
from solverbind.commands import Stack, contiguous_strides
from solverbind.runtime import Device

MAX_COUNT = 2**31 - 1  # the vendors' sizes and offsets are 32-bit


class Operands:
    """The arrays of one call to a routine, by name.

    The array `a` sets the dtype and the batch shape. A layout of None marks an omitted array.
    """

    def __init__(self, routine: str, device: Device, layouts: dict[str, Layout | None]) -> None:
        self._routine, self._layouts = routine, layouts
        self.written: dict[str, Stack] = {}
        for name, layout in layouts.items():
            if layout and layout.device != device:
                raise self.refusal(f"{name} is on {layout.device}, but the handle is on {device}")
        first = layouts["a"]
        if first is None or len(first.shape) < 2:
            raise self.refusal(f"a must have two or more axes, not {first and first.shape}")
        if first.dtype not in map(np.dtype, "fdFD"):
            raise TypeError(
                f"{routine}: a must be float32, float64, complex64 or complex128, not {first.dtype}"
            )
        self.dtype, self._batch_shape = first.dtype, first.shape[:-2]

    def refusal(self, reason: str) -> ValueError:
        return ValueError(f"{self._routine}: {reason}")

    def given(self, name: str) -> Layout | None:
        return self._layouts.get(name)

    def choice(self, name: str, value: str, allowed: str) -> str:
        if value not in tuple(allowed):
            raise self.refusal(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
        return value

    def transposition(self, name: str, value: str) -> str:
        """For real matrices, "C" is "T"."""
        self.choice(name, value, "NTC")
        return "T" if value == "C" and self.dtype.kind != "c" else value

    def matrix(
        self,
        name: str,
        rows: int | None = None,
        columns: int | None = None,
        *,
        written: bool = True,
    ) -> Stack:
        if self.given(name) is None:
            raise self.refusal(f"{name} must be an array")
        stack = self._stack(name, (rows, columns), self.dtype, written)
        batch, m, n = stack.shape
        batch_stride, row_stride, leading = stack.strides
        if not stack.size:
            return stack
        if (m > 1 and row_stride != 1) or (n > 1 and leading < m):
            raise self.refusal(
                f"{name} must be column-major in its last two axes, "
                f"but their strides are {(row_stride, leading)} entries"
            )
        extent = (n - 1) * leading + m
        if batch > 1 and batch_stride < (extent if written else 0):
            raise self.refusal(f"the members of {name} overlap or run backwards")
        if max(batch, extent) > MAX_COUNT:
            raise self.refusal(f"{name} has over {MAX_COUNT} members, or entries in a member")
        return stack._replace(strides=(batch_stride if batch > 1 else extent, 1, leading))

    def square(self, name: str, *, written: bool = True) -> Stack:
        return self.matrix(name, columns=self.matrix(name, written=False).rows, written=written)

    def vector(
        self, name: str, length: int | None, dtype: DTypeLike, *, written: bool = True
    ) -> Stack:
        return self._contiguous(name, (length,), dtype, written)

    def info(self) -> Stack:
        return self._contiguous("info", (), np.int32, True)

    def _contiguous(
        self, name: str, core: tuple[int | None, ...], dtype: DTypeLike, written: bool
    ) -> Stack:
        layout = self.given(name)
        if layout is None:  # in a workspace query, which touches no memory
            shape = (math.prod(self._batch_shape), (*core, 1)[0] or 0, 1)
            return Stack(0, 0, shape, contiguous_strides(shape), np.dtype(dtype))
        stack = self._stack(name, core, dtype, written)
        if not layout.is_contiguous:
            raise self.refusal(
                f"{name} must be contiguous, but has strides {layout.strides}, in entries"
            )
        return stack._replace(strides=contiguous_strides(stack.shape))

    def _stack(
        self, name: str, core: tuple[int | None, ...], dtype: DTypeLike, written: bool
    ) -> Stack:
        layout = self._layouts[name]
        assert layout is not None
        if layout.dtype != dtype:
            raise TypeError(
                f"{self._routine}: {name} must be {np.dtype(dtype)}, not {layout.dtype}"
            )
        wanted = (*self._batch_shape, *core)
        if len(wanted) != len(layout.shape) or any(
            length not in (None, found) for length, found in zip(wanted, layout.shape, strict=True)
        ):
            shown = str(wanted).replace("None", "any")
            raise self.refusal(f"{name} must have shape {shown}, not {layout.shape}")
        slot = list(self._layouts).index(name)
        stack = layout.stack(slot).merge(len(self._batch_shape), len(core) > 0, len(core) > 1)
        if stack is None:
            raise self.refusal(f"the batch axes of {name} must have one stride between members")
        if written:
            self.written[name] = stack
        return stack
