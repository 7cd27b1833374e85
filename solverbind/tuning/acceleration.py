"""Where another library's function is faster with our code than with its own, on host arrays.

On a GPU that is wherever `choice.ranked` puts our kernels before the vendor's routines.
"""

from solverbind.runtime.threads import count_cores
from solverbind.tuning.crossovers import Work, gpu_pays, serial_time

# A call on host arrays must take LAPACK this many nanoseconds to repay our host time.
MIN_TIME_INTERLEAVED = 3e5
MIN_TIME_WITH_A_COPY = 1.5e6
MIN_TIME_ON_THREADS = 2e6
# These do too little arithmetic to repay a copy.
SUBSTITUTIONS = ("trsm", "potrs", "getrs", "cho_solve", "solve_triangular", "lu_solve")
# These are no faster on the CPU, since the libraries' own take no pass to check or to reorder.
LEFT_ON_THE_HOST = ("getrf", "lu_factor", *SUBSTITUTIONS)
# How many cores our loop over LAPACK needs to beat a library's. JAX shares out a batch itself.
MIN_CORES = {"numpy": 2, "torch": 4}


def wins_with_a_copy(name: str, work: Work, interleaved: bool) -> bool:
    is_long = name not in SUBSTITUTIONS and serial_time(work) >= MIN_TIME_WITH_A_COPY
    return is_long and gpu_pays(work, interleaved=interleaved)


def wins_on_the_host(library: str, name: str, work: Work, interleaved: bool) -> bool:
    if name in LEFT_ON_THE_HOST:
        return False
    if interleaved:
        return serial_time(work) >= MIN_TIME_INTERLEAVED
    threads = min(count_cores(), work.batch // 2)
    is_shared = library in MIN_CORES and threads >= MIN_CORES[library]
    return is_shared and serial_time(work) >= MIN_TIME_ON_THREADS
