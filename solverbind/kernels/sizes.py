"""Integer arithmetic for launch shapes."""

WARP = 32  # lanes that move together, also on a GPU whose wavefronts hold 64


def ceil_div(n: int, divisor: int) -> int:
    return -(-n // divisor)


def round_up(n: int, multiple: int) -> int:
    return ceil_div(n, multiple) * multiple


def next_power_of_two(n: int) -> int:
    return 1 << max(n - 1, 0).bit_length()
