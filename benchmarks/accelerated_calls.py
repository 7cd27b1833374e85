"""Times each library's own functions with `accelerate` off and on, over sizes and batch counts.

    python -m benchmarks.accelerated_calls --library torch --dtype float32 float64

It prints the library's milliseconds and the speed-up, with "!" after a call that is more than 1.1
times, plus 10 microseconds, slower.
"""

import argparse
import contextlib
import functools
import importlib
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

import solverbind as sb
from solverbind.timing import median_ms

SIZES = (2, 7, 24, 64, 200, 600, 1500, 4096)
BATCHES = (1, 8, 512)
MAX_ENTRIES = 2**25
MAX_LOOPED_ROWS = 2**12  # in a batch over which the libraries loop, slowly
LOOPED = ("qr", "geqrf", "householder_product", "lstsq", "svd", "svdvals", "eigh", "eigvalsh")
SECONDS, ROUNDS = 0.008, 5

# Each library's functions, with the initials of their operands: general, definite, lower, column,
# square, pivots and tau.
COMMON = "cholesky:d solve:gc solve:gs inv:g det:g qr:g svd:g eigh:d eigvalsh:d eig:g eigvals:g"
FUNCTIONS = {
    "torch": f"""{COMMON} cholesky_ex:d cholesky_solve:cl cholesky_solve:sl cholesky_inverse:l
        lu_factor:g lu_solve:gpc lu_solve:gps solve_triangular:lc solve_triangular:ls svdvals:g
        geqrf:g householder_product:lt lstsq:gc""",
    "jax": f"{COMMON} solve_triangular:lc solve_triangular:ls svdvals:g",
    "cupy": f"{COMMON} solve_triangular:lc solve_triangular:ls",
    "numpy": f"{COMMON} svdvals:g",
    "scipy": f"{COMMON} solve_triangular:ls lu_factor:g",
}
MODULES = {
    "torch": ("torch.linalg", "torch"),
    "jax": ("jax.numpy.linalg", "jax.scipy.linalg"),
    "cupy": ("cupy.linalg", "cupyx.scipy.linalg"),
    "numpy": ("numpy.linalg",),
    "scipy": ("scipy.linalg",),
}


class Cell(NamedTuple):
    library: str
    function: str
    dtype: str
    batch: int
    n: int
    device: str
    every_size: bool

    @property
    def is_affordable(self) -> bool:
        name = self.function.partition(":")[0]
        rows = MAX_LOOPED_ROWS // (1 if name in LOOPED else 2)
        slow = name.startswith("eig") or name in LOOPED
        fits = self.batch * self.n**2 <= MAX_ENTRIES
        return self.batch == 1 or (fits and not (slow and self.batch * (self.n + 5) > rows))


@functools.cache
def operand(letter: str, library: str, dtype: str, batch: int, n: int, device: str) -> Any:
    if letter in "pt":
        member = np.arange(1, n + 1, dtype="int32") if letter == "p" else np.full(n, 1 / n, dtype)
    else:
        g = np.random.default_rng(0).standard_normal((n, 1 if letter == "c" else n), "float32")
        g = (g + 1j * g[::-1] if "complex" in dtype else g).astype(dtype)
        definite = letter in "dl" and (g + g.conj().T) / (4 * n**0.5) + np.eye(n, dtype=dtype)
        member = {"d": definite, "l": letter == "l" and np.tril(definite)}.get(letter, g)
    stack = member if batch == 1 else np.stack([member] * batch)
    if library == "torch":
        return importlib.import_module("torch").tensor(stack, device=device)
    if library == "jax":
        jax = importlib.import_module("jax")
        jax.config.update("jax_enable_x64", True)
        return jax.device_put(stack, jax.devices(device)[0])
    return importlib.import_module("cupy").asarray(stack) if library == "cupy" else stack


def prepare(cell: Cell) -> Callable[[], object]:
    """The cell's call, with its wait."""
    name, letters = cell.function.split(":")
    arrays = [operand(x, cell.library, *cell[2:6]) for x in letters]
    modules = map(importlib.import_module, MODULES[cell.library])
    function = next(getattr(x, name) for x in modules if hasattr(x, name))
    if name == "solve_triangular":
        side = {"upper": False} if cell.library == "torch" else {"lower": True}
        function = functools.partial(function, **side)
    if cell.library == "jax":
        jax = importlib.import_module("jax")
        compiled = jax.jit(function).lower(*arrays).compile()
        return lambda: jax.block_until_ready(compiled(*arrays))
    if cell.library == "cupy":
        wait = importlib.import_module("cupy").cuda.Stream.null.synchronize
    elif cell.library == "torch" and cell.device == "cuda":
        wait = importlib.import_module("torch").cuda.current_stream().synchronize
    else:
        return lambda: function(*arrays)
    return lambda: (function(*arrays), wait())


def switch(cell: Cell, on: bool) -> Any:
    library = cell.library.replace("scipy", "numpy")
    settings = {"cpu": cell.device == "cpu", "every_size": cell.every_size}
    return sb.accelerate(library, **settings) if on else contextlib.nullcontext()


def measure(cells: list[Cell], on: bool) -> list[float]:
    """Each cell's milliseconds."""
    with switch(cells[0], on), ThreadPoolExecutor() as pool:
        prepared = list(pool.map(prepare, cells))
        if on and cells[0].library in ("torch", "jax", "cupy"):
            list(pool.map(lambda call: call(), prepared))  # The kernels compile side by side.
        return [median_ms(call, SECONDS) for call in prepared]


def is_slower(off: float, on: float) -> bool:
    return on > 1.1 * off + 0.01


def sweep(cells: list[Cell]) -> dict[Cell, tuple[float, float]]:
    """A short call that seems slower is timed again, in turns, since the host's load moves it."""
    results = dict(
        zip(cells, zip(measure(cells, False), measure(cells, True), strict=True), strict=True)
    )
    if suspects := [x for x, (off, on) in results.items() if is_slower(off, on) and on < 50]:
        rounds = [[measure(suspects, on) for on in (False, True)] for _ in range(ROUNDS)]
        results.update(zip(suspects, map(tuple, np.median(rounds, 0).T.tolist()), strict=True))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--library", choices=FUNCTIONS, default="torch")
    parser.add_argument("--function", nargs="*", default=[])
    parser.add_argument("--dtype", nargs="+", default=["float32"])
    parser.add_argument("--size", nargs="+", type=int, default=SIZES)
    parser.add_argument("--batch", nargs="+", type=int, default=BATCHES)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--every-size", action="store_true", help="take calls that we would leave")
    options = parser.parse_args()
    functions = FUNCTIONS[options.library].split()
    functions = [
        x for x in functions if x.split(":")[0] in options.function or not options.function
    ]
    grid = itertools.product(functions, options.dtype, options.batch, options.size)
    cells = [Cell(options.library, *each, options.device, options.every_size) for each in grid]
    results = sweep([cell for cell in cells if cell.is_affordable])

    print(f"{'':37}", *(f"{n:>18}" for n in options.size))
    for row, some in itertools.groupby(results, lambda cell: cell[1:4]):
        texts = [
            f"{off:.3g} {off / on:.3g}x{'!' * is_slower(off, on)}"
            for off, on in map(results.get, some)
        ]
        print("{:23}{:10}{:4}".format(*row), *(f"{text:>18}" for text in texts))
    slower = sum(itertools.starmap(is_slower, results.values()))
    print(f"{options.library}: {len(results)} cells, {slower} slower")


if __name__ == "__main__":
    main()
