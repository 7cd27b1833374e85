"""The QR iteration of the staged route: the eigenvalues of H, and Z from a log of the steps."""

from typing import NamedTuple

from solverbind.commands import CommandList, Kernel, Stack
from solverbind.kernels.eig import shapes
from solverbind.kernels.eig.shapes import DURATION, records
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

WARP_LARGEST = 96  # a warp a matrix

# Shifts cost the square of the bulges, and a sweep the rows, so longer trains need more rows.
# The keys are bulges.
TRAIN_FROM = {16: 641, 8: 145, 4: 0}
TRAIN_THREADS = {16: 512, 8: 256, 4: 96}
QUICKEST_THREADS = 160  # or more. They shorten the time where every block is resident at once

# A launch of the relay waits for any member that is choosing shifts, so few must share it.
RELAY_ROWS_A_MEMBER = 512
RELAY_TO = 320  # rows, below which one block is as fast
RELAY_THREADS = 13 * WARP  # in a window, eight warps take two bulges each
RELAY_LINES = 4 * WARP  # for a block: a warp a scheduler

ROW_THREADS = 128
ROW_DURATION = 64

# In units of n². The log is as long as the bound on scratch allows, and is filled and applied in
# as many rounds as the cap needs. Rounds after convergence return at once.
USUAL_STEPS = {"f": 1.1, "d": 1.4, "F": 0.9, "D": 1.1}
LOGGED_STEPS = {"f": 1.4, "c": 0.7}
MAX_STEPS = 14
SWEEPS_A_ROW = 4  # in the log: twice the usual number

# Z is made during the iteration while the shifts take longer: to this many rows, which are a thread
# each, and this many members for each multiprocessor. That is quicker, and needs almost no log.
AT_ONCE_LARGEST = TRAIN_THREADS[8] - WARP
AT_ONCE_MEMBERS = 3
SWEEPS_A_HALF = 48  # of that log


class Log(NamedTuple):
    """As the kernels take it."""

    steps: Stack | None
    step_room: int
    sweeps: Stack | None
    sweep_room: int


