"""Recording device work once, to replay it with next to no Python."""

from solverbind.commands.launch import InfoArray, Kernel, Long
from solverbind.commands.recording import CommandList
from solverbind.commands.replay import Replay
from solverbind.commands.stack import (
    DType,
    Shape,
    Stack,
    complex_type,
    contiguous_strides,
    real_type,
)

__all__ = [
    "CommandList",
    "DType",
    "InfoArray",
    "Kernel",
    "Long",
    "Replay",
    "Shape",
    "Stack",
    "complex_type",
    "contiguous_strides",
    "real_type",
]
