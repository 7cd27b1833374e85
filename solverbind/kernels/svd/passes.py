"""The small kernels between the factorizations that a large SVD is made of."""

from collections.abc import Sequence

from solverbind.commands import Argument, CommandList, DType, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div
from solverbind.kernels.source import kernel

THREADS = 256
NORM_THREADS = 1024

# x becomes x (a + b x²) / (1 + c x²).
HalleyStep = tuple[float, float, float]


def _launch(
    commands: CommandList,
    name: str,
    like: Stack,
    threads: int,
    *arguments: Argument,
    **constants: int | DType,
) -> None:
    source = kernel(f"svd/{name}.cu", like.dtype, THREADS=THREADS, **constants)
    commands.launch(source, *arguments, blocks=ceil_div(threads, THREADS), threads=THREADS)


def normalize(commands: CommandList, a: Stack, units: Stack) -> None:
    """Brings each member's norm just under 1. Its unit undoes that."""
    a = a if a.strides[2] == 1 else a.T
    commands.launch(
        kernel("svd/normalize.cu", a.dtype, THREADS=NORM_THREADS),
        *(a, a.rows, a.columns, units),
        blocks=a.batch,
        threads=NORM_THREADS,
        shared_bytes=NORM_THREADS // WARP * units.dtype.itemsize,
    )


def fill_noise(commands: CommandList, target: Stack) -> None:
    _launch(commands, "fill_noise", target, target.size, target, target.rows, target.columns)


def singular_values(
    commands: CommandList,
    eigenvalues: Stack,
    units: Stack | None,
    steps: Sequence[HalleyStep],
    s: Stack,
) -> None:
    weights = [weight for step in steps for weight in step]
    arguments = (Long(s.batch), s.rows, eigenvalues, units, s, *weights)
    _launch(
        commands,
        "singular_values",
        s,
        s.size,
        *arguments,
        STEPS=len(steps),
        Value=eigenvalues.dtype,
    )


def fold_spectrum(commands: CommandList, eigenvalues: Stack, s: Stack) -> None:
    _launch(commands, "fold_spectrum", s, s.size, Long(s.batch), s.rows, eigenvalues, s)


def match_signs(commands: CommandList, r: Stack, vh: Stack) -> None:
    batch, n, _ = vh.shape
    _launch(commands, "match_signs", vh, batch * n * WARP, Long(batch), n, r.diagonal, vh)
