"""Products of matrices that are too small for the vendor's, which spends a block on each."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.auxiliary.passes import launch_pass

MAX_TERM_BYTES = 8192  # in all of a member's sums: order 12 in float32, and 8 in complex128
LONGEST_SUM = 128  # one thread takes it alone


def suits(a: Stack, c: Stack) -> bool:
    terms = c.rows * c.columns * a.columns
    return a.columns <= LONGEST_SUM and 0 < terms * c.dtype.itemsize <= MAX_TERM_BYTES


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
