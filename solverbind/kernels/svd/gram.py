"""The Gram matrix (herk) in double precision of a matrix in single, without a converted copy."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.sizes import ceil_div
from solverbind.kernels.source import kernel

THREADS, TILE_BYTES, DEPTH = 64, 512, 8


def gram(commands: CommandList, a: Stack, product: Stack) -> None:
    """Fills the lower tiles of (Aᴴ A)ᵀ, and any padding with zeros. `a` is row- or column-major."""
    tile = TILE_BYTES // product.dtype.itemsize
    side = ceil_div(product.rows, tile)
    tiles = side * (side + 1) // 2
    shape = {"THREADS": THREADS, "TILE": tile, "DEPTH": DEPTH, "ROW_MAJOR": a.strides[2] == 1}
    commands.launch(
        kernel("svd/gram.cu", product.dtype, Source=a.dtype, **shape),
        *(a, a.rows, a.columns, product, product.rows, tiles),
        blocks=a.batch * tiles,
        threads=THREADS,
        shared_bytes=2 * DEPTH * (TILE_BYTES + 16),
    )
