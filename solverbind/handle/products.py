"""Matrix products of stacks in any layout, through the device's gemm unless they are tiny."""

from solverbind.handle.base import routines
from solverbind.kernels import moves, product
from solverbind.tape import Stack, Tape


def multiply(
    tape: Tape,
    a: Stack,
    b: Stack,
    c: Stack,
    *,
    conjugate_a: bool = False,
    conjugate_b: bool = False,
    alpha: float = 1,
    beta: float = 0,
) -> None:
    """c = alpha a b + beta c, where `c` is row- or column-major. `a.T`, conjugated, is aᴴ."""
    if not is_column_major(c):
        a, b, c, conjugate_a, conjugate_b = b.T, a.T, c.T, conjugate_b, conjugate_a
    assert is_column_major(c)
    if not tape.on_host and product.suits(a, c):
        product.multiply(tape, a, b, c, (conjugate_a, conjugate_b), alpha, beta)
        return
    with tape.frame():
        (a, transa), (b, transb) = _operand(tape, a, conjugate_a), _operand(tape, b, conjugate_b)
        routines(tape.runtime.device).gemm(tape, a, b, c, transa, transb, alpha, beta)


def is_column_major(a: Stack) -> bool:
    batch_stride, row_stride, column_stride = a.strides
    columns_apart = a.columns == 1 or column_stride >= a.rows
    return batch_stride >= 0 and (a.rows == 1 or row_stride == 1) and columns_apart


def _operand(tape: Tape, a: Stack, conjugate: bool) -> tuple[Stack, str]:
    """BLAS conjugates only what it transposes, and takes no other strides. The rest is copied."""
    conjugate &= a.dtype.kind == "c"
    if is_column_major(a) and not conjugate:
        return a, "N"
    if is_column_major(a.T):
        return a.T, "C" if conjugate else "T"
    copy = tape.column_major_scratch(a.shape, a.dtype)
    moves.copy(tape, a, copy, conjugate=conjugate)
    return copy, "N"
