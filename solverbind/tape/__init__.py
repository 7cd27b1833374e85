"""Recording device work once, to replay it with next to no Python."""

from solverbind.tape.launch import Kernel, Long, Report
from solverbind.tape.recording import Tape
from solverbind.tape.replay import Replay
from solverbind.tape.stack import DType, Shape, Stack, compact_strides, complex_type, real_type

__all__ = [
    "DType",
    "Kernel",
    "Long",
    "Replay",
    "Report",
    "Shape",
    "Stack",
    "Tape",
    "compact_strides",
    "complex_type",
    "real_type",
]
