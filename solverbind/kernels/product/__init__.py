"""GEMM for matrices that are too small for the vendor's, which spends a block on each."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.auxiliary.passes import launch_pass

# The limit on m n k times the item size: order 12 in float32, and 8 in complex128.
MAX_TERM_BYTES = 8192
MAX_INNER = 128  # One thread computes a whole inner product.


def is_preferred(a: Stack, c: Stack) -> bool:
    """Whether the product c = a b is small enough for this kernel to beat the vendor's."""
    terms = c.rows * c.columns * a.columns
    return a.columns <= MAX_INNER and 0 < terms * c.dtype.itemsize <= MAX_TERM_BYTES


def multiply(
    commands: CommandList,
    a: Stack,
    b: Stack,
    c: Stack,
    conjugates: tuple[bool, bool],
    alpha: float,
    beta: float,
) -> None:
    arguments = (a, b, c, float(alpha), float(beta), c.rows, c.columns, a.columns, *conjugates)
    launch_pass(commands, "product/tiny_product.cu", c, arguments, c.rows * c.columns, {})
