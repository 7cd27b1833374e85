"""What is timed: a cell is one operation, dtype and shape."""

import csv
import functools
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from solverbind.kernels.sizes import next_power_of_two

OPERATIONS = ("qr", "svd", "solve", "eigh", "eig", "cholesky", "inv")
DISTINCT_ENTRIES = 2**22  # members repeat beyond this, which saves drawing them


class Cell(NamedTuple):
    op: str
    dtype: str
    batch: int
    m: int
    n: int
    rival: str = "torch"  # the fastest peer in a run of all of them
    rival_ms: float | None = None  # about what it took. Only cells with this are in the tables.

    def __str__(self) -> str:
        return f"{self.op:8} {self.dtype:10} {f'{self.batch} x {self.m}x{self.n}':18}"

    @property
    def flops(self) -> float:
        """The textbook count for LAPACK's method, whatever method runs."""
        m, n = max(self.m, self.n), min(self.m, self.n)
        each = {
            "qr": 4 * m * n**2 - 4 / 3 * n**3,
            "svd": 6 * m * n**2 + 16 * n**3,
            "solve": 2 / 3 * n**3 + 2 * n**2,
            "inv": 2 * n**3,
            "cholesky": n**3 / 3,
            "eigh": 9 * n**3,
            "eig": 25 * n**3,
        }.get(self.op, float("nan"))
        return self.batch * each * (4 if "complex" in self.dtype else 1)

    def inputs(self) -> tuple[Any, ...]:
        """Row-major Gaussian NumPy arrays, made Hermitian or definite where they must be."""
        dtype = np.dtype(self.dtype)
        distinct = min(self.batch, max(DISTINCT_ENTRIES // (self.m * self.n), 1))

        def gaussian(columns: int, seed: int) -> Any:
            size = distinct * self.m * columns
            drawn = _draw(next_power_of_two(2 * size), dtype.char.lower(), seed)
            return drawn.view(dtype)[:size].reshape(distinct, self.m, columns)

        a = gaussian(self.n, seed=0)
        if self.op in ("eigh", "cholesky"):
            a = (a + a.conj().mT) / 2
        if self.op == "cholesky":
            a += (3 * self.n**0.5 + 6) * np.eye(self.n, dtype=dtype)
        arrays = (a, gaussian(1, seed=1)) if self.op in ("solve", "lstsq") else (a,)
        return tuple(np.resize(x, (self.batch, *x.shape[1:])) for x in arrays)


@functools.cache
def _draw(count: int, dtype: str, seed: int) -> Any:
    """Kept, since drawing takes longer than timing most cells."""
    return np.random.default_rng(seed).standard_normal(count, dtype)


def read_cells() -> list[Cell]:
    with Path(__file__).with_name("cells.csv").open() as file:
        return [
            Cell(
                row["op"],
                row["dtype"],
                *(int(row[key]) for key in ("batch", "m", "n")),
                row["rival"],
                float(row["rival_ms"]) if row["rival_ms"] else None,
            )
            for row in csv.DictReader(file)
        ]
