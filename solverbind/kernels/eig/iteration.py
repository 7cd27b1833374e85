"""The QR iteration of the staged route: the eigenvalues of H, and Z from a log of the steps."""

import numpy as np

from solverbind.kernels.eig.shapes import packed_bytes, step_bytes
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Kernel, Stack, Tape, complex_type

WARP_LARGEST = 128  # a warp a matrix
LONG_TRAIN_FROM = 400
DURATION = 32  # steps of a bulge in one window
SMALL = 64  # a block of so many rows is finished by one warp
THREADS = 0
RESIDENT = 1
GROUP = 8
ROW_THREADS = 128
ROW_DURATION = 64

# Gaussian matrices take about n² steps and 2n sweeps. The rounds allow 16 times as many.
STEP_ALLOWANCE = 16
SWEEPS_A_ROW = 4


def by_one_warp(n: int, dtype: DType, shared_bytes: int) -> bool:
    return n <= WARP_LARGEST and packed_bytes(n, dtype) <= shared_bytes


def iterate(
    tape: Tape, h: Stack, z: Stack | None, values: Stack, states: Stack, spare: Stack | None
) -> None:
    """`spare` is a compact stack whose memory holds the log. It and `z` come together."""
    batch, n, dtype = h.batch, values.rows, h.dtype
    chase, threads, shared_bytes = _chase_kernel(tape, n, dtype, z is not None)
    step_room, sweep_room, steps, sweeps = 0, SWEEPS_A_ROW * n, None, None
    if spare:
        step_room = spare.nbytes // (2 * batch * dtype.itemsize)
        steps = records(spare, step_room)
        sweeps = records(tape.scratch((batch, sweep_room, 3), np.int32), sweep_room)
    for _ in range(ceil_div(STEP_ALLOWANCE * n * n, step_room) if spare else 1):
        tape.launch(
            *(chase, h, values, states, steps, step_room, sweeps, sweep_room),
            blocks=batch,
            threads=threads,
            shared_bytes=shared_bytes,
        )
        if z:
            _accumulate(tape, z, states, steps, sweeps)


def records(memory: Stack, count: int) -> Stack:
    """The memory of a compact stack, as `count` of a kernel's structs a member."""
    return memory._replace(shape=(memory.batch, count, 1), strides=(count, 1, 1))


def _group(dtype: DType) -> int:
    """How many sweeps a thread's registers can apply at once."""
    return GROUP if dtype.itemsize < 16 else 4


def _chase_kernel(tape: Tape, n: int, dtype: DType, vectors: bool) -> tuple[Kernel, int, int]:
    """With its threads and its shared memory."""
    limit = tape.limits.shared_bytes
    if by_one_warp(n, dtype, limit):
        chase = kernel("eig/eig_iterate.cu", dtype, VECTORS=vectors, SMALL=round_up(n, WARP))
        return chase, WARP, packed_bytes(n, dtype)

    def train_bytes(bulges: int) -> int:
        window = (DURATION + 3 * bulges + 1) ** 2 * dtype.itemsize
        shifts = 4 * complex_type(dtype).itemsize
        return window + bulges * ((DURATION + 1) * step_bytes(dtype) + shifts) + 32

    bulges = 16 if n >= LONG_TRAIN_FROM else 8
    while train_bytes(bulges) > limit:
        bulges //= 2
    threads = THREADS or WARP * bulges
    chase = kernel(
        "eig/eig_multishift.cu", dtype, VECTORS=vectors, THREADS=threads, BULGES=bulges,
        GROUP=_group(dtype), SMALL=SMALL, SHARED_BYTES=train_bytes(bulges),
        RESIDENT=RESIDENT,
    )  # fmt: skip
    return chase, threads, train_bytes(bulges)


def _accumulate(tape: Tape, z: Stack, *log: Stack | None) -> None:
    n, group = z.rows, _group(z.dtype)
    threads = min(next_power_of_two(max(n, WARP)), ROW_THREADS)
    tape.launch(
        kernel("eig/eig_accumulate.cu", z.dtype, THREADS=threads, GROUP=group, DURATION=ROW_DURATION),
        *(z, n, *log),
        blocks=z.batch * ceil_div(n, threads),
        threads=threads,
        shared_bytes=ROW_DURATION * group * step_bytes(z.dtype),
    )
