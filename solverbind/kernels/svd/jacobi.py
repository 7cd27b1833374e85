"""One-sided Jacobi on a matrix that fits one block's registers."""

from solverbind.kernels.sizes import WARP, ceil_div
from solverbind.kernels.svd.layout import Layout, with_fewest_warps
from solverbind.tape import DType, Long, Report, Stack, Tape

WIDEST_ALONE = 4  # the most columns for which one thread has them all


def _layout(m: int, n: int, dtype: DType, both_factors: bool) -> Layout | None:
    columns = n if n <= WIDEST_ALONE else 2 * ceil_div(n, 2 * WARP)
    layout = with_fewest_warps(dtype, columns, m, n * both_factors)
    return layout and layout._replace(alone=columns == n)


def fits(m: int, n: int, dtype: DType, *, both_factors: bool) -> bool:
    return _layout(m, n, dtype, both_factors) is not None


def jacobi(
    tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    """The thin SVD of a tall or square matrix that `fits`. `vh`, or both factors, may be None."""
    batch, m, n = a.shape
    layout = _layout(m, n, a.dtype, bool(vh))
    assert layout is not None
    lanes = ceil_div(n, layout.columns)
    arguments = (Long(batch), a, m, n, lanes, u, s, vh, report)
    layout.launch(tape, "svd/jacobi.cu", *arguments, blocks=ceil_div(batch, WARP // lanes))
