"""The libraries that trace or defer their arrays, and so make some calls themselves."""

import abc
from collections.abc import Sequence
from types import ModuleType
from typing import Any

import numpy as np

from solverbind.ops.operation import Array, Arrays
from solverbind.planning import Call


class Framework(abc.ABC):
    is_lazy = False  # Its arrays have no memory, though their values can be computed.

    @abc.abstractmethod
    def owns(self, array: Array) -> bool: ...

    @abc.abstractmethod
    def intercepts(self, array: Array) -> bool:
        """Whether a call on this array must go through the framework."""

    @abc.abstractmethod
    def outputs(self, call: Call[Any]) -> Arrays: ...

    def is_traced(self, array: Array) -> bool:
        """Whether the array's values cannot be read."""
        return False

    def namespace(self) -> ModuleType:
        """The module behind `xp` for this framework's arrays."""
        raise NotImplementedError

    def pack(self, call: Call[Any], outputs: Arrays) -> Any:
        traced = self.is_traced(outputs[0])
        return call.operation.pack_traced(outputs) if traced else call.operation.pack(outputs)


FRAMEWORKS: list[Framework] = []  # `solverbind.frameworks` fills this.


def find_framework(arrays: Sequence[Array]) -> Framework | None:
    for array in arrays:
        if type(array) is not np.ndarray and array is not None:
            for framework in FRAMEWORKS:
                if framework.intercepts(array):
                    return framework
    return None
