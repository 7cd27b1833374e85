"""The time of a call, for comparisons and benchmarks."""

import statistics
import time
from collections.abc import Callable

MAX_REPEATS = 2000


def median_ms(call: Callable[[], object], seconds: float) -> float:
    """Wall time after a warm-up. It repeats for about that long, and at least once."""
    call()
    times: list[float] = []
    while not times or (len(times) < MAX_REPEATS and sum(times) < seconds):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times)
