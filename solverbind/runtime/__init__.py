"""Devices, their memory and streams, and compiling and launching kernels."""

import functools
import importlib
import os
import threading

from solverbind.errors import MissingLibraryError
from solverbind.runtime.base import Gpu, Limits, Mailbox, Runtime
from solverbind.runtime.device import CPU, Device
from solverbind.runtime.host import Host

__all__ = [
    "CPU",
    "Device",
    "Gpu",
    "Limits",
    "Mailbox",
    "Runtime",
    "count_devices",
    "gpus",
    "open_device",
    "open_gpu",
]

VENDORS = {"cuda": ("cuda", "CudaGpu"), "rocm": ("hip", "HipGpu")}

_opened: dict[Device, Runtime] = {}
_opening = threading.Lock()
_lost_in_fork: set[str] = set()


def count_devices(kind: str) -> int:
    """Raises `MissingLibraryError` without the vendor's Python package."""
    return int(importlib.import_module(f"{__name__}.{VENDORS[kind][0]}").count_devices())


@functools.cache
def gpus() -> tuple[Device, ...]:
    """The GPUs that this process can use with what is installed."""
    found: list[Device] = []
    for kind in VENDORS.keys() - _lost_in_fork:
        try:
            found += [Device(kind, ordinal) for ordinal in range(count_devices(kind))]
        except MissingLibraryError:
            continue
    return tuple(sorted(found))


def open_device(device: Device) -> Runtime:
    if device not in _opened:
        with _opening:
            if device not in _opened:
                _opened[device] = Host() if device == CPU else _create_gpu(device)
    return _opened[device]


def open_gpu(device: Device) -> Gpu:
    gpu = open_device(device)
    assert isinstance(gpu, Gpu)
    return gpu


def _create_gpu(device: Device) -> Gpu:
    if device.kind in _lost_in_fork:
        raise RuntimeError(
            f"{device} cannot be used after fork, because the parent process had used it. "
            'Start workers with multiprocessing\'s "spawn" method.'
        )
    count = count_devices(device.kind)
    if device.ordinal >= count:
        raise ValueError(f"there is no device {device}: {count} {device.kind} devices were found")
    module, name = VENDORS[device.kind]
    gpu: Gpu = getattr(importlib.import_module(f"{__name__}.{module}"), name)(device)
    return gpu


def _forget_gpus() -> None:
    for device in _opened.keys() - {CPU}:
        _lost_in_fork.add(device.kind)
        del _opened[device]
    gpus.cache_clear()


os.register_at_fork(after_in_child=_forget_gpus)
