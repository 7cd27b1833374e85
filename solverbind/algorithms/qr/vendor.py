"""QR through the library's geqrf and orgqr."""

from solverbind.backends import backend_for
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary


def with_geqrf(
    commands: CommandList, a: Stack, q: Stack | None, r: Stack, tau: Stack | None, info: InfoArray
) -> None:
    library = backend_for(commands.runtime.device)
    batch, m, n = a.shape
    buffer = commands.column_major_scratch((batch, m, max(n, q.columns if q else 0)), a.dtype)
    factors, scalars = buffer.part[:, :, :n], commands.scratch((batch, min(m, n), 1), a.dtype)
    if buffer.columns > n:
        commands.clear(buffer)
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info, by_column=True)
    auxiliary.pack(commands, a, factors, info, scale_exponents)
    library.geqrf(commands, factors, scalars)
    auxiliary.copy(
        commands,
        factors,
        r,
        auxiliary.Part.UPPER,
        keep_rest=bool(tau),
        scale_exponents=scale_exponents,
        info=info,
    )
    if tau:
        auxiliary.unpack(commands, scalars, tau, info)
    if q:
        library.orgqr(commands, buffer.part[:, :, : q.columns], scalars)
        auxiliary.unpack(commands, buffer, q, info)
