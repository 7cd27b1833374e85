"""Device work as data: it is recorded once, and replayed with next to no Python."""

from solverbind.commands.arguments import Argument, InfoArray, Long
from solverbind.commands.command_list import ALIGNMENT, CommandList
from solverbind.commands.context import RunContext
from solverbind.commands.stack import (
    DType,
    Shape,
    Stack,
    complex_type,
    contiguous_strides,
    real_type,
)
from solverbind.commands.types import Kernel

__all__ = [
    "ALIGNMENT",
    "Argument",
    "CommandList",
    "DType",
    "InfoArray",
    "Kernel",
    "Long",
    "RunContext",
    "Shape",
    "Stack",
    "complex_type",
    "contiguous_strides",
    "real_type",
]
