"""gesv and inverses for contiguous stacks of the smallest matrices. A thread takes a matrix."""

from solverbind.commands import CommandList, InfoArray, Stack, contiguous_strides
from solverbind.kernels.sizes import team_shape
from solverbind.kernels.source import kernel

REGISTER_BYTES = 512  # the largest matrix that one thread holds in registers
MAX_ORDER = 8
THREADS = 64


def can_solve(a: Stack, b: Stack | None, x: Stack) -> bool:
    fits = a.rows <= MAX_ORDER and a.rows**2 * a.dtype.itemsize <= REGISTER_BYTES
    contiguous = _is_contiguous(x) and (_is_contiguous(a) or _is_contiguous(a.T))
    return fits and contiguous and (b is None or b.columns == 1)


def solve(
    commands: CommandList,
    a: Stack,
    b: Stack | None,
    x: Stack,
    lapack_info: Stack | None,
    info: InfoArray,
) -> None:
    """Solves a x = b. A `b` of None is the identity."""
    modes = {"INVERT": b is None, "TRANSPOSED": not _is_contiguous(a)}
    commands.launch_batch(
        kernel("lu/lu_tiny.cu", a.dtype, N=a.rows, THREADS=THREADS, **modes),
        *(a.batch, a, b, x, lapack_info, info),
        **team_shape(1, (a.rows**2 | 1) * a.dtype.itemsize, THREADS),
    )


def _is_contiguous(a: Stack) -> bool:
    axes = zip(a.shape, a.strides, contiguous_strides(a.shape), strict=True)
    return all(length == 1 or stride == expected for length, stride, expected in axes)
