"""Times every driver on the caller's own arrays."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from solverbind.arrays import view_of
from solverbind.arrays.fetching import to_numpy
from solverbind.errors import MissingLibraryError
from solverbind.ops.public import describe
from solverbind.planning import Call, Signature
from solverbind.residuals import worst_residual
from solverbind.runtime import CPU, Device, current_gpu, open_device
from solverbind.table import Table
from solverbind.timing import median_ms

SECONDS_EACH = 0.2
# It can end the process's use of the GPU on valid input, so it runs only where it is named.
UNSAFE = ("cuda", "geev")


class Trial(NamedTuple):
    device: Device
    driver: str
    ms: float
    residual: float | None  # the worst, over n * eps; None for a call that has no formula


class Comparison(Table):
    """The trials, fastest first. It shows as a table."""

    def __init__(self, title: str, trials: list[Trial]) -> None:
        self.title, self.trials = title, sorted(trials, key=lambda trial: trial.ms)
        rows = [
            [driver, str(device), f"{ms:.3g}", "-" if residual is None else f"{residual:.2g}"]
            for device, driver, ms, residual in self.trials
        ]
        super().__init__(rows, ["driver", "device", "time (ms)", "residual / (n eps)"])

    def plot(self) -> Any:
        """Bars of time and of residual. Returns matplotlib's figure."""
        try:
            from matplotlib import pyplot
        except ImportError as error:
            raise MissingLibraryError.for_extra("matplotlib", "notebook") from error
        size = (8, 1.3 + 0.4 * len(self.trials))
        figure, panels = pyplot.subplots(1, 2, sharey=True, figsize=size, layout="constrained")
        names = [f"{trial.driver} on {trial.device}" for trial in self.trials]
        columns = ([x.ms for x in self.trials], [x.residual or 0 for x in self.trials])
        for column, (panel, values) in enumerate(zip(panels, columns, strict=True), 2):
            panel.bar_label(
                panel.barh(names, values), [row[column] for row in self.rows], padding=3
            )
            panel.set_xlabel(self.header[column])
            panel.margins(x=0.2)
        panels[0].invert_yaxis()
        figure.suptitle(self.title)
        pyplot.close(figure)  # or a notebook would show it twice
        return figure


def compare(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Comparison:
    """Times `function(*arguments, **keywords)` with each driver that can serve it.

    Parameters
    ----------
    function : callable
        One of solverbind's functions.
    *arguments, **keywords
        Its arguments. Host arrays are tried on the CPU and on the current GPU, copies included,
        unless `device` is given.

    Returns
    -------
    Comparison
        A table of times and residuals, with `trials` and `plot()`. A residual of 2 or less is
        LAPACK's accuracy.

    Examples
    --------
    >>> sorted(trial.driver for trial in sb.compare(sb.svd, np.eye(3), device="cpu").trials)
    ['gesdd', 'gesvd']
    """
    with describe(function, arguments, keywords) as call:
        signature = Signature(call.operation, call.layouts())
        problem = signature.problem()
    home, named = signature.layouts[0].device, call.execution.get("device")
    places = [Device.parse(named)] if named else [home] if home != CPU else [CPU, current_gpu()]
    trials = []
    for place in filter(None, places):
        for driver in problem.drivers(open_device(place)):
            if (place.kind, driver.name) != UNSAFE:
                call.execution = call.execution | {"device": place, "driver": driver.name}
                trials.append(_try(call, problem.name, place, driver.name))
    shape = (*problem.batch_shape, *problem.inputs[0].shape)
    return Comparison(f"{problem.name} of {problem.inputs[0].dtype}{list(shape)}", trials)


def _try(call: Call[Any], name: str, place: Device, driver: str) -> Trial:
    runtime, first = open_device(place), view_of(call.arrays[0])

    def run() -> Sequence[Any]:
        outputs = call.outputs()
        with runtime:
            runtime.wait(first.library.stream(first.layout.device))
        return outputs

    outputs, ms = run(), median_ms(run, SECONDS_EACH)
    inputs = [to_numpy(view_of(array)) for array in call.arrays if array is not None]
    with np.errstate(all="ignore"):
        residual = worst_residual(
            name,
            inputs,
            [to_numpy(view_of(x)) for x in outputs],
            list(vars(call.operation).values()),
        )
    return Trial(place, driver, ms, residual)
