"""Column-pivoted QR (geqp3). An algorithm fills `r`, the permutation, and `q` unless it is None."""

from solverbind.algorithms import qr
from solverbind.algorithms.driver import Driver
from solverbind.algorithms.through_host import through_host
from solverbind.backends import backend_for
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.runtime import CPU, Runtime
from solverbind.tuning.choice import ranked


def drivers(runtime: Runtime, batch: int, m: int, n: int, dtype: DType) -> list[Driver]:
    method = "Householder QR with column pivoting"
    if runtime.device == CPU:
        return [Driver("geqp3", method, _with_geqp3)]
    # Neither vendor has the routine.
    host = Driver("host", "LAPACK's geqp3, on a copy on the host", through_host(_with_geqp3))
    native = Driver("native", method, qr.with_pivoting)
    return ranked(runtime, "pivoted qr", (batch, m, n), dtype, native, [host])


def _with_geqp3(
    commands: CommandList, a: Stack, q: Stack | None, r: Stack, permutation: Stack, info: InfoArray
) -> None:
    library = backend_for(CPU)
    batch, m, n = a.shape
    buffer = commands.column_major_scratch((batch, m, max(n, q.columns if q else 0)), a.dtype)
    factors, tau = buffer.part[:, :, :n], commands.scratch((batch, min(m, n), 1), a.dtype)
    commands.start(info)
    # Scaling the columns would change the pivots, and LAPACK's norms need none.
    auxiliary.check_finite(commands, a, info)
    auxiliary.pack(commands, a, factors, info)
    library.geqp3(commands, factors, permutation, tau)
    derived.renumber_pivots(commands, permutation, info)
    auxiliary.unpack(commands, factors, r, info, part=auxiliary.Part.UPPER)
    if q:
        library.orgqr(commands, buffer.part[:, :, : q.columns], tau)
        auxiliary.unpack(commands, buffer, q, info)
