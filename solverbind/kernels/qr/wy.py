"""The W of the WY form of Householder reflectors, from their products with each other."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.sizes import ceil_div
from solverbind.kernels.source import kernel

BLOCK = 64  # reflectors per panel. Their Vᴴ V fills 64 KB in the widest dtype.
THREADS, RUN = 128, 16


def form_w(commands: CommandList, v: Stack, taus: Stack, products: Stack, w: Stack) -> None:
    """Each panel V of BLOCK reflectors multiplies to I - W Vᴴ.

    `products` has the strict upper triangle of each panel's Vᴴ V, one below the other.
    """
    commands.launch(
        kernel("qr/form_wy.cu", v.dtype, WIDTH=BLOCK, RUN=RUN, THREADS=THREADS),
        *(v, v.rows, v.columns, taus, products, w),
        blocks=v.batch * ceil_div(v.columns, BLOCK) * ceil_div(v.rows, THREADS),
        threads=THREADS,
        shared_bytes=BLOCK**2 * v.dtype.itemsize,
    )
