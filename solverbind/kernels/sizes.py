"""Integer arithmetic for launch shapes."""

WARP = 32  # lanes that move together, also on a GPU whose wavefronts hold 64


def ceil_div(n: int, divisor: int) -> int:
    return -(-n // divisor)


def round_up(n: int, multiple: int) -> int:
    return ceil_div(n, multiple) * multiple


def next_power_of_two(n: int) -> int:
    return 1 << max(n - 1, 0).bit_length()


def team_shape(size: int, bytes_each: int, block: int = 128) -> dict[str, int]:
    """The block for `Team<size>` of core/team.cuh, as `CommandList.launch_batch` takes it.

    Teams of a warp or less fill `block` threads together.
    """
    count = 1 if size > WARP else block // size
    return {"per_block": count, "threads": count * size, "shared_bytes": count * bytes_each}


def teams(tasks: int, size: int, bytes_each: int, block: int = 128) -> dict[str, int]:
    """As `team_shape`, but for `CommandList.launch`, with one team for each task."""
    shape = team_shape(size, bytes_each, block)
    return {"blocks": ceil_div(tasks, shape.pop("per_block")), **shape}


def run_pitch(count: int, itemsize: int) -> int:
    """Entries between runs of core/runs.cuh: an odd number of packets avoids bank conflicts."""
    return (ceil_div(count * itemsize, 16) | 1) * 16 // itemsize
