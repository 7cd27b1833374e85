"""The stages of the route through global memory, each with a launch shape of its own."""

import numpy as np

from solverbind.kernels.eig import iteration
from solverbind.kernels.eig.shapes import line_bytes
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import Report, Stack, Tape, complex_type

QUAD = 4  # as in state.cuh
STATE_INTS = 4
PAIR_THREADS = 64
HESSENBERG_THREADS = 0
SPREAD_FROM = 512  # rows, from which a pass is worth a launch of its own
WARP_SUBSTITUTES_FROM = 200


class Stages:
    """The scratch that the stages share. `balanced` and `z` are None for values alone."""

    def __init__(self, tape: Tape, a: Stack, vectors: bool) -> None:
        batch, n, _ = a.shape
        self.tape, self.a, self.vectors = tape, a, vectors
        self.padded = round_up(n, QUAD)
        self.rows = (1 + vectors) * self.padded
        self.work = tape.column_major_scratch((batch, self.rows, self.padded), a.dtype)
        self.z = self.work.part[:, self.padded : self.padded + n, :n] if vectors else None
        self.balanced = tape.column_major_scratch(a.shape, a.dtype) if vectors else None
        self.values = tape.scratch((batch, n, 1), complex_type(a.dtype))
        self.lines = iteration.records(tape.scratch((batch, n, line_bytes(a.dtype)), np.int8), n)
        self.states = iteration.records(tape.scratch((batch, 1, STATE_INTS), np.int32), 1)

    def balance(self, report: Report) -> None:
        a = self.a
        threads = min(next_power_of_two(max(a.rows, 2 * WARP)), 512)
        self.tape.launch(
            kernel("eig/eig_balance.cu", a.dtype, THREADS=threads, VECTORS=self.vectors),
            *(a, a.rows, self.padded, self.work, self.balanced, self.lines, self.states, report),
            blocks=a.batch,
            threads=threads,
            shared_bytes=4 * WARP,
        )

    def reduce(self) -> None:
        tape, (batch, n, _), dtype = self.tape, self.a.shape, self.a.dtype
        tile = WARP * 16 // dtype.itemsize
        tiles = ceil_div(self.rows, tile)
        threads = HESSENBERG_THREADS or min(next_power_of_two(4 * WARP * tiles), 512)
        warps = threads // WARP
        blocks = max(tape.limits.multiprocessors // batch, 1) if n >= SPREAD_FROM else 1
        strips = min(max(blocks * warps // tiles, 1), 32)
        blocks = min(blocks, ceil_div(strips * tiles, warps))
        end = 2 * (n - 1)
        phases = [(0, end)] if blocks == 1 else [(phase, phase + 1) for phase in range(end)]
        with tape.frame():
            vectors = tape.scratch((batch, 5 + strips + ceil_div(n, tile), self.rows), dtype)
            for first, last in phases:
                sharing = blocks if first % 2 else 1
                tape.launch(
                    kernel("eig/eig_hessenberg.cu", dtype, THREADS=threads),
                    *(self.work, n, self.rows, vectors, strips, sharing, first, last),
                    blocks=batch * sharing,
                    threads=threads,
                    shared_bytes=(2 * warps + 1) * dtype.itemsize,
                )

    def iterate(self, spare: Stack | None) -> None:
        with self.tape.frame():
            iteration.iterate(self.tape, self.work, self.z, self.values, self.states, spare)

    def substitute(self, adjoint: Stack, x: Stack) -> Stack:
        """From the Schur form's adjoint, column-major. Fills and returns `x` or its transpose."""
        batch, n, _ = x.shape
        lanes = WARP if n >= WARP_SUBSTITUTES_FROM else 1
        self.tape.clear(x)
        self.tape.launch(
            kernel("eig/eig_substitute.cu", x.dtype, THREADS=PAIR_THREADS, LANES=lanes),
            *(adjoint, n, self.values, self.states, x),
            blocks=batch * ceil_div(n * lanes, PAIR_THREADS),
            threads=PAIR_THREADS,
        )
        return x if lanes == 1 else x.T

    def finish(self, y: Stack | None, w: Stack, v: Stack | None, report: Report) -> None:
        batch, n, _ = self.a.shape
        self.tape.launch(
            kernel("eig/eig_finish.cu", self.a.dtype, THREADS=PAIR_THREADS, VECTORS=self.vectors),
            *(y, n, self.lines, self.values, self.states, w, v, report),
            blocks=batch * ceil_div(n, PAIR_THREADS),
            threads=PAIR_THREADS,
        )
