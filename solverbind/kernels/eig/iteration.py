"""The QR iteration of the staged route (hseqr): the eigenvalues of H, and its Schur vectors Z.

A step moves one bulge down one row. Its reflector is stored, and applied to Z later.
"""

from typing import NamedTuple

from solverbind.commands import CommandList, Kernel, Stack
from solverbind.kernels.eig import shapes
from solverbind.kernels.eig.shapes import WINDOW_STEPS, struct_scratch
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

MAX_WARP_ROWS = 96  # Up to this order, one warp iterates on a matrix.

# The keys are the number of bulges in a chain. The cost of the shifts grows as its square, and that
# of a sweep with the rows, so longer chains need more rows.
MIN_CHAIN_ROWS = {16: 641, 8: 145, 4: 0}
CHAIN_THREADS = {16: 512, 8: 256, 4: 96}
# Blocks get at least this many threads if they are still all resident at once, which is faster.
LOW_LATENCY_THREADS = 160

# A multi-block launch waits for any member that is choosing shifts, so the batch must be short.
MULTIBLOCK_ROWS_PER_MEMBER = 512
MIN_MULTIBLOCK_ROWS = 320  # On a smaller active block, one thread block is as fast.
# With 16 bulges, window.cuh has one warp move them, four update the 3x3 blocks that couple them,
# and eight apply two bulges each to the window's other rows and columns.
MULTIBLOCK_THREADS = 13 * WARP
MULTIBLOCK_LINES = 4 * WARP  # rows and columns per block: one warp per scheduler

ROW_THREADS = 128
ROW_WINDOW_STEPS = 64

# These count steps in units of n². The reflector store is as large as the bound on scratch allows.
# It is filled and applied in as many rounds as MAX_STEPS needs, and rounds after convergence return
# at once.
USUAL_STEPS = {"f": 1.1, "d": 1.4, "F": 0.9, "D": 1.1}
STORED_STEPS = {"f": 1.4, "c": 0.7}
MAX_STEPS = 14
SWEEPS_PER_ROW = 4  # The store holds twice the usual number of sweeps.

# Up to these numbers of rows and of members per multiprocessor, choosing shifts takes longer than
# updating Z. So one warp chooses them while the others update Z, with one thread per row. That is
# faster, and needs only a tiny reflector store.
MAX_OVERLAPPED_ROWS = CHAIN_THREADS[8] - WARP
MAX_OVERLAPPED_MEMBERS = 3
SWEEPS_PER_HALF = 48  # in each half of that route's double-buffered store


class ReflectorStore(NamedTuple):
    """The kernels' arguments for the stored reflectors, with their capacities per member."""

    steps: Stack | None
    step_capacity: int
    sweeps: Stack | None
    sweep_capacity: int


