"""The staged route: the steps of geev in global memory, each with a launch shape of its own."""

from solverbind.commands import CommandList, InfoArray, Stack, complex_type
from solverbind.kernels.eig.iteration import QrIteration
from solverbind.kernels.eig.reduction import reduce_trailing, reflect_rows
from solverbind.kernels.eig.shapes import (
    BALANCE_ENTRY_BYTES,
    EXTRA_ROWS,
    QUAD,
    STATE_BYTES,
    struct_scratch,
)
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

PAIR_THREADS = 64
MIN_WARP_SUBSTITUTION_ROWS = 200  # From this order, a vector's sums are long enough to share.


class EigStages:
    """Records the stages, and owns the scratch that they share. `z` is None for values alone."""

    def __init__(self, commands: CommandList, a: Stack, vectors: bool) -> None:
        batch, n, _ = a.shape
        self.commands, self.a, self.vectors = commands, a, vectors
        padded = round_up(n, QUAD)
        self.h = commands.column_major_scratch((batch, padded + EXTRA_ROWS, padded), a.dtype)
        self.z = None
        if vectors:
            self.z = commands.column_major_scratch((batch, padded, padded), a.dtype).part[:, :n, :n]
        self.values = commands.scratch((batch, n, 1), complex_type(a.dtype))
        self.balance = struct_scratch(commands, batch, n, BALANCE_ENTRY_BYTES)
        self.states = struct_scratch(commands, batch, 1, STATE_BYTES)

    def find_values(self, balanced: Stack | None, info: InfoArray) -> None:
        """Finds the eigenvalues and, if vectors are wanted, the balanced matrix and its Z."""
        commands, a = self.commands, self.a
        threads = min(next_power_of_two(max(a.rows, 2 * WARP)), 512)
        commands.launch(
            kernel("eig/eig_balance.cu", a.dtype, THREADS=threads, VECTORS=self.vectors),
            *(a, a.rows, self.h, balanced, self.balance, self.states, info),
            blocks=a.batch,
            threads=threads,
            shared_bytes=8 * WARP,
        )
        with commands.frame():
            reduce_trailing(commands, self.h, a.rows)
        reflect_rows(commands, self.h, self.z, a.rows)
        with commands.frame():
            QrIteration(commands, self.h, self.z, self.values, self.states).record()

    def substitute(self, adjoint: Stack, x: Stack) -> Stack:
        """Finds the eigenvectors of the Schur form (trevc) from its column-major adjoint.

        They fill `x` or its transpose, whichever is returned.
        """
        batch, n, _ = x.shape
        lanes = WARP if n >= MIN_WARP_SUBSTITUTION_ROWS else 1
        self.commands.clear(x)
        self.commands.launch(
            kernel("eig/eig_substitute.cu", x.dtype, THREADS=PAIR_THREADS, LANES=lanes),
            *(adjoint, n, self.values, self.states, x),
            blocks=batch * ceil_div(n * lanes, PAIR_THREADS),
            threads=PAIR_THREADS,
        )
        return x if lanes == 1 else x.T

    def finish(self, y: Stack | None, w: Stack, v: Stack | None, info: InfoArray) -> None:
        batch, n, _ = self.a.shape
        self.commands.launch(
            kernel("eig/eig_finish.cu", self.a.dtype, THREADS=PAIR_THREADS, VECTORS=self.vectors),
            *(y, n, self.balance, self.values, self.states, w, v, info),
            blocks=batch * ceil_div(n, PAIR_THREADS),
            threads=PAIR_THREADS,
        )
