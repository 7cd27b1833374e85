"""Chooses the cyclic distribution of a matrix over the registers of a team of threads."""

import functools
from typing import NamedTuple

from solverbind.commands import DType, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch

MAX_TEAM = 256  # With more threads in a block, each would have half the registers.
MIN_BLOCK_THREADS = 128
REGISTERS = 2**16  # in a multiprocessor
SCHEDULERS = 4  # A multiprocessor's registers are split evenly among its warp schedulers.
# Limits on a thread's registers, as `Tile.registers` counts them.
HIGH_OCCUPANCY_REGISTERS = 112  # allows an occupancy of 12 to 16 warps a multiprocessor
# For a team of whole warps, more barriers cost more than a higher occupancy gains.
LOW_OCCUPANCY_REGISTERS = 200
MAX_REGISTERS = 216
SPARE_REGISTERS = 20  # for addresses and the reflector's scalars
MIN_REGISTER_CAP = 64  # The launch bounds never cap a thread's registers below this.
# Limits on `Tile.code_size`. The whole kernel is about four times as long, and at the first two
# limits it compiles in 1.5 and 2 seconds.
TARGET_CODE_SIZE = 1600
MAX_CODE_SIZE = 2000
MAX_PIVOTED_CODE_SIZE = 1400  # Pivoting nearly doubles a kernel's length.
MIN_ENTRIES = 8  # With fewer entries a thread, a larger team no longer shortens a step.
SECTOR_BYTES = 32
MAX_STAGING_BYTES = 36 * 1024


