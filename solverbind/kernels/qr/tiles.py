"""How a matrix is dealt out to the registers of a team of threads."""

import functools
from typing import NamedTuple

from solverbind.commands import DType, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch

LARGEST_TEAM = 256  # with more threads in a block, each would have half the registers
SMALLEST_BLOCK = 128
REGISTERS = 2**16  # of a multiprocessor
SCHEDULERS = 4  # among which they are split evenly
# Of a thread's registers, as `Tile.registers` counts them.
ROOMY = 112  # leaves room for 12 to 16 warps on a multiprocessor
SNUG = 200  # for a team of whole warps, whose barriers cost more than the room gains
MAX_REGISTERS = 216
SPARE_REGISTERS = 20  # for addresses and the reflector's scalars
LOWEST_CAP = 64
# Of `Tile.code`. The whole kernel is about four times as long, and compiles in 1.5 and 2 seconds.
SHORT_CODE = 1600
MAX_CODE = 2000
PIVOTED_CODE = 1400  # pivoting nearly doubles a kernel's length
FEWEST_ENTRIES = 8  # below this, a larger team no longer shortens a step
DIRECT_BYTES = 32  # a sector
STAGE_BYTES = 36 * 1024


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
        return max(self.team, SMALLEST_BLOCK) if self.team <= WARP else self.team

    def registers(self, dtype: DType) -> int:
        """For a thread's entries, its part of a reflector, and two numbers a column."""
        return (self.rows * (self.columns + 1) + 2 * self.columns) * dtype.itemsize // 4

    def is_feasible(self, dtype: DType, registers: int) -> bool:
        stageable = self.threads * self.columns * dtype.itemsize <= STAGE_BYTES
        return stageable and self.registers(dtype) <= registers and self.code(dtype) <= MAX_CODE

    def resident_blocks(self, dtype: DType) -> int:
        cap = max(self.registers(dtype) + SPARE_REGISTERS, LOWEST_CAP)
        warps = SCHEDULERS * (REGISTERS // SCHEDULERS // (WARP * cap))
        return warps * WARP // self.threads

    def step(self, dtype: DType, j: int) -> int:
        """Roughly, a thread's instructions in step j of the factorization."""
        rows, columns = self.rows - j // self.down, self.columns - j // self.across
        products = 2 * rows * columns * (4 if dtype.kind == "c" else 1)
        return 56 + products + rows + columns * (2 * self.down.bit_length() + 1)

    def code(self, dtype: DType) -> int:
        """The instructions of one step in each phase."""
        phases = range(0, min(self.height, self.width), min(self.down, self.across))
        return sum(self.step(dtype, j) for j in phases)

    def work(self, dtype: DType, steps: int) -> int:
        return sum(self.step(dtype, j) for j in range(steps))

    def is_direct(self, *stacks: Stack | None) -> bool:
        """Whether each thread can read or write its own entries with no loss."""
        run = min(self.across, WARP // self.down)
        return all(
            x.strides[2] == 1 and run * x.dtype.itemsize >= DIRECT_BYTES for x in stacks if x
        )


def bucket(size: int) -> int:
    """Four sizes an octave, so that neighbours share a kernel, and eight where capacity ends."""
    octave = next_power_of_two(size)
    return round_up(size, max(octave // (16 if octave == 256 else 8), 1))


@functools.cache
def deal(
    m: int, n: int, team: int, dtype: DType, registers: int = MAX_REGISTERS, code: int = SHORT_CODE
) -> Tile | None:
    """The best shape for a team of this size, if any can hold the matrix."""
    m, n = bucket(m), bucket(n)
    tiles = [
        Tile(down, team // down, ceil_div(m, down), ceil_div(n, team // down))
        for down in (1 << power for power in range(min(team, WARP).bit_length()))
    ]
    return min(
        (x for x in tiles if x.is_feasible(dtype, registers)),
        key=lambda x: (max(x.code(dtype), code), x.work(dtype, min(m, n))),
        default=None,
    )


def fits(m: int, n: int, dtype: DType) -> bool:
    return deal(m, n, LARGEST_TEAM, dtype) is not None


def can_pivot(m: int, n: int, dtype: DType) -> bool:
    tile = deal(m, n, LARGEST_TEAM, dtype, code=PIVOTED_CODE)
    return tile is not None and tile.code(dtype) <= PIVOTED_CODE


def choose(batch: int, m: int, n: int, dtype: DType, multiprocessors: int, pivoting: bool) -> Tile:
    """The smallest team that has room and short code, or a larger one while the chip is idle."""
    best, code = None, PIVOTED_CODE if pivoting else SHORT_CODE
    for power in range(LARGEST_TEAM.bit_length()):
        registers = ROOMY if pivoting or 1 << power < WARP else SNUG
        if best := deal(m, n, 1 << power, dtype, registers, code):
            busy = batch * best.team >= multiprocessors * SMALLEST_BLOCK
            enough = busy or best.rows * best.columns <= FEWEST_ENTRIES
            if enough and best.code(dtype) <= code:
                break
    best = best or deal(m, n, LARGEST_TEAM, dtype, code=code)
    assert best is not None
    return best


def constants(tile: Tile, dtype: DType, shared_columns: int, *, staged: bool) -> dict[str, int]:
    """For tile.cuh and transfer.cuh, with room in shared memory for each team to pass columns.

    Offsets and pitches count entries. The columns overlay the slabs, and tau follows both.
    """
    teams = tile.threads // tile.team
    row_pitch = _odd_multiple(tile.width, min(tile.across, WARP // tile.down))
    most_slots = max(STAGE_BYTES // (teams * tile.down * row_pitch * dtype.itemsize), 1)
    slab = ceil_div(tile.rows, ceil_div(tile.rows, most_slots))
    team_pitch = _odd_multiple(slab * tile.down * row_pitch, tile.team)
    lane_pitch = run_pitch(tile.rows, dtype.itemsize)
    return {
        **{name.upper(): value for name, value in tile._asdict().items()},
        "THREADS": tile.threads,
        "BLOCKS": tile.resident_blocks(dtype),
        "SLAB": slab,
        "ROW_PITCH": row_pitch,
        "TEAM_PITCH": team_pitch,
        "LANE_PITCH": lane_pitch,
        "TAU_OFFSET": teams * max(team_pitch * staged, shared_columns * tile.down * lane_pitch),
    }


def _odd_multiple(least: int, unit: int) -> int:
    """Such a pitch spreads runs of `unit` entries over the banks."""
    return (ceil_div(least, unit) | 1) * unit
