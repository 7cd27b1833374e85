"""Matrix products of stacks in any layout, through the device's gemm unless they are tiny."""

from solverbind.backends import backend_for
from solverbind.commands import CommandList, Stack
from solverbind.kernels import auxiliary, product


def multiply(
    commands: CommandList,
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
    if not commands.on_host and product.is_preferred(a, c):
        product.multiply(commands, a, b, c, (conjugate_a, conjugate_b), alpha, beta)
        return
    with commands.frame():
        (a, transa), (b, transb) = (
            _operand(commands, a, conjugate_a),
            _operand(commands, b, conjugate_b),
        )
        backend_for(commands.runtime.device).gemm(commands, a, b, c, transa, transb, alpha, beta)


def is_column_major(a: Stack) -> bool:
    batch_stride, row_stride, column_stride = a.strides
    columns_apart = a.columns == 1 or column_stride >= a.rows
    return batch_stride >= 0 and (a.rows == 1 or row_stride == 1) and columns_apart


def _operand(commands: CommandList, a: Stack, conjugate: bool) -> tuple[Stack, str]:
    """Returns a column-major operand for GEMM, and its `trans` letter.

    It copies `a` if BLAS cannot read its strides, or would have to conjugate without transposing.
    """
    conjugate &= a.dtype.kind == "c"
    if is_column_major(a) and not conjugate:
        return a, "N"
    if is_column_major(a.T):
        return a.T, "C" if conjugate else "T"
    copy = commands.column_major_scratch(a.shape, a.dtype)
    auxiliary.copy(commands, a, copy, conjugate=conjugate)
    return copy, "N"