class Tile(NamedTuple):
    """A team of `down` x `across` threads, each with `rows` x `columns` entries."""

    down: int
    across: int
    rows: int
    columns: int

    @property
    def team(self) -> int:
        return self.down * self.across

    @property
    def height(self) -> int:
        return self.down * self.rows

    @property
    def width(self) -> int:
        return self.across * self.columns

    @property
    def threads(self) -> int:
        return max(self.team, MIN_BLOCK_THREADS) if self.team <= WARP else self.team

    def registers(self, dtype: DType) -> int:
        """A thread's registers for its entries, part of a reflector, and two numbers a column."""
        return (self.rows * (self.columns + 1) + 2 * self.columns) * dtype.itemsize // 4

    def is_feasible(self, dtype: DType, registers: int) -> bool:
        stageable = self.threads * self.columns * dtype.itemsize <= MAX_STAGING_BYTES
        return (
            stageable
            and self.registers(dtype) <= registers
            and self.code_size(dtype) <= MAX_CODE_SIZE
        )

    def resident_blocks(self, dtype: DType) -> int:
        """The occupancy to compile for, in blocks a multiprocessor."""
        cap = max(self.registers(dtype) + SPARE_REGISTERS, MIN_REGISTER_CAP)
        warps = SCHEDULERS * (REGISTERS // SCHEDULERS // (WARP * cap))
        return warps * WARP // self.threads

    def step_cost(self, dtype: DType, j: int) -> int:
        """Roughly, a thread's instructions in step j of the factorization."""
        rows, columns = self.rows - j // self.down, self.columns - j // self.across
        products = 2 * rows * columns * (4 if dtype.kind == "c" else 1)
        return 56 + products + rows + columns * (2 * self.down.bit_length() + 1)

    def code_size(self, dtype: DType) -> int:
        """The length of the factorization's code: the instructions of one step in each phase."""
        phases = range(0, min(self.height, self.width), min(self.down, self.across))
        return sum(self.step_cost(dtype, j) for j in phases)

    def total_cost(self, dtype: DType, steps: int) -> int:
        return sum(self.step_cost(dtype, j) for j in range(steps))

    def is_direct(self, *stacks: Stack | None) -> bool:
        """Whether threads use whole sectors of these stacks by accessing their own entries."""
        run = min(self.across, WARP // self.down)
        return all(
            x.strides[2] == 1 and run * x.dtype.itemsize >= SECTOR_BYTES for x in stacks if x
        )


def bucket(size: int) -> int:
    """Rounds a size up, so that neighbouring sizes share a kernel.

    There are four buckets an octave, and eight from 128 to 256, where the registers run out.
    """
    octave = next_power_of_two(size)
    return round_up(size, max(octave // (16 if octave == 256 else 8), 1))


@functools.cache
def distribute(
    m: int,
    n: int,
    team: int,
    dtype: DType,
    registers: int = MAX_REGISTERS,
    code_limit: int = TARGET_CODE_SIZE,
) -> Tile | None:
    """The best tile for a team of this size, or None if none can hold the matrix."""
    m, n = bucket(m), bucket(n)
    tiles = [
        Tile(down, team // down, ceil_div(m, down), ceil_div(n, team // down))
        for down in (1 << power for power in range(min(team, WARP).bit_length()))
    ]
    return min(
        (x for x in tiles if x.is_feasible(dtype, registers)),
        key=lambda x: (max(x.code_size(dtype), code_limit), x.total_cost(dtype, min(m, n))),
        default=None,
    )


def fits(m: int, n: int, dtype: DType) -> bool:
    return distribute(m, n, MAX_TEAM, dtype) is not None


def can_pivot(m: int, n: int, dtype: DType) -> bool:
    tile = distribute(m, n, MAX_TEAM, dtype, code_limit=MAX_PIVOTED_CODE_SIZE)
    return tile is not None and tile.code_size(dtype) <= MAX_PIVOTED_CODE_SIZE


def choose(batch: int, m: int, n: int, dtype: DType, multiprocessors: int, pivoting: bool) -> Tile:
    """The smallest team within the register and code limits, or a larger one if the GPU is idle."""
    best, code_limit = None, MAX_PIVOTED_CODE_SIZE if pivoting else TARGET_CODE_SIZE
    for power in range(MAX_TEAM.bit_length()):
        registers = (
            HIGH_OCCUPANCY_REGISTERS if pivoting or 1 << power < WARP else LOW_OCCUPANCY_REGISTERS
        )
        if best := distribute(m, n, 1 << power, dtype, registers, code_limit):
            busy = batch * best.team >= multiprocessors * MIN_BLOCK_THREADS
            enough = busy or best.rows * best.columns <= MIN_ENTRIES
            if enough and best.code_size(dtype) <= code_limit:
                break
    best = best or distribute(m, n, MAX_TEAM, dtype, code_limit=code_limit)
    assert best is not None
    return best


def constants(tile: Tile, dtype: DType, shared_columns: int, *, staged: bool) -> dict[str, int]:
    """The compile-time constants for tile.cuh and load_store.cuh.

    Each team gets shared memory for `shared_columns` columns, which overlay the slabs. Tau follows
    both. Offsets and pitches count entries.
    """
    teams = tile.threads // tile.team
    row_pitch = _odd_multiple(tile.width, min(tile.across, WARP // tile.down))
    max_slots = max(MAX_STAGING_BYTES // (teams * tile.down * row_pitch * dtype.itemsize), 1)
    slab = ceil_div(tile.rows, ceil_div(tile.rows, max_slots))
    team_pitch = _odd_multiple(slab * tile.down * row_pitch, tile.team)
    lane_pitch = run_pitch(tile.rows, dtype.itemsize)
    return {
        **{name.upper(): value for name, value in tile._asdict().items()},
        "THREADS": tile.threads,
        "RESIDENT_BLOCKS": tile.resident_blocks(dtype),
        "SLAB": slab,
        "ROW_PITCH": row_pitch,
        "TEAM_PITCH": team_pitch,
        "LANE_PITCH": lane_pitch,
        "TAU_OFFSET": teams * max(team_pitch * staged, shared_columns * tile.down * lane_pitch),
    }


def _odd_multiple(least: int, unit: int) -> int:
    """Rounds up to an odd multiple of `unit`. Runs of `unit` at that pitch avoid bank conflicts."""
    return (ceil_div(least, unit) | 1) * unit


def count_shared_bytes(tile: Tile, dtype: DType, constants: dict[str, int]) -> int:
    """The shared memory up to the end of the teams' `ReflectorScalars`."""
    scalars = 3 * tile.threads // tile.team * (min(tile.height, tile.width) | 1)
    return (constants["TAU_OFFSET"] + scalars) * dtype.itemsize
