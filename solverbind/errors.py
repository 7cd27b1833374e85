"""What can go wrong: a member of a batch, a vendor call, or a missing library."""

import enum

import numpy as np
from numpy.typing import NDArray

MEMBERS_NAMED = 5


class Status(enum.IntEnum):
    """What became of one member of a batch. The codes are the same for every driver."""

    OK = 0
    NON_FINITE = 1
    SINGULAR = 2
    INDEFINITE = 3
    UNCONVERGED = 4
    BAD_PIVOT = 5


CAUSES = {
    Status.NON_FINITE: "holds NaN or Inf",
    Status.SINGULAR: "is singular",
    Status.INDEFINITE: "is not positive definite",
    Status.UNCONVERGED: "did not converge",
    Status.BAD_PIVOT: "has a pivot out of range",
}


class LinAlgError(np.linalg.LinAlgError):
    """A matrix could not be factored, or has a shape that cannot be.

    `info` holds a `Status` for each member, in the batch's shape. It is None for a wrong shape.
    """

    def __init__(self, message: str, info: NDArray[np.int32] | None = None) -> None:
        super().__init__(message)
        self.info = info

    @classmethod
    def from_statuses(
        cls, routine: str, info: NDArray[np.int32], place: str = "batch index"
    ) -> "LinAlgError":
        causes = [
            f"the matrix {cause}{_locate(info == status, place)}"
            for status, cause in CAUSES.items()
            if (info == status).any()
        ]
        return cls(f"{routine}: {'; '.join(causes)}", info)


def _locate(failed: NDArray[np.bool_], place: str) -> str:
    if failed.ndim == 0:
        return ""
    indices = np.argwhere(failed)
    named = ", ".join(str(tuple(index)) for index in indices[:MEMBERS_NAMED].tolist())
    if place != "batch index":
        named = ", ".join(map(str, indices[:MEMBERS_NAMED, 0]))
    unnamed = len(indices) - MEMBERS_NAMED
    return f" at {place} {named}" + (f" and {unnamed} more" if unnamed > 0 else "")


class VendorError(RuntimeError):
    """A call into a GPU library returned a bad status."""

    def __init__(self, function: str, status: int, status_name: str) -> None:
        super().__init__(function, status, status_name)
        self.function = function
        self.status = status
        self.status_name = status_name

    def __str__(self) -> str:
        return f"{self.function} returned {self.status_name} ({self.status})"


class MissingLibraryError(ImportError):
    """A library, or one of its functions, is not installed. The message says how to get it."""

    @classmethod
    def for_extra(cls, missing: str, extra: str) -> "MissingLibraryError":
        return cls(
            f'{missing} is not installed. In a clone of solverbind, run: pip install ".[{extra}]"'
        )
