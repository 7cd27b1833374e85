"""JAX arrays, outside `jit`."""

from collections.abc import Sequence
from typing import Any

import jax

from solverbind.arrays.base import View
from solverbind.arrays.foreign import ForeignLibrary, view_dlpack
from solverbind.arrays.host import HostLibrary, view_host


class JaxLibrary(ForeignLibrary):
    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        return [jax.dlpack.from_dlpack(array) for array in results]


JAX = JaxLibrary()
JAX_ON_HOST = HostLibrary(lambda array: jax.device_put(array, jax.devices("cpu")[0]))


def view_array(array: Any) -> View:
    if isinstance(array, jax.core.Tracer):
        raise TypeError(f"a JAX tracer has no memory: call outside jit, vmap and grad. Got {array}")
    if len(devices := array.devices()) > 1:
        raise ValueError(f"the array is sharded over {devices}: pass one shard at a time")
    on_host = next(iter(devices)).platform == "cpu"
    view = view_host(array, JAX_ON_HOST) if on_host else view_dlpack(array, JAX)
    view.writable = False
    return view
