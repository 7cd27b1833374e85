"""The sizes at which one of our algorithms takes over from another."""

import functools
from dataclasses import dataclass, field

from solverbind.runtime import Gpu, Runtime

SLOW_DOUBLES = 16  # Data-centre cards have a slowdown of 2, and consumer cards of 32 or 64.


@dataclass
class Thresholds:
    """The defaults were measured on Hopper. A size is the largest that a route takes."""

    # LU by one block a matrix, rather than by panels and GEMM.
    lu_block_size: int = 512
    lu_block_size_few: int = 256  # for a batch that does not fill the GPU
    lu_block_size_complex128: int = 128  # Its narrow panels make many passes over the matrix.
    lu_block_panel_bytes: int = 2048  # of one column. A taller panel is faster on a cluster.
    # LU and QR by narrow blocks of columns. Beyond it, deeper GEMMs repay more launches.
    wide_block_size: int = 3072

    # QR by strips of columns in registers, by the bytes of one column.
    qr_strips_bytes_before_gemm: int = 2048  # With taller columns a strip is too narrow.
    qr_strips_bytes_before_tsqr: int = 4096  # With taller columns a panel of 32 no longer fits.
    # orgqr by strips, by the bytes of Q's diagonal. Beyond it, the vendor's GEMMs are faster.
    orgqr_strips_bytes: int = 8192

    # The unblocked tridiagonal reduction, for a batch with under four multiprocessors a member.
    unblocked_sytrd_size: int = 1024

    # cuSOLVER's syevd. On larger matrices it can pass our bound on scratch. It also fails, or
    # leaves the eigenvalues unsorted, where they lie in tight clusters.
    syevd_size: int = 512

    # The SVD by Jacobi on both factors. Beyond it, two QR factorizations cost less than rotating V.
    svd_one_kernel_size: int = 32
    # The SVD by Jacobi on R, by the dtype's character. Beyond it, an eigenproblem is faster.
    svd_jacobi_sizes: dict[str, int] = field(
        default_factory=lambda: {"f": 64, "d": 128, "F": 64, "D": 80}
    )
    svd_tall_ratio: int = 2  # From this ratio of rows to columns, the SVD is that of R.
    # Whether single precision takes the polar iteration, rather than a Gram matrix in double.
    svd_avoids_double: bool = False

    # On the CPU, Cholesky, LU and QR across members, rather than by LAPACK. With AVX2 on Zen 3,
    # `inv` is the first to draw level with LAPACK, at 96.
    interleaved_size: int = 80
    interleaved_size_few: int = 64  # for a batch that does not fill one vector


@functools.cache
def thresholds_for(runtime: Runtime) -> Thresholds:
    slow = isinstance(runtime, Gpu) and runtime.limits.double_slowdown >= SLOW_DOUBLES
    return Thresholds(svd_avoids_double=slow)
