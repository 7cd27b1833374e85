"""Launches jacobi.cu, in which one thread diagonalizes a tiny matrix."""

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.sizes import team_shape
from solverbind.kernels.source import kernel

# The matrix and its vectors must fit in a thread's registers.
MAX_ORDER = {"float32": 8, "float64": 8, "complex64": 6, "complex128": 4}
THREADS = 64


def rotate(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    staged_bytes = (a.rows**2 | 1) * a.dtype.itemsize if v else 0
    source = kernel("eigh/jacobi.cu", a.dtype, N=a.rows, VECTORS=bool(v), THREADS=THREADS)
    shape = team_shape(1, staged_bytes, THREADS)
    commands.launch_batch(source, a.batch, a, w, v, info, **shape)
