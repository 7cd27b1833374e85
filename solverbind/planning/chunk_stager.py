"""Sees one chunk of a streamed call through a GPU, in rooms that it takes turns at."""

import contextlib
import math

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.commands import CommandList
from solverbind.commands.replay import Cues
from solverbind.planning.assembly import result_stacks
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Invocation
from solverbind.planning.rooms import Rooms
from solverbind.planning.stager import OnCopies, lay_out
from solverbind.runtime import ErrorFlag
from solverbind.runtime.transfer import prepare, receive

EARLY_STEPS = 8  # enough for a recipe to screen its input and copy it


class ChunkStager(OnCopies):
    """A chunk that `keeps_room` for its inputs may work in it.

    Any other first moves an input that is read late, such as a right-hand side, to the scratch.
    Left in place, it would hold the room throughout, and no other chunk could run abreast.
    """

    def __init__(
        self,
        problem: Problem,
        driver: Driver,
        commands: CommandList,
        layouts: tuple[Layout, ...],
        keeps_room: bool,
    ) -> None:
        if keeps_room:
            commands.expendable = _unshared(problem, layouts)
        super().__init__(problem, driver, commands, layouts)
        inputs, hurried = range(len(layouts)), commands.abreast > 1 and not keeps_room
        late = [i for i in inputs if hurried and commands.last_use([i]) >= EARLY_STEPS]
        commands.place_cues(set(inputs) - set(late), [x.slot for x in result_stacks(problem)])
        _, *offsets, end = lay_out([self.sizes.scratch, *(self._input_bytes[i] for i in late)])
        self._late_offsets = dict(zip(late, offsets, strict=True))
        self.sizes = self.sizes._replace(scratch=end)

    def run_in_turn(
        self, pointers: list[int], info: int, mailbox: ErrorFlag, rooms: Rooms, stream: int
    ) -> None:
        """The copies have `stream` to themselves. `info` is written only after a failure."""
        gpu = self.runtime
        *results, statuses = (rooms.results.address + offset for offset in self._result_offsets)
        downloads = self._downloads([*pointers, info], [*results, statuses])
        with gpu.borrow_event() as read, gpu.borrow_event() as done:

            def pass_inputs_on() -> None:
                read.record(rooms.stream)
                rooms.inputs.wait_until_read = read.wait
                rooms.inputs.turn.release()

            cues = Cues(pass_inputs_on, rooms.results.turn.acquire)
            try:  # an ExitStack would keep the lock after an ill-timed Ctrl-C
                rooms.inputs.turn.acquire()
                rooms.inputs.wait_until_read()
                inputs = self._upload(pointers, rooms.inputs.address, stream)
                with rooms.scratch.turn:
                    self._move_late(inputs, rooms)
                    work = (inputs + results, rooms.scratch.address, rooms.stream, statuses)
                    self.run(Invocation(*work, mailbox=mailbox, cues=cues))
                    done.record(rooms.stream)
                prepare(gpu, downloads[:-1])
                done.wait()
                wanted = downloads if mailbox.flag.value else downloads[:-1]
                receive(gpu, wanted, stream, notify=rooms.results.turn.release)
            except BaseException:
                for room in (rooms.inputs, rooms.results):
                    with contextlib.suppress(RuntimeError):  # unless this thread holds it
                        room.turn.release()
                raise

    def _move_late(self, inputs: list[int], rooms: Rooms) -> None:
        """Changes their addresses in `inputs`."""
        for index, offset in self._late_offsets.items():
            source, inputs[index] = inputs[index], rooms.scratch.address + offset
            self.runtime.copy(inputs[index], source, self._input_bytes[index], rooms.stream)


def _unshared(problem: Problem, layouts: tuple[Layout, ...]) -> set[int]:
    """The slots of the inputs that are not broadcast."""
    return {
        slot
        for slot, (layout, wanted) in enumerate(zip(layouts, problem.inputs, strict=True))
        if layout.stack(slot).distinct().size == problem.batch * math.prod(wanted.shape)
    }
