"""Between A x = λ L Lᴴ x and the plain eigenproblem, for orders that fit in shared memory."""

from typing import NamedTuple

from solverbind.commands import CommandList, Long, Stack
from solverbind.kernels.sizes import WARP, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

HELD_BYTES = 64  # of a column in one thread's registers
SMALLEST_TEAM = 4
MAX_THREADS = 256  # one for each column
SMALL_TEAMS_THREADS = 2 * WARP  # whose matrices fit in 64 KB in every dtype


class Layout(NamedTuple):
    """As in divide_by_root.cu."""

    team: int
    width: int
    pitch: int
    shared_entries: int


def fits(commands: CommandList, a: Stack) -> bool:
    shape = _launch_shape(a, _layout(a))
    return shape["threads"] <= MAX_THREADS and shape["shared_bytes"] <= commands.limits.shared_bytes


def reduce(commands: CommandList, root: Stack, a: Stack, reduced: Stack) -> None:
    """reduced = L⁻¹ A L⁻ᴴ from two lower triangles. NaN or Inf in either reaches its lower one."""
    _divide(commands, root, a, reduced, both_sides=True, conjugate=False)


def restore(commands: CommandList, root: Stack, v: Stack, *, conjugate: bool) -> None:
    """v = L⁻ᴴ v, where `root` holds L or its conjugate."""
    # An upper triangle is a lower one when read from its last entry.
    lower, rows = root.T.part[:, ::-1, ::-1], v.part[:, ::-1]
    _divide(commands, lower, rows, rows, both_sides=False, conjugate=not conjugate)


def _layout(a: Stack) -> Layout:
    n, size = a.rows, a.dtype.itemsize
    team = max(next_power_of_two(n), SMALLEST_TEAM) if n <= WARP else round_up(n, WARP)
    width = min(HELD_BYTES // size, team)
    padded, pitch = round_up(n, width), run_pitch(width, size)
    panels = padded * (padded // width + 1) // 2 * pitch
    return Layout(team, width, pitch, run_pitch(panels + padded * (padded + 1), size))


def _launch_shape(a: Stack, layout: Layout) -> dict[str, int]:
    bytes_each = layout.shared_entries * a.dtype.itemsize
    return teams(a.batch, layout.team, bytes_each, SMALL_TEAMS_THREADS)


def _divide(
    commands: CommandList, root: Stack, a: Stack, x: Stack, *, both_sides: bool, conjugate: bool
) -> None:
    layout = _layout(a)
    source = kernel(
        "pencil/divide_by_root.cu", a.dtype, BOTH_SIDES=both_sides, MAX_THREADS=MAX_THREADS,
        TEAM=layout.team if layout.team <= WARP else MAX_THREADS,  # one kernel for whole blocks
        WIDTH=layout.width, PITCH=layout.pitch,
    )  # fmt: skip
    arguments = (root, a, x, a.rows, conjugate, layout.shared_entries)
    commands.launch(source, Long(a.batch), *arguments, **_launch_shape(a, layout))
