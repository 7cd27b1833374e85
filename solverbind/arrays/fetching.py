"""Any array's values on the host, for checking results."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solverbind.arrays.base import BFLOAT16, View
from solverbind.arrays.ordering import ordered_with
from solverbind.runtime import open_device
from solverbind.runtime.transfer import Copy, receive


def to_numpy(view: View) -> NDArray[Any]:
    shape, strides, dtype, device = view.layout
    span, runtime, stream = view.span(), open_device(device), view.library.stream(device)
    memory = np.empty(len(span), np.uint8)
    with runtime, ordered_with(runtime, [view.stream], stream):
        receive(runtime, [Copy(memory.ctypes.data, span.start, len(span))], stream)
    steps = [stride * dtype.itemsize for stride in strides]
    array: NDArray[Any] = np.ndarray(shape, dtype, memory, view.pointer - span.start, steps)
    return (array.view(np.uint16).astype(np.uint32) << 16).view("f") if dtype == BFLOAT16 else array
