"""Two simulated AMD GPUs behind the ROCm C interface. README.md says how to use them."""

from simulator.builder import build
from simulator.controls import Counters, counters, fail_next, finish, last_error

__all__ = ["Counters", "build", "counters", "fail_next", "finish", "last_error"]