class QrIteration:
    """Records the iteration. With no `z`, it stores no reflectors and so takes one round."""

    def __init__(
        self,
        commands: CommandList,
        h: Stack,
        z: Stack | None,
        values: Stack,
        states: Stack,
    ) -> None:
        self.commands, self.z, self.states = commands, z, states
        self.batch, self.n, self.dtype = h.batch, values.rows, h.dtype
        self.max_steps = int(MAX_STEPS * self.n**2)
        self.group = 8 if h.dtype.itemsize < 16 else 4  # sweeps applied together in registers
        self.matrices = (h, values, states)

    def record(self) -> None:
        commands, n, dtype = self.commands, self.n, self.dtype
        shared_bytes = shapes.packed_bytes(n, dtype)
        if n <= MAX_WARP_ROWS and shared_bytes <= commands.limits.shared_bytes:
            max_rows = round_up(n, WARP)
            chase = kernel(
                "eig/eig_iterate.cu", dtype, VECTORS=bool(self.z), MAX_SMALL_ROWS=max_rows
            )
            self._in_rounds(chase, WARP, shared_bytes, self._full_store())
            return
        bulges = self._bulges(n)
        threads, shared_bytes = self._threads(bulges), shapes.chain_bytes(bulges, dtype)
        staged_bytes = (threads - WARP) * min(self.group, bulges) * shapes.reflector3_bytes(dtype)
        fits = shared_bytes + staged_bytes <= commands.limits.shared_bytes
        few = self.batch <= MAX_OVERLAPPED_MEMBERS * commands.limits.multiprocessors
        if self.z and n <= MAX_OVERLAPPED_ROWS and few and fits:
            self._overlapped(bulges, threads, shared_bytes + staged_bytes)
            return
        store = self._full_store()
        if n >= MULTIBLOCK_ROWS_PER_MEMBER * self.batch:
            self._multiblock_sweeps(store)
        chase = self._chain_kernel("eig/eig_multishift.cu", bulges, threads)
        self._in_rounds(chase, threads, shared_bytes, store)

    def _allocate_store(
        self, step_capacity: int, sweep_capacity: int, parts: int = 1
    ) -> ReflectorStore:
        commands, batch = self.commands, self.batch
        steps = struct_scratch(commands, batch, parts * step_capacity, 2 * self.dtype.itemsize)
        sweeps = struct_scratch(commands, batch, parts * sweep_capacity, shapes.SWEEP_BYTES)
        return ReflectorStore(steps, step_capacity, sweeps, sweep_capacity)

    def _full_store(self) -> ReflectorStore:
        if not self.z:
            return ReflectorStore(None, self.max_steps, None, 0)
        return self._allocate_store(
            int(STORED_STEPS[self.dtype.kind] * self.n**2), SWEEPS_PER_ROW * self.n
        )

    def _overlapped(self, bulges: int, threads: int, shared_bytes: int) -> None:
        store = self._allocate_store(bulges * self.n, SWEEPS_PER_HALF, parts=2)
        self.commands.launch(
            self._chain_kernel("eig/eig_schur_vectors.cu", bulges, threads),
            *(*self.matrices, *store, self.z, self.n, self.max_steps),
            blocks=self.batch,
            threads=threads,
            shared_bytes=shared_bytes,
        )

    def _in_rounds(
        self, chase: Kernel, threads: int, shared_bytes: int, store: ReflectorStore
    ) -> None:
        for _ in range(ceil_div(self.max_steps, store.step_capacity)):
            self.commands.launch(
                *(chase, *self.matrices, *store),
                blocks=self.batch,
                threads=threads,
                shared_bytes=shared_bytes,
            )
            self._accumulate(store)

    def _bulges(self, rows: int) -> int:
        limit = self.commands.limits.shared_bytes
        return next(
            bulges
            for bulges, min_rows in MIN_CHAIN_ROWS.items()
            if rows >= min_rows and shapes.chain_bytes(bulges, self.dtype) <= limit
        )

    def _threads(self, bulges: int) -> int:
        more = max(CHAIN_THREADS[bulges], LOW_LATENCY_THREADS)
        fit = self.batch <= self._occupancy(bulges, more) * self.commands.limits.multiprocessors
        return more if fit else CHAIN_THREADS[bulges]

    def _occupancy(self, bulges: int, threads: int) -> int:
        """The blocks per multiprocessor to compile for: as many as the registers allow.

        While one warp of a block chooses shifts, the other blocks keep the multiprocessor busy.
        """
        return (768 if bulges == 4 and self.dtype.kind == "f" else 512) // threads

    def _chain_kernel(self, path: str, bulges: int, threads: int) -> Kernel:
        occupancy = self._occupancy(bulges, threads)
        return kernel(
            path, self.dtype, VECTORS=bool(self.z), THREADS=threads, OCCUPANCY=occupancy,
            BULGES=bulges, GROUP=min(self.group, bulges), MAX_SMALL_ROWS=WARP,
            CHAIN_BYTES=shapes.chain_bytes(bulges, self.dtype),
            CHAIN_STATE_BYTES=shapes.chain_state_bytes(bulges, self.dtype),
        )  # fmt: skip

    def _multiblock_sweeps(self, store: ReflectorStore) -> None:
        """Records as many launches as usually shrink the active block to MIN_MULTIBLOCK_ROWS."""
        commands, n, bulges = self.commands, self.n, self._bulges(max(MIN_CHAIN_ROWS.values()))
        blocks = 1 + ceil_div(n, MULTIBLOCK_LINES)
        sweep = self._chain_kernel("eig/eig_multiblock_sweep.cu", bulges, MULTIBLOCK_THREADS)
        chain_states = struct_scratch(
            commands, self.batch, 2, shapes.chain_state_bytes(bulges, self.dtype)
        )
        steps = int(USUAL_STEPS[self.dtype.char] * (n * n - MIN_MULTIBLOCK_ROWS**2))
        rounds = ceil_div(steps, store.step_capacity)
        windows = ceil_div(steps, rounds * bulges * WINDOW_STEPS)
        longest_sweep = ceil_div(n + 3 * bulges, WINDOW_STEPS) + 2
        for _ in range(rounds):
            commands.clear(chain_states)
            for may_start, count in ((True, windows), (False, longest_sweep)):
                for parity in (0, 1):
                    commands.launch(
                        *(sweep, *self.matrices, *store, chain_states, blocks, parity, may_start),
                        blocks=self.batch * blocks,
                        threads=MULTIBLOCK_THREADS,
                        shared_bytes=shapes.chain_bytes(bulges, self.dtype),
                    )
                commands.steps += commands.steps[-2:] * (count // 2)
            self._accumulate(store)

    def _accumulate(self, store: ReflectorStore) -> None:
        if not self.z:
            return
        threads = min(next_power_of_two(max(self.n, WARP)), ROW_THREADS)
        shape = {"THREADS": threads, "GROUP": self.group, "WINDOW_STEPS": ROW_WINDOW_STEPS}
        self.commands.launch(
            kernel("eig/eig_accumulate.cu", self.dtype, **shape),
            *(self.z, self.n, self.states, store.steps, store.sweeps),
            blocks=self.batch * ceil_div(self.n, threads),
            threads=threads,
            shared_bytes=ROW_WINDOW_STEPS * self.group * shapes.reflector3_bytes(self.dtype),
        )
