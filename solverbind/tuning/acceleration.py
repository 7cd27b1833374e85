"""Where another library's function is faster on our kernels than on its own."""

from solverbind.runtime.threads import count_cores
from solverbind.tuning.crossovers import Work, serial_time

MIN_HOST_NANOSECONDS = 1e6


def wins_on_a_gpu(name: str, work: Work) -> bool:
    """For work on which our kernels come before the vendor's routines."""
    return True


def wins_on_the_host(name: str, work: Work, interleaved: bool) -> bool:
    return 1 < count_cores() <= work.batch and serial_time(work) >= MIN_HOST_NANOSECONDS
