"""Solutions and inverses of compact stacks of the smallest matrices: a thread takes a matrix."""

from solverbind.kernels.sizes import teams
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape, compact_strides

HELD_BYTES = 512  # of the matrix in a thread's registers
LARGEST = 8
THREADS = 64


def suits(a: Stack, b: Stack | None, x: Stack) -> bool:
    fits = a.rows <= LARGEST and a.rows**2 * a.dtype.itemsize <= HELD_BYTES
    compact = _is_compact(x) and (_is_compact(a) or _is_compact(a.T))
    return fits and compact and (b is None or b.columns == 1)


def solve(tape: Tape, a: Stack, b: Stack | None, x: Stack, report: Report) -> None:
    """A `b` of None is the identity."""
    modes = {"INVERT": b is None, "TRANSPOSED": not _is_compact(a)}
    tape.launch(
        kernel("lu/lu_tiny.cu", a.dtype, N=a.rows, THREADS=THREADS, **modes),
        *(Long(a.batch), a, b, x, report),
        **teams(a.batch, 1, (a.rows**2 | 1) * a.dtype.itemsize, THREADS),
    )


def _is_compact(a: Stack) -> bool:
    axes = zip(a.shape, a.strides, compact_strides(a.shape), strict=True)
    return all(length == 1 or stride == compact for length, stride, compact in axes)
