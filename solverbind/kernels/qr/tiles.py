"""How a matrix is dealt out to the registers of a team of threads."""

from typing import NamedTuple

from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch
from solverbind.tape import DType

LARGEST_TEAM = 256  # with more threads in a block, each would have half the registers
SMALLEST_BLOCK = 128
# In bytes of a thread's registers, for its entries, a reflector, and three numbers a column.
ROOMY_BYTES = 4 * 104  # leaves room for 16 warps on a multiprocessor
MOST_BYTES = 4 * 208
FEWEST_ENTRIES = 8  # below this, a larger team no longer shortens a step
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

    def register_bytes(self, dtype: DType) -> int:
        return (self.rows * (self.columns + 1) + 3 * self.columns) * dtype.itemsize

    def instructions(self) -> float:
        """Roughly, for one thread in an average step."""
        rows, columns = (self.rows + 1) / 2, (self.columns + 1) / 2
        shuffles = self.down.bit_length() - 1
        return rows * (2 * columns + 1.5 * (self.across > 1)) + columns * 3 * shuffles


def bucket(size: int) -> int:
    """Four sizes an octave, so that neighbouring shapes share a kernel."""
    return round_up(size, max(next_power_of_two(size) // 8, 1))


def deal(m: int, n: int, team: int, dtype: DType) -> Tile | None:
    """The best shape for a team of this size, if its registers can hold the matrix."""
    tiles = [
        Tile(down, team // down, ceil_div(bucket(m), down), ceil_div(bucket(n), team // down))
        for down in (1 << power for power in range(min(team, WARP).bit_length()))
    ]
    fitting = [tile for tile in tiles if tile.register_bytes(dtype) <= MOST_BYTES]
    return min(fitting, key=Tile.instructions, default=None)


def fits(m: int, n: int, dtype: DType) -> bool:
    return deal(m, n, LARGEST_TEAM, dtype) is not None


def choose(batch: int, m: int, n: int, dtype: DType, multiprocessors: int) -> Tile:
    """The smallest team that has room, or a larger one while that leaves the chip idle."""
    for power in range(LARGEST_TEAM.bit_length()):
        tile = deal(m, n, 1 << power, dtype)
        if tile and tile.register_bytes(dtype) <= ROOMY_BYTES:
            busy = batch * tile.team >= multiprocessors * SMALLEST_BLOCK
            if busy or tile.rows * tile.columns <= FEWEST_ENTRIES:
                break
    assert tile is not None
    return tile


def constants(tile: Tile, dtype: DType, shared_columns: int) -> dict[str, int]:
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
        "SLAB": slab,
        "ROW_PITCH": row_pitch,
        "TEAM_PITCH": team_pitch,
        "LANE_PITCH": lane_pitch,
        "TAU_OFFSET": teams * max(team_pitch, shared_columns * tile.down * lane_pitch),
    }


def _odd_multiple(least: int, unit: int) -> int:
    """Such a pitch spreads runs of `unit` entries over the banks."""
    return (ceil_div(least, unit) | 1) * unit
