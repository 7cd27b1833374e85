"""Records calls into a GPU vendor's library: one for a whole batch, or one for each member."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.handle.session import borrowed_session, return_session, take_session
from solverbind.kernels.sizes import round_up
from solverbind.runtime.threads import run_side_by_side
from solverbind.tape import DType, Replay, Stack, Tape
from solverbind.tape.recording import ALIGNMENT

# A routine for one matrix leaves most of the chip idle, and often waits for it from the host.
MOST_STREAMS = 8
LEAST_ENTRIES_FOR_STREAMS = 32 * 32


class Private(NamedTuple):
    """Scratch for each stream or thread of a loop, rather than for each member."""

    stack: Stack


# A function gives a value from the session, such as its handle. An array is passed by address.
Argument = int | float | Stack | Private | NDArray[Any] | Callable[[Any], int] | None


def precision_letter(dtype: DType) -> str:
    return {"f": "s", "d": "d", "F": "c", "D": "z"}[dtype.char]


def routine_name(name: str, dtype: DType) -> str:
    """LAPACK's name for a real routine, or for its complex counterpart, less the first letter."""
    if dtype.kind == "c" and name[:2] in ("or", "sy"):
        return {"or": "un", "sy": "he"}[name[:2]] + name[2:]
    return name


def leading_dimension(a: Stack | None) -> int:
    return max(a.strides[2] if a.columns > 1 else 0, a.rows, 1) if a else 1


def svd_job(a: Stack, u: Stack | None, vh: Stack | None) -> str:
    """LAPACK's letter for these factors: none, all, or some (thin)."""
    if u is None or vh is None:
        return "N"
    return "A" if (u.columns, vh.rows) == (a.rows, a.columns) else "S"


def private_scratch(tape: Tape, sharers: int, size: int, dtype: Any = np.uint8) -> Private:
    padded = round_up(max(size, 1), ALIGNMENT // np.dtype(dtype).itemsize)
    return Private(tape.scratch((sharers, padded, 1), dtype))


def count_streams(a: Stack) -> int:
    return min(a.batch, MOST_STREAMS) if a.rows * a.columns >= LEAST_ENTRIES_FOR_STREAMS else 1


def resolve(argument: Argument, replay: Replay | None, session: Any, member: int, lane: int) -> Any:
    """Without a replay, as for a workspace query, device pointers are null."""
    if isinstance(argument, Private):
        argument, member = argument.stack, lane
    if isinstance(argument, Stack):
        moved = member * argument.strides[0] * argument.dtype.itemsize
        return replay.address(argument) + moved if replay else 0
    if isinstance(argument, np.ndarray):
        return argument.ctypes.data
    return argument(session) if callable(argument) else argument or 0


def query(tape: Tape, function: Callable[..., None], *arguments: Argument) -> None:
    """Calls now, while recording."""
    with borrowed_session(tape.runtime) as session:
        function(*(resolve(argument, None, session, 0, 0) for argument in arguments))


def call(tape: Tape, function: Callable[..., None], *arguments: Argument) -> None:
    call_each(tape, 1, 1, function, *arguments)


def call_each(
    tape: Tape, batch: int, streams: int, function: Callable[..., None], *arguments: Argument
) -> None:
    """Calls for each member in turn, on that many streams that all rejoin the caller's."""
    variable = [i for i, x in enumerate(arguments) if isinstance(x, Stack | Private) or callable(x)]
    fixed = [0 if callable(x) else resolve(x, None, None, 0, 0) for x in arguments]

    def run_lane(replay: Replay, session: Any, lane: int) -> None:
        values = fixed.copy()
        for member in range(lane, batch, streams):
            for position in variable:
                values[position] = resolve(arguments[position], replay, session, member, lane)
            function(*values)

    def step(replay: Replay) -> None:
        if streams == 1:
            run_lane(replay, replay.session, 0)
        else:
            _fan_out(replay, streams, run_lane)

    tape.needs_session = True
    tape.may_wait |= streams > 1 or not function.__name__.startswith(("cublas", "rocblas"))
    tape.add(step)


def _fan_out(replay: Replay, streams: int, run_lane: Callable[[Replay, Any, int], None]) -> None:
    gpu = replay.runtime
    sessions: list[Any] = []

    def run_in_thread(lane: int) -> None:
        with gpu:
            run_lane(replay, sessions[lane], lane)

    try:
        for side in gpu.side_streams[:streams]:
            sessions.append(session := take_session(gpu))
            session.set_stream(side)
            gpu.order(replay.stream, side)
        run_side_by_side(run_in_thread, streams)
    finally:
        for side, session in zip(gpu.side_streams, sessions, strict=False):
            gpu.order(side, replay.stream)
            return_session(session)
