"""Integer arithmetic for launch shapes."""

WARP = 32  # lanes in a warp, even on a GPU whose wavefronts have 64


def ceil_div(n: int, divisor: int) -> int:
    return -(-n // divisor)


def round_up(n: int, multiple: int) -> int:
    return ceil_div(n, multiple) * multiple


def next_power_of_two(n: int) -> int:
    return 1 << max(n - 1, 0).bit_length()


def team_shape(size: int, bytes_each: int, block: int = 128) -> dict[str, int]:
    """The block shape for `Team<size>` of core/team.cuh, as `CommandList.launch_batch` takes it.

    Teams of a warp or less share a block of `block` threads.
    """
    count = 1 if size > WARP else block // size
    return {"per_block": count, "threads": count * size, "shared_bytes": count * bytes_each}


def teams(tasks: int, size: int, bytes_each: int, block: int = 128) -> dict[str, int]:
    """As `team_shape`, but for `CommandList.launch`, with one team for each task."""
    shape = team_shape(size, bytes_each, block)
    return {"blocks": ceil_div(tasks, shape.pop("per_block")), **shape}


def run_pitch(count: int, itemsize: int) -> int:
    """The pitch, in entries, of runs of `count` entries in shared memory (core/runs.cuh).

    It is an odd number of 16-byte packets, which avoids bank conflicts.
    """
    return (ceil_div(count * itemsize, 16) | 1) * 16 // itemsize
