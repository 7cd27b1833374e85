"""Measures where our kernels overtake the vendor's routines, and writes the table that decides."""

import argparse
import json
from pathlib import Path
from typing import Any

import cupy

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.timing import compile_ahead
from solverbind.drivers.crossovers import TABLE
from solverbind.timing import median_ms

DTYPES = ("float32", "float64", "complex64", "complex128")
BATCHES = (1, 2, 4, 8, 16)
DIRECT = (128, 256, 512, 1024, 2048, 4096, 8192)
# The vendors' SVDs are left out, as slower or less accurate at every size. They lack a safe eig.
SIZES = dict.fromkeys(("qr", "solve", "inv", "det", "cholesky"), DIRECT) | {"eigh": DIRECT[:5]}
MOST_ENTRIES = 2**26


def operands(op: str, dtype: str, batch: int, n: int) -> list[Any]:
    a = cupy.random.default_rng(0).standard_normal((batch, n, n), "float32").astype(dtype)
    if op == "cholesky":  # it reads one triangle, as eigh does
        a += 3 * n**0.5 * cupy.eye(n, dtype=dtype)
    return [a, a[..., :1].copy()] if op == "solve" else [a]


def native_wins(op: str, arrays: list[Any]) -> bool:
    def timed(driver: str) -> float:
        plan = sb.plan(getattr(sb, op), *arrays, driver=driver)
        return median_ms(lambda: (plan(*arrays), cupy.cuda.Stream.null.synchronize()), 0.002)

    native, vendor = timed("native"), timed("vendor")
    print(f"{op:9}{arrays[0].dtype!s:11}{arrays[0].shape!s:18}{native:9.3f}{vendor:9.3f} ms")
    return native <= vendor


def least_batches(op: str, dtype: str) -> dict[int, int | None]:
    """Stops at the first size where ours lose at every batch."""
    found: dict[int, int | None] = {}
    for n in SIZES[op]:
        batches = [batch for batch in BATCHES if batch * n * n <= MOST_ENTRIES]
        won = (batch for batch in batches if native_wins(op, operands(op, dtype, batch, n)))
        found[n] = next(won, None)
        if found[n] is None and n > SIZES[op][2]:
            break
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", type=Path, default=TABLE, help="where to write it")
    path = parser.parse_args().table
    cells = [Cell(op, dtype, 1, n, n) for op in SIZES for dtype in DTYPES for n in SIZES[op]]
    compile_ahead(cells, driver="native")
    print(f"{'':38}   native   vendor")
    families = [
        f'  "{op}": {{\n'
        + ",\n".join(f'    "{dtype}": {json.dumps(least_batches(op, dtype))}' for dtype in DTYPES)
        + "\n  }"
        for op in SIZES
    ]
    path.write_text("{\n" + ",\n".join(families) + "\n}\n")


if __name__ == "__main__":
    main()
