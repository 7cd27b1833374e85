"""Times solverbind beside CuPy, PyTorch, JAX and LAPACK, whichever are installed."""

import argparse
import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks.cells import OPERATIONS, Cell, read_cells
from benchmarks.grid import run_grid
from benchmarks.libraries import PEERS
from benchmarks.placement import run_placement
from benchmarks.sweep import run_sweep
from solverbind.runtime import CPU, gpus, open_device
from solverbind.tuning.thresholds import thresholds_for

COLUMNS = (*Cell._fields, "solverbind", "residual", *PEERS, "scaled")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--op", nargs="+", help="operations; all by default")
    add("--dtype", nargs="+", help="dtypes; all by default")
    add("--batch", nargs="+", type=int, help="batch counts; all by default")
    add("--smallest", type=int, default=2, help="least n")
    add("--largest", type=int, help="greatest n; 300 in a sweep by default")
    add(
        "--library",
        nargs="+",
        choices=("solverbind", "rival", *PEERS),
        default=("solverbind", *PEERS),
        help="rival is each cell's fastest peer, as cells.csv records it",
    )
    add("--seconds", type=float, default=0.5, help="a peer that needs longer gets a part, marked ~")
    add("--sweep", action="store_true", help="time every n at a batch of 1,024, not the cells")
    add("--complex", action="store_true", help="time the real cells in their complex dtypes")
    add("--placement", action="store_true", help="time NumPy input on the CPU and on the GPU")
    add("--slow-doubles", action="store_true", help="take the routes of a consumer card")
    add("--csv", type=Path, help="also write the times to this file")
    return parser.parse_args()


def choose_rows(options: argparse.Namespace) -> Iterable[dict[str, Any]]:
    if options.sweep:
        sizes = range(options.smallest, (options.largest or 300) + 1)
        for op in options.op or OPERATIONS:
            for dtype in options.dtype or ["float32"]:
                yield from run_sweep(op, dtype, sizes, options.seconds / 100)
        return
    cells = [
        cell
        for cell in read_cells()
        if all(
            getattr(cell, key) in (getattr(options, key) or [getattr(cell, key)])
            for key in ("op", "dtype", "batch")
        )
        and options.smallest <= cell.n <= (options.largest or cell.n)
    ]
    if options.complex:
        wider = {"float32": "complex64", "float64": "complex128"}
        cells = [Cell(x.op, wider[x.dtype], *x[2:5], rival=x.rival) for x in cells if x.rival_ms]
    if options.placement:
        yield from run_placement(cells, options.seconds)
    else:
        yield from run_grid(cells, options.library, options.seconds)


def main() -> None:
    options = parse_options()
    runtime = open_device((*gpus(), CPU)[0])
    print(runtime.name)
    thresholds_for(runtime).svd_avoids_double |= options.slow_doubles
    rows = choose_rows(options)
    if options.csv is None:
        list(rows)
        return
    with options.csv.open("w", buffering=1, newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        for row in rows:
            writer.writerow({k: f"{v:.4g}" if isinstance(v, float) else v for k, v in row.items()})


if __name__ == "__main__":
    main()
