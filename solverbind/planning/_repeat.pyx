# cython: language_level=3
"""The repeat of a call that is already planned: its key, its allocations and its launch.

Only the common case is here: one library's arrays, on the plan's own device. For anything else
these functions return None, and `Plan` does the work, or says what is wrong.
"""

from functools import partial

from solverbind.arrays import view_of
from solverbind.handle.workspace import view_workspace

# CUDA writes a context, and HIP an int.
ctypedef int (*GetCurrent)(size_t* current) noexcept nogil
# The offsets of an array's first byte, and of the one past its last.
ctypedef (Py_ssize_t, Py_ssize_t) Span

cdef enum:
    MAX_ARRAYS = 16


cpdef tuple plan_key(operation, layouts, dict execution):
    return (type(operation), *operation.__dict__.values(), *layouts, *execution.items())


def run_call(call, plans, find_plan):
    """Makes a `Call`, and returns its outputs. `find_plan` serves those that `plans` lacks."""
    cdef list views = [], layouts = []
    for array in call.arrays:
        if array is None:
            layouts.append(None)
        else:
            view = view_of(array)
            views.append(view)
            layouts.append(view.layout)
    try:
        plan = plans.get(plan_key(call.operation, layouts, call.execution))
    except TypeError:  # Some libraries' device objects cannot be hashed.
        plan = None
    if plan is None or plan._follows_thread:
        plan = find_plan(call.operation, layouts, call.execution)
    cdef Repeater repeater = plan._repeater
    outputs = None if repeater is None else repeater.run(views, None, None, None)
    return plan._execute(views) if outputs is None else outputs


cdef class Repeater:
    """Runs one plan's program.

    `layouts` are those of the inputs, then of the results, and last of the statuses.
    `refuse_capture` raises for a stream that is being captured. It is None if no run waits.
    """

    cdef object runtime, device, run_program, on_failure, refuse_capture, workspace_bytes
    cdef list layouts
    cdef tuple outputs
    cdef Py_ssize_t input_count
    cdef Span[MAX_ARRAYS] spans
    cdef bint borrows_workspace
    cdef GetCurrent get_current
    cdef size_t current

    def __init__(self, executor, list layouts, on_failure, refuse_capture):
        assert len(layouts) <= MAX_ARRAYS
        self.runtime, self.device = executor.runtime, executor.runtime.device
        self.run_program = executor.program.run
        self.workspace_bytes = executor.workspace_bytes
        self.borrows_workspace = executor.borrows_workspace
        self.on_failure, self.refuse_capture = on_failure, refuse_capture
        self.layouts, self.input_count = layouts, len(executor.problem.inputs)
        results = layouts[self.input_count:len(layouts) - 1]
        self.outputs = tuple([(x.shape, x.dtype) for x in results])
        for index, layout in enumerate(layouts):
            span = layout.span()
            self.spans[index] = span.start, span.stop
        self.get_current = <GetCurrent><size_t>self.runtime.functions.get_current
        self.current = self.runtime.functions.current

    def call(self, tuple arrays, out, workspace, info):
        """Takes the arguments of `Plan.__call__`, and returns the outputs."""
        cdef list views = [view_of(array) for array in arrays], results = None
        cdef Py_ssize_t[MAX_ARRAYS] starts
        cdef Py_ssize_t index
        if len(views) != self.input_count:
            return None
        for index in range(self.input_count):
            if views[index].layout != self.layouts[index]:
                return None
            starts[index] = views[index].pointer
        library = views[0].library
        if out is not None:
            results = list(out) if isinstance(out, (tuple, list)) else [out]
            if len(results) != len(self.outputs):
                return None
            for array in results:
                view, index = view_of(array), len(views)
                if not self.accepts(view, index, starts, index):
                    return None
                view.library.mark_written(array)
                views.append(view)
        if info is not None:
            view = view_of(info)
            if view.library is not library or view.on_loan:
                return None
            if not self.accepts(view, len(self.layouts) - 1, starts, len(views)):
                return None
            library.mark_written(info)
            info = view.pointer
        if workspace is not None:
            view = view_workspace(workspace, self.device, self.workspace_bytes)
            if view.owner is not None and (view.library is not library or view.on_loan):
                return None
            workspace = view.pointer
        return self.run(views, results, workspace, info)

    cdef bint accepts(self, view, Py_ssize_t index, Py_ssize_t* starts, Py_ssize_t known) except -1:
        """Whether the view can be written as array `index`, clear of the `known` ones."""
        cdef Py_ssize_t other, start = view.pointer, stop = start + self.spans[index][1]
        if view.layout != self.layouts[index] or not view.writable:
            return False
        for other in range(known):
            if (
                start < starts[other] + self.spans[other][1]
                and starts[other] + self.spans[other][0] < stop
            ):
                return False
        starts[index] = start
        return True

    cdef run(self, list views, list out, workspace, info):
        cdef size_t current = 0
        cdef list pointers = []
        library = views[0].library
        for view in views:
            if view.library is not library or view.on_loan:
                return None
            pointers.append(view.pointer)
        if self.get_current == NULL or (not self.get_current(&current) and current == self.current):
            return self.enqueue(library, pointers, out, workspace, info)
        with self.runtime:
            return self.enqueue(library, pointers, out, workspace, info)

    cdef enqueue(self, library, list pointers, list out, workspace, info):
        """The device is current. Without `out`, `pointers` lacks those of the results."""
        stream = library.stream(self.device)
        if stream and self.refuse_capture is not None:
            self.refuse_capture(stream)
        results = library.empty_all(self.outputs, self.device, pointers) if out is None else None
        if workspace is None and (stream or not self.borrows_workspace):
            _held, workspace = library.scratch(self.workspace_bytes, self.device, stream)
        if out is None and self.on_failure is not None:  # The arrays are made during the wait.
            publish = partial(library.publish, results)
            return self.run_program(
                pointers, workspace, stream, info, None, self.on_failure, publish
            )
        self.run_program(pointers, workspace, stream, info, None, self.on_failure)
        return library.publish(results) if out is None else out
