"""The count of the calls that we took, and of those that we left to their library."""

import collections
import threading
from collections.abc import Iterator
from typing import NamedTuple

from solverbind.table import Table

MAX_ROWS = 2000  # Beyond these, calls are counted without their shapes.
NOTHING_SEEN = "No call was seen. PyTorch's work on the CPU is seen only with cpu=True (--cpu)."

# The call, its operands' shapes, its dtype, who ran it, and why.
Entry = tuple[str, str, str, str, str]


class Row(NamedTuple):
    call: str
    shape: str
    dtype: str
    count: int  # type: ignore[assignment]
    ran_by: str
    why: str


class Report:
    def __init__(self) -> None:
        self._counts = collections.defaultdict[Entry, int](int)
        self._lock = threading.RLock()  # A finalizer can make a call while its thread holds this.

    def _count(self, entry: Entry) -> None:
        with self._lock:
            if len(self._counts) >= MAX_ROWS and entry not in self._counts:
                entry = (entry[0], "others", *entry[2:])
            self._counts[entry] += 1

    def __iter__(self) -> Iterator[Row]:
        with self._lock:
            counts = list(self._counts.items())
        return (Row(*entry[:3], count, *entry[3:]) for entry, count in counts)

    def _table(self) -> Table:
        rows = [[f"{x:,}" if isinstance(x, int) else x for x in row] for row in self]
        header = [name.replace("_", " ") for name in Row._fields]
        return Table(rows, header) if rows else Table([[NOTHING_SEEN]])

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()
