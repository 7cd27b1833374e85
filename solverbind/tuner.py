"""Measures where our kernels overtake the vendor's routines on one GPU, and checks both."""

import contextlib
import itertools
import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import solverbind as sb
from solverbind.arrays import DeviceArray
from solverbind.diagnosis import LIMIT, sample
from solverbind.residuals import residuals
from solverbind.runtime import Gpu
from solverbind.runtime.kernel_cache import write_atomically
from solverbind.runtime.threads import run_in_parallel
from solverbind.runtime.transfer import Copy, send
from solverbind.timing import median_ms
from solverbind.tuning.choice import FAULTY, MAX_ALWAYS_NATIVE
from solverbind.tuning.crossovers import Table, format_table

DTYPES = ("float32", "float64", "complex64", "complex128")
BATCHES = (1, 2, 4, 16, 256, 4096)
SMALLEST = 4
SECONDS_EACH = 0.002


class Family(NamedTuple):
    """The call that stands for a family of drivers, and the bounds that keep it short."""

    function: str
    max_size: int = 8192
    max_entries: int = 2**26  # in a batch of more than one


FAMILIES = {
    "qr": Family("qr"),
    "solve": Family("solve"),
    "inv": Family("inv"),
    "det": Family("slogdet"),
    "cholesky": Family("cholesky"),
    "eigh": Family("eigh", 8192, 2**24),
    "svd": Family("svd", 1024, 2**20),
    "eig": Family("eig", 256, 2**18),
}


class Outcome(NamedTuple):
    ms: float
    right: bool

    def __str__(self) -> str:
        shown = "-" if self is NOT_TRIED else f"{self.ms:.3f}" if self.right else "WRONG"
        return shown.rjust(10)


NOT_TRIED = Outcome(math.inf, right=True)


class Tuner:
    def __init__(self, gpu: Gpu, largest: int) -> None:
        self._gpu, self._largest = gpu, largest
        self._served = True  # Every case had a route that was right.

    def tune(self, path: Path) -> bool:
        """Gives whether it wrote the table."""
        rows = list(itertools.product(FAMILIES, DTYPES))
        print(f"Compiling for {self._gpu.name}.", flush=True)
        run_in_parallel(lambda index: self._compile(*rows[index]), len(rows))
        print(f"{'':20}{'batch':>6}{'n':>6}{'native':>10}{'vendor':>10}  (ms)")
        table: Table = {family: {} for family in FAMILIES}
        for family, dtype in rows:
            sizes = self._sizes(family)
            table[family][dtype] = {n: self._least_batch(family, dtype, n) for n in sizes}
        if not self._served:
            print("No table was written, since every route was WRONG in some case.")
            return False
        write_atomically(path, format_table(table).encode())
        print(f"Wrote {path}")
        return True

    def _sizes(self, family: str) -> list[int]:
        largest = min(self._largest, FAMILIES[family].max_size)
        return [SMALLEST << k for k in range((largest // SMALLEST).bit_length())]

    def _compile(self, family: str, dtype: str) -> None:
        """Fills the kernel cache on all cores. A fault is reported when its case is measured."""
        name, unread = FAMILIES[family].function, 256
        for n in self._sizes(family):
            shapes = [(1, n, n), (1, n, 1)][: 1 + (name == "solve")]
            views = [sb.view(unread, shape, dtype, None, self._gpu.device) for shape in shapes]
            with contextlib.suppress(Exception):
                sb.plan(getattr(sb, name), *views, driver="native")

    def _least_batch(self, family: str, dtype: str, n: int) -> int | None:
        """The batch from which on our kernels win. It is None if they were ever wrong."""
        (name, _, max_entries), kind = FAMILIES[family], self._gpu.device.kind
        contested = family not in FAULTY[kind] and (kind != "cuda" or n > MAX_ALWAYS_NATIVE)
        members, wins, always_right = sample(name, (1, n, n), dtype), {}, True
        for batch in [x for x in BATCHES if x == 1 or x * n * n <= max_entries]:
            arrays = [self._upload(member, batch) for member in members]
            native = self._try(name, members, arrays, "native")
            tried = contested or not native.right
            vendor = self._try(name, members, arrays, "vendor") if tried else NOT_TRIED
            print(f"{family:9}{dtype:11}{batch:6}{n:6}{native}{vendor}", flush=True)
            wins[batch] = native.ms <= vendor.ms or not vendor.right
            always_right &= native.right
            self._served &= native.right or vendor.right
        won = list(itertools.takewhile(wins.get, reversed(wins)))
        return won[-1] if won and always_right else None

    def _upload(self, member: Any, batch: int) -> DeviceArray:
        stack = np.repeat(member, batch, 0)
        array = DeviceArray(stack.shape, stack.dtype, self._gpu.device)
        with self._gpu:
            send(self._gpu, [Copy(array.pointer, stack.ctypes.data, stack.nbytes)], 0)
        return array

    def _try(
        self, name: str, members: list[Any], arrays: list[DeviceArray], driver: str
    ) -> Outcome:
        def call() -> Any:
            result = plan(*arrays)
            with self._gpu:
                self._gpu.wait(0)
            return result if isinstance(result, tuple) else [result]

        try:
            plan = sb.plan(getattr(sb, name), *arrays, driver=driver)
            last_member = [part[-1:].numpy() for part in call()]
            return Outcome(median_ms(call, SECONDS_EACH), _is_right(name, members, last_member))
        except (sb.LinAlgError, sb.VendorError, MemoryError) as error:
            print(f"{name} with driver {driver!r}: {error}")
            return Outcome(math.inf, right=False)


def _is_right(name: str, inputs: list[Any], results: list[Any]) -> bool:
    a, eps = inputs[0], np.finfo(inputs[0].dtype).eps
    if name != "slogdet":
        return all(error <= LIMIT * eps for error in residuals(name, inputs, results).values())
    # A determinant has no residual, so its sample is well conditioned.
    wanted = np.linalg.slogdet(a.astype(np.promote_types(a.dtype, np.float64)))
    errors = [abs(found - exact).item() for found, exact in zip(results, wanted, strict=True)]
    return bool(sum(errors) <= LIMIT * eps * a.shape[-1] * math.log(a.size))
