"""The modules whose kernels we replace, and which uses of `accelerate` are open on each."""

import contextlib
import dataclasses
import importlib
import re
import sys
import threading
import warnings
from collections.abc import Collection, Iterator
from types import ModuleType
from typing import NamedTuple

import wrapt

from solverbind.acceleration.report import Entry, Report

Version = tuple[int, int]

_lock = threading.RLock()


class Settings(NamedTuple):
    """The keywords of `accelerate`. Each holds while any open use has set it."""

    cpu: bool = False
    every_size: bool = False


@dataclasses.dataclass(eq=False)
class Site:
    """One module of a library. Our `adapter` module for it has a context manager, `replaced`."""

    library: str
    module: str
    adapter: str
    # An adapter relies on strides and conventions that no library promises to keep.
    oldest: Version
    newest: Version

    def __post_init__(self) -> None:
        self.package = self.module.partition(".")[0].replace("cupyx", "cupy")
        self.reports: dict[Report, Settings] = {}
        self.settings = Settings()
        self.is_watched = False
        self._loaded: ModuleType | None = None
        self._replacements: contextlib.ExitStack | None = None

    def record(self, entry: Entry) -> None:
        for report in self.reports:
            report._count(entry)

    def update(self, reports: dict[Report, Settings]) -> None:
        """Takes a new dictionary each time, since other threads may be reading the old one."""
        settings = Settings(*map(any, zip(*reports.values(), strict=True)))
        if self._replacements and (not reports or settings != self.settings):
            self._replacements.close()
            self._replacements = None
        self.reports, self.settings = reports, settings
        if reports and self._loaded and not self._replacements:
            with self._left_alone_on_error(), contextlib.ExitStack() as stack:
                stack.enter_context(self._loaded.replaced(self))
                self._replacements = stack.pop_all()

    def load(self, _module: ModuleType) -> None:
        """Runs once the module has been imported. It takes the lock only after its own import."""
        with self._left_alone_on_error():
            numbers = re.findall(r"\d+", sys.modules[self.package].__version__)
            if not self.oldest <= tuple(map(int, numbers[:2])) <= self.newest:
                raise ValueError("it knows {}.{} to {}.{}".format(*self.oldest, *self.newest))
            adapter = importlib.import_module(f"solverbind.acceleration.{self.adapter}")
            with _lock:
                self._loaded = adapter
                self.update(self.reports)

    @contextlib.contextmanager
    def _left_alone_on_error(self) -> Iterator[None]:
        """The program must run, on its library's own kernels, whatever we fail to do."""
        try:
            yield
        except Exception as error:
            self._loaded, version = None, sys.modules[self.package].__version__
            message = f"solverbind leaves {self.package} {version} alone: {error}"
            warnings.warn(message, RuntimeWarning, stacklevel=1)


SITES = (
    Site("torch", "torch", "pytorch", (2, 11), (2, 14)),
    Site("jax", "jax", "jax", (0, 10), (0, 12)),
    Site("cupy", "cupy", "cupy", (14, 0), (14, 2)),
    Site("cupy", "cupyx.scipy.linalg", "cupyx", (14, 0), (14, 2)),
    Site("numpy", "numpy", "numpy", (2, 1), (2, 6)),
    Site("numpy", "scipy.linalg", "scipy", (1, 14), (1, 18)),
)
LIBRARIES = tuple(dict.fromkeys(site.library for site in SITES))


def connect(report: Report, libraries: Collection[str], settings: Settings) -> None:
    sites = [site for site in SITES if site.library in libraries]
    with _lock:
        unwatched = [site for site in sites if not site.is_watched]
        for site in sites:
            site.is_watched = True
            site.update(site.reports | {report: settings})
    for site in unwatched:
        wrapt.register_post_import_hook(site.load, site.module)


def disconnect(report: Report) -> None:
    with _lock:
        for site in SITES:
            site.update({x: each for x, each in site.reports.items() if x is not report})
