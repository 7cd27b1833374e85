"""Reduces A x = λ L Lᴴ x to standard form and back, for orders that fit in shared memory."""

from typing import NamedTuple

from solverbind.commands import CommandList, Long, Stack
from solverbind.kernels.sizes import WARP, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

HELD_BYTES = 64  # of a column in one thread's registers
MIN_TEAM = 4
MAX_THREADS = 256  # one per column
SMALL_TEAMS_THREADS = 2 * WARP  # per block of small teams, whose matrices then fit in 64 KB


class SygstLayout(NamedTuple):
    """The team's size and the layout of its shared memory, for sygst.cu."""

    team: int
    width: int
    pitch: int
    shared_entries: int


def fits(commands: CommandList, a: Stack) -> bool:
    shape = _launch_shape(a, _layout(a))
    return shape["threads"] <= MAX_THREADS and shape["shared_bytes"] <= commands.limits.shared_bytes


def reduce(commands: CommandList, l_factor: Stack, a: Stack, reduced: Stack) -> None:
    """Sets reduced = L⁻¹ A L⁻ᴴ (sygst), from the lower triangles of L and A.

    NaN or Inf in either reaches the lower triangle of the result.
    """
    _launch(commands, l_factor, a, reduced, both_sides=True, conjugate=False)


def restore(commands: CommandList, l_factor: Stack, v: Stack, *, conjugate: bool) -> None:
    """Sets v = L⁻ᴴ v (trsm), where `l_factor` holds L or its conjugate."""
    # An upper triangle is a lower one when read from its last entry.
    lower, rows = l_factor.T.part[:, ::-1, ::-1], v.part[:, ::-1]
    _launch(commands, lower, rows, rows, both_sides=False, conjugate=not conjugate)


def _layout(a: Stack) -> SygstLayout:
    n, size = a.rows, a.dtype.itemsize
    team = max(next_power_of_two(n), MIN_TEAM) if n <= WARP else round_up(n, WARP)
    width = min(HELD_BYTES // size, team)
    padded, pitch = round_up(n, width), run_pitch(width, size)
    panels = padded * (padded // width + 1) // 2 * pitch
    return SygstLayout(team, width, pitch, run_pitch(panels + padded * (padded + 1), size))


def _launch_shape(a: Stack, layout: SygstLayout) -> dict[str, int]:
    bytes_each = layout.shared_entries * a.dtype.itemsize
    return teams(a.batch, layout.team, bytes_each, SMALL_TEAMS_THREADS)


def _launch(
    commands: CommandList, l_factor: Stack, a: Stack, x: Stack, *, both_sides: bool, conjugate: bool
) -> None:
    layout = _layout(a)
    source = kernel(
        "pencil/sygst.cu", a.dtype, BOTH_SIDES=both_sides, MAX_THREADS=MAX_THREADS,
        TEAM=layout.team if layout.team <= WARP else MAX_THREADS,  # one kernel for whole blocks
        WIDTH=layout.width, PITCH=layout.pitch,
    )  # fmt: skip
    arguments = (l_factor, a, x, a.rows, conjugate, layout.shared_entries)
    commands.launch(source, Long(a.batch), *arguments, **_launch_shape(a, layout))
