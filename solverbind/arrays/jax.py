"""JAX arrays for plans and handles. The functions go through XLA instead."""

import functools
from collections.abc import Sequence
from typing import Any

import jax

from solverbind.arrays.base import View
from solverbind.arrays.foreign import ForeignLibrary, view_dlpack
from solverbind.arrays.host import HostLibrary, view_host


class JaxLibrary(ForeignLibrary):
    ends_loans = True  # XLA refuses to donate a buffer that is still on loan.

    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        return [jax.dlpack.from_dlpack(array) for array in results]


JAX = JaxLibrary()


@functools.cache
def _host_library(device: Any) -> HostLibrary:
    """JAX can show the CPU as several devices."""
    return HostLibrary(functools.partial(jax.device_put, device=device))


def view_array(array: Any) -> View:
    if isinstance(array, jax.core.Tracer):
        raise TypeError(
            "a JAX tracer has no memory for a plan or a handle: call the function itself"
        )
    if len(devices := array.devices()) > 1:
        raise ValueError(f"the array is sharded over {devices}: pass one shard at a time")
    (device,) = devices
    on_host = device.platform == "cpu"
    view = view_host(array, _host_library(device)) if on_host else view_dlpack(array, JAX)
    view.writable = False
    return view
