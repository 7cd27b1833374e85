"""The buffers of one run, and what a callback is given."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from solverbind.commands.stack import Stack

# The operands' buffers have the slots from 0.
BLAS_SLOT = -3  # holds the BLAS handle in place of an address
WORKSPACE_SLOT = -2
FLAG_SLOT = -1


@dataclass(slots=True)
class RunContext:
    runtime: Any
    stream: int
    buffers: list[int]  # the address for each slot
    handles: Any  # the vendor's library handles, set to the stream, if any command needs them

    def address(self, stack: Stack) -> int:
        return self.buffers[stack.slot] + stack.offset

    def array(self, stack: Stack) -> NDArray[Any]:
        return stack.array(self.buffers[stack.slot])
