"""Runs other libraries' linear algebra on our kernels, in programs that do not know of us.

This package imports no array library until the program does.
"""

from typing import Self

from solverbind.acceleration.report import Report
from solverbind.acceleration.sites import LIBRARIES, Settings, connect, disconnect

DEFAULT_LIBRARIES = ("torch", "jax", "cupy")


class Acceleration(Report):
    """One use of `accelerate`: a context manager that undoes it, and the report of its calls.

    It prints as a table. Iterating gives the rows, as named tuples of `call`, `shape`, `dtype`,
    `count`, `ran_by` and `why`.
    """

    def close(self) -> None:
        """Gives the libraries their own kernels back, unless another use is still open."""
        disconnect(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def accelerate(*libraries: str, cpu: bool = False, every_size: bool = False) -> Acceleration:
    """Serves the linear algebra of PyTorch, JAX and CuPy, in every thread, from now on.

    The program still sees its library's signatures, strides, dtypes, pivots, `info` and exceptions.
    The library's own kernel runs wherever ours would not be faster, or lacks an option. A library
    that is imported later is served then.

    Parameters
    ----------
    *libraries : {"torch", "jax", "cupy", "numpy"}
        The first three by default. "numpy" brings `scipy.linalg`, and copies large work to a GPU.
    cpu : bool
        Whether to serve work that stays on the CPU too.
    every_size : bool
        With `cpu`, whether to take calls that would not gain too, so that tests run our code.

    Returns
    -------
    Acceleration
        The report of the calls. Its `close` method, or the end of a `with` block, undoes this.

    Raises
    ------
    ValueError
        If a library's name is not one of the four.

    Examples
    --------
    >>> with sb.accelerate("numpy") as calls:
    ...     values = np.linalg.svdvals(np.eye(3))
    >>> [(row.call, row.shape, row.ran_by) for row in calls]
    [('svd', '3x3', 'numpy')]
    """
    for library in libraries:
        if library not in LIBRARIES:
            names = ", ".join(map(repr, LIBRARIES))
            raise ValueError(f"accelerate: a library must be one of {names}, not {library!r}")
    acceleration = Acceleration()
    connect(acceleration, libraries or DEFAULT_LIBRARIES, Settings(bool(cpu), bool(every_size)))
    return acceleration
