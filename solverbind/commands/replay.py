"""What differs from one run of a tape to the next."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from solverbind.commands.stack import Stack
from solverbind.runtime import ErrorFlag

# The operands' buffers come first, from slot 0.
WORKSPACE_SLOT = -2
FLAG_SLOT = -1


@dataclass(slots=True)
class Replay:
    runtime: Any  # a Gpu wherever a step launches
    stream: int
    flag: ErrorFlag
    buffers: list[int]  # an address for each slot
    handles: Any  # the vendor's handles, bound to the stream; None unless the tape needs them

    def address(self, stack: Stack) -> int:
        return self.buffers[stack.slot] + stack.offset

    def array(self, stack: Stack) -> NDArray[Any]:
        return stack.array(self.buffers[stack.slot])
