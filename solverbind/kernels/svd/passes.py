"""The small kernels that run between the factorizations of a large SVD."""

from collections.abc import Sequence

from solverbind.commands import Argument, CommandList, DType, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div
from solverbind.kernels.source import kernel

THREADS = 256
NORM_THREADS = 1024

# The weights (a, b, c) of a step that takes x to x (a + b x²) / (1 + c x²).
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


def normalize(commands: CommandList, a: Stack, scales: Stack) -> None:
    """Scales each member to a Frobenius norm just under 1. Multiplying by `scales` undoes that."""
    a = a if a.strides[2] == 1 else a.T
    commands.launch(
        kernel("svd/normalize.cu", a.dtype, THREADS=NORM_THREADS),
        *(a, a.rows, a.columns, scales),
        blocks=a.batch,
        threads=NORM_THREADS,
        shared_bytes=NORM_THREADS // WARP * scales.dtype.itemsize,
    )


def fill_noise(commands: CommandList, target: Stack) -> None:
    _launch(commands, "fill_noise", target, target.size, target, target.rows, target.columns)


def singular_values(
    commands: CommandList,
    eigenvalues: Stack,
    scales: Stack | None,
    steps: Sequence[HalleyStep],
    s: Stack,
) -> None:
    """Finds each s from the eigenvalue s f(s), where f is these steps, and undoes `normalize`."""
    weights = [weight for step in steps for weight in step]
    arguments = (Long(s.batch), s.rows, eigenvalues, scales, s, *weights)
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
    """Takes the singular values s, descending, from the ascending eigenvalues ±s."""
    _launch(commands, "fold_spectrum", s, s.size, Long(s.batch), s.rows, eigenvalues, s)


def match_signs(commands: CommandList, r: Stack, vh: Stack) -> None:
    """Negates the rows of `vh` for which the diagonal of `r` is negative."""
    batch, n, _ = vh.shape
    _launch(commands, "match_signs", vh, batch * n * WARP, Long(batch), n, r.diagonal, vh)
