"""Turns commands into the bytes that a `Program` replays."""

import struct
from collections.abc import Sequence
from typing import Any

from solverbind import _symbols
from solverbind.commands._program import HEADER_FORMAT, Kind
from solverbind.commands.arguments import WORD_BYTES, Address, Argument, Long, pack_arguments
from solverbind.commands.context import BLAS_SLOT
from solverbind.commands.types import Callback, Command, Gemm, HostCall, Launch, Memset
from solverbind.runtime.kernel_cache import load_kernels


def encode(runtime: Any, commands: Sequence[Command]) -> bytes:
    """Also compiles and loads the kernels, or finds them in the cache."""
    functions = load_kernels(runtime, {x.kernel for x in commands if isinstance(x, Launch)})
    encoded: dict[int, bytes] = {}  # A long recording repeats the same command objects.
    for command in commands:
        if id(command) in encoded:
            continue
        match command:
            case Launch(kernel, arguments, blocks, threads, shared_bytes):
                kind = Kind.COOPERATIVE_LAUNCH if command.cooperative else Kind.LAUNCH
                if command.cooperative:
                    offsets = pack_arguments(arguments).offsets
                    arguments = (*arguments, *map(Long, [*offsets, len(offsets)]))
                code = _encode(kind, functions[kernel], arguments, (blocks, threads, shared_bytes))
            case Memset(target):
                code = _encode(Kind.MEMSET, 0, [Address.of(target), Long(target.nbytes)])
            case Gemm(symbol):
                code = _encode(Kind.GEMM, _symbols.address(symbol), _gemm_arguments(command))
            case HostCall(function, arguments):
                code = _encode(Kind.HOST_CALL, function, arguments)
            case Callback():
                code = _encode(Kind.CALLBACK, 0, [])
        encoded[id(command)] = code
    return b"".join(encoded[id(command)] for command in commands)


def _encode(
    kind: Kind, function: int, arguments: Sequence[Argument], shape: tuple[int, ...] = (0, 0, 0)
) -> bytes:
    data, relocations, _ = pack_arguments(arguments)
    header = struct.pack(HEADER_FORMAT, kind, *shape, function, len(data), len(relocations))
    padding = bytes(-len(data) % WORD_BYTES)
    return b"".join([header, data, padding, *(struct.pack("ii", *each) for each in relocations)])


def _gemm_arguments(gemm: Gemm) -> list[Argument]:
    """As `GemmArguments` in _program.pyx."""
    a, b, c = (
        (Address.of(x), x.leading_dimension, Long(x.strides[0])) for x in (gemm.a, gemm.b, gemm.c)
    )
    sizes = (gemm.transa, gemm.transb, gemm.c.rows, gemm.c.columns, gemm.inner)
    alpha, beta = (Long(x.ctypes.data) for x in (gemm.alpha, gemm.beta))
    return [Address(BLAS_SLOT), *map(int, sizes), alpha, *a, *b, beta, *c, gemm.c.batch]