class Iteration:
    """`z` is None for values alone, which need no log and so one round."""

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
        self.most_steps = int(MAX_STEPS * self.n**2)
        self.group = 8 if h.dtype.itemsize < 16 else 4  # sweeps that registers can apply at once
        self.matrices = (h, values, states)

    def record(self) -> None:
        commands, n, dtype = self.commands, self.n, self.dtype
        shared_bytes = shapes.packed_bytes(n, dtype)
        if n <= WARP_LARGEST and shared_bytes <= commands.limits.shared_bytes:
            small = round_up(n, WARP)
            chase = kernel("eig/eig_iterate.cu", dtype, VECTORS=bool(self.z), SMALL=small)
            self._in_rounds(chase, WARP, shared_bytes, self._long_log())
            return
        bulges = self._bulges(n)
        threads, shared_bytes = self._threads(bulges), shapes.train_bytes(bulges, dtype)
        staged_bytes = (threads - WARP) * min(self.group, bulges) * shapes.step_bytes(dtype)
        fits = shared_bytes + staged_bytes <= commands.limits.shared_bytes
        few = self.batch <= AT_ONCE_MEMBERS * commands.limits.multiprocessors
        if self.z and n <= AT_ONCE_LARGEST and few and fits:
            self._at_once(bulges, threads, shared_bytes + staged_bytes)
            return
        log = self._long_log()
        if n >= RELAY_ROWS_A_MEMBER * self.batch:
            self._relay(log)
        chase = self._train_kernel("eig/eig_multishift.cu", bulges, threads)
        self._in_rounds(chase, threads, shared_bytes, log)

    def _log(self, step_room: int, sweep_room: int, parts: int = 1) -> Log:
        steps = records(self.commands, self.batch, parts * step_room, 2 * self.dtype.itemsize)
        sweeps = records(self.commands, self.batch, parts * sweep_room, shapes.SWEEP_BYTES)
        return Log(steps, step_room, sweeps, sweep_room)

    def _long_log(self) -> Log:
        if not self.z:
            return Log(None, self.most_steps, None, 0)
        return self._log(int(LOGGED_STEPS[self.dtype.kind] * self.n**2), SWEEPS_A_ROW * self.n)

    def _at_once(self, bulges: int, threads: int, shared_bytes: int) -> None:
        log = self._log(bulges * self.n, SWEEPS_A_HALF, parts=2)
        self.commands.launch(
            self._train_kernel("eig/eig_schur_vectors.cu", bulges, threads),
            *(*self.matrices, *log, self.z, self.n, self.most_steps),
            blocks=self.batch,
            threads=threads,
            shared_bytes=shared_bytes,
        )

    def _in_rounds(self, chase: Kernel, threads: int, shared_bytes: int, log: Log) -> None:
        for _ in range(ceil_div(self.most_steps, log.step_room)):
            self.commands.launch(
                *(chase, *self.matrices, *log),
                blocks=self.batch,
                threads=threads,
                shared_bytes=shared_bytes,
            )
            self._accumulate(log)

    def _bulges(self, rows: int) -> int:
        limit = self.commands.limits.shared_bytes
        return next(
            bulges
            for bulges, least in TRAIN_FROM.items()
            if rows >= least and shapes.train_bytes(bulges, self.dtype) <= limit
        )

    def _threads(self, bulges: int) -> int:
        more = max(TRAIN_THREADS[bulges], QUICKEST_THREADS)
        fit = self.batch <= self._resident(bulges, more) * self.commands.limits.multiprocessors
        return more if fit else TRAIN_THREADS[bulges]

    def _resident(self, bulges: int, threads: int) -> int:
        """Other blocks fill the time in which a warp chooses shifts, as far as registers allow."""
        return (768 if bulges == 4 and self.dtype.kind == "f" else 512) // threads

    def _train_kernel(self, path: str, bulges: int, threads: int) -> Kernel:
        resident = self._resident(bulges, threads)
        return kernel(
            path, self.dtype, VECTORS=bool(self.z), THREADS=threads, RESIDENT=resident,
            BULGES=bulges, GROUP=min(self.group, bulges), SMALL=WARP,
            TRAIN_BYTES=shapes.train_bytes(bulges, self.dtype),
            CONVOY_BYTES=shapes.convoy_bytes(bulges, self.dtype),
        )  # fmt: skip

    def _relay(self, log: Log) -> None:
        """As many launches as usually bring the block in hand down to RELAY_TO rows."""
        commands, n, bulges = self.commands, self.n, self._bulges(max(TRAIN_FROM.values()))
        blocks = 1 + ceil_div(n, RELAY_LINES)
        relay = self._train_kernel("eig/eig_relay.cu", bulges, RELAY_THREADS)
        convoys = records(commands, self.batch, 2, shapes.convoy_bytes(bulges, self.dtype))
        steps = int(USUAL_STEPS[self.dtype.char] * (n * n - RELAY_TO**2))
        rounds = ceil_div(steps, log.step_room)
        windows = ceil_div(steps, rounds * bulges * DURATION)
        longest_sweep = ceil_div(n + 3 * bulges, DURATION) + 2
        for _ in range(rounds):
            commands.clear(convoys)
            for may_start, count in ((True, windows), (False, longest_sweep)):
                for turn in (0, 1):
                    commands.launch(
                        *(relay, *self.matrices, *log, convoys, blocks, turn, may_start),
                        blocks=self.batch * blocks,
                        threads=RELAY_THREADS,
                        shared_bytes=shapes.train_bytes(bulges, self.dtype),
                    )
                commands.steps += commands.steps[-2:] * (count // 2)
            self._accumulate(log)

    def _accumulate(self, log: Log) -> None:
        if not self.z:
            return
        threads = min(next_power_of_two(max(self.n, WARP)), ROW_THREADS)
        shape = {"THREADS": threads, "GROUP": self.group, "DURATION": ROW_DURATION}
        self.commands.launch(
            kernel("eig/eig_accumulate.cu", self.dtype, **shape),
            *(self.z, self.n, self.states, log.steps, log.sweeps),
            blocks=self.batch * ceil_div(self.n, threads),
            threads=threads,
            shared_bytes=ROW_DURATION * self.group * shapes.step_bytes(self.dtype),
        )
