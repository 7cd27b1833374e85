"""Devices, their memory and streams, and compiling and launching kernels."""

import functools
import os
import threading

from solverbind.errors import MissingLibraryError
from solverbind.runtime.base import ErrorFlag, Gpu, Limits, Runtime
from solverbind.runtime.device import CPU, Device, device_name
from solverbind.runtime.host import Host
from solverbind.runtime.vendors import VENDORS, count_devices, vendor_module

__all__ = [
    "CPU",
    "VENDORS",
    "Device",
    "ErrorFlag",
    "Gpu",
    "Limits",
    "Runtime",
    "count_devices",
    "current_gpu",
    "device_name",
    "gpus",
    "open_device",
    "open_gpu",
]

_opened: dict[Device, Runtime] = {}
_opening = threading.Lock()
_lost_in_fork: set[str] = set()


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


def current_gpu() -> Device | None:
    """The GPU that serves the calling thread's host arrays."""
    return Device.parse(gpus()[0].kind) if gpus() else None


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
    gpu: Gpu = getattr(vendor_module(device.kind), VENDORS[device.kind][1])(device)
    return gpu


def _forget_gpus() -> None:
    for device in _opened.keys() - {CPU}:
        _lost_in_fork.add(device.kind)
        del _opened[device]
    gpus.cache_clear()


os.register_at_fork(after_in_child=_forget_gpus)
