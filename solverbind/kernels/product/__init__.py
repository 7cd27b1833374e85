"""Products of matrices that are too small for the vendor's, which spends a block on each."""

from solverbind.kernels.moves.either_side import launch_pass
from solverbind.tape import Stack, Tape

MOST_TERM_BYTES = 8192  # in all of a member's sums: order 12 in float32, and 8 in complex128
LONGEST_SUM = 128  # one thread takes it alone


def suits(a: Stack, c: Stack) -> bool:
    terms = c.rows * c.columns * a.columns
    return a.columns <= LONGEST_SUM and 0 < terms * c.dtype.itemsize <= MOST_TERM_BYTES


def multiply(
    tape: Tape,
    a: Stack,
    b: Stack,
    c: Stack,
    conjugates: tuple[bool, bool],
    alpha: float,
    beta: float,
) -> None:
    arguments = (a, b, c, float(alpha), float(beta), c.rows, c.columns, a.columns, *conjugates)
    launch_pass(tape, "product/tiny_product.cu", c, arguments, c.rows * c.columns, {})
