"""Times the unmodified programs in programs/ with `accelerate` off and on, and compares results."""

import contextlib
import importlib
import sys

import numpy as np

import solverbind as sb
from solverbind.timing import median_ms

PROGRAMS = ("shampoo", "procrustes", "gaussian_processes", "multivariate_normal", "stability")
MAX_DIFFERENCE = 1e-3  # over the largest entry, in single precision
SECONDS = 0.5


def main() -> None:
    print("| Program | Off, ms | On, ms | Speed-up | Difference |\n|---|---:|---:|---:|---:|")
    differences = []
    for name in sys.argv[1:] or PROGRAMS:
        program, results, times = importlib.import_module(f"benchmarks.programs.{name}"), [], []
        for switch in (contextlib.nullcontext, sb.accelerate):
            with switch() as calls:
                step = program.build()
                results.append(step())
                times.append(median_ms(step, SECONDS))
        differences.append(abs(results[1] - results[0]).max() / abs(results[0]).max())
        off, on = times
        print(f"| {name} | {off:.4g} | {on:.3g} | {off / on:.3g}x | {differences[-1]:.0e} |")
        print(calls, file=sys.stderr)
    sys.exit(not np.less(differences, MAX_DIFFERENCE).all())


if __name__ == "__main__":
    main()
