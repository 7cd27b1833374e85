"""The QR iteration of the staged route: the eigenvalues of H, and Z from a log of the steps."""

from solverbind.kernels.eig import shapes
from solverbind.kernels.eig.shapes import DURATION, records
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import Kernel, Stack, Tape

WARP_LARGEST = 96  # a warp a matrix
BULGES = 0
SMALL = WARP  # a block of so many rows is finished by one warp
THREADS = 0
RESIDENT = 1
GROUP = 8

RELAY_FROM = 768  # rows, from which a window is worth a launch of its own
RELAY_TO = 320
RELAY_BLOCKS = 4  # the fewest for a matrix that repay those launches
RELAY_LINES = 4 * WARP  # for a block: a warp a scheduler

ROW_THREADS = 128
ROW_DURATION = 64

# A Gaussian matrix takes up to about 1.3 n² steps in 2n sweeps, or fewer if it is complex. The log
# is as long as the bound on scratch allows, and is filled in as many rounds as the cap needs.
USUAL_STEPS = {"f": 1.1, "d": 1.4, "F": 0.9, "D": 1.1}
LOGGED_STEPS = {"f": 1.4, "c": 0.7}
MOST_STEPS = 14
SWEEPS_A_ROW = 4


class Iteration:
    """`z` is None for values alone, which need no log and so one round."""

    def __init__(self, tape: Tape, h: Stack, z: Stack | None, values: Stack, states: Stack) -> None:
        self.tape, self.z, self.states = tape, z, states
        self.batch, self.n, self.dtype = batch, n, dtype = h.batch, values.rows, h.dtype
        self.group = GROUP if dtype.itemsize < 16 else 4  # sweeps that registers can apply at once
        self.step_room = int((LOGGED_STEPS[dtype.kind] if z else MOST_STEPS) * n * n)
        self.steps = z and records(tape, batch, self.step_room, 2 * dtype.itemsize)
        self.sweeps = z and records(tape, batch, SWEEPS_A_ROW * n, shapes.SWEEP_BYTES)
        log = (self.steps, self.step_room if z else 0, self.sweeps, SWEEPS_A_ROW * n)
        self.arguments = (h, values, states, *log)

    def record(self) -> None:
        tape, n, dtype = self.tape, self.n, self.dtype
        shared_bytes = shapes.packed_bytes(n, dtype)
        if n <= WARP_LARGEST and shared_bytes <= tape.limits.shared_bytes:
            small, threads = round_up(n, WARP), WARP
            chase = kernel("eig/eig_iterate.cu", dtype, VECTORS=bool(self.z), SMALL=small)
        else:
            self._relay()
            bulges = self._fitting(BULGES or (4 if n <= 160 else 8 if n <= 640 else 16))
            threads = THREADS or {4: 96, 8: 256, 16: 512}[bulges]
            chase, shared_bytes = self._train_kernel("eig/eig_multishift.cu", bulges, threads)
        for _ in range(ceil_div(int(MOST_STEPS * n * n), self.step_room)):
            tape.launch(
                *(chase, *self.arguments),
                blocks=self.batch,
                threads=threads,
                shared_bytes=shared_bytes,
            )
            self._accumulate()

    def _fitting(self, bulges: int) -> int:
        while shapes.train_bytes(bulges, self.dtype) > self.tape.limits.shared_bytes:
            bulges //= 2
        return bulges

    def _train_kernel(self, path: str, bulges: int, threads: int) -> tuple[Kernel, int]:
        """With its shared memory."""
        shared_bytes = shapes.train_bytes(bulges, self.dtype)
        chase = kernel(
            path, self.dtype, VECTORS=bool(self.z), THREADS=threads, BULGES=bulges, SMALL=SMALL,
            GROUP=min(self.group, bulges), RESIDENT=RESIDENT, SHARED_BYTES=shared_bytes,
            CONVOY_BYTES=shapes.convoy_bytes(bulges, self.dtype),
        )  # fmt: skip
        return chase, shared_bytes

    def _relay(self) -> None:
        """As many launches as usually bring the block in hand down to RELAY_TO rows."""
        tape, n = self.tape, self.n
        blocks = min(tape.limits.multiprocessors // self.batch, 1 + ceil_div(n, RELAY_LINES))
        if n < RELAY_FROM or blocks < RELAY_BLOCKS:
            return
        bulges, threads = self._fitting(16), 13 * WARP
        relay, shared_bytes = self._train_kernel("eig/eig_relay.cu", bulges, threads)
        convoys = records(tape, self.batch, 2, shapes.convoy_bytes(bulges, self.dtype))
        steps = int(USUAL_STEPS[self.dtype.char] * (n * n - RELAY_TO**2))
        rounds = ceil_div(steps, self.step_room)
        windows = ceil_div(steps, rounds * bulges * DURATION)
        longest_sweep = ceil_div(n + 3 * bulges, DURATION) + 2
        for _ in range(rounds):
            tape.clear(convoys)
            for may_start, count in ((True, windows), (False, longest_sweep)):
                for turn in (0, 1):
                    tape.launch(
                        *(relay, *self.arguments, convoys, blocks, turn, may_start),
                        blocks=self.batch * blocks,
                        threads=threads,
                        shared_bytes=shared_bytes,
                    )
                for step in tape.steps[-2:] * (count // 2):
                    tape.add(step)
            self._accumulate()

    def _accumulate(self) -> None:
        if not self.z:
            return
        threads = min(next_power_of_two(max(self.n, WARP)), ROW_THREADS)
        shape = {"THREADS": threads, "GROUP": self.group, "DURATION": ROW_DURATION}
        self.tape.launch(
            kernel("eig/eig_accumulate.cu", self.dtype, **shape),
            *(self.z, self.n, self.states, self.steps, self.sweeps),
            blocks=self.batch * ceil_div(self.n, threads),
            threads=threads,
            shared_bytes=ROW_DURATION * self.group * shapes.step_bytes(self.dtype),
        )
