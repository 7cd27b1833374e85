"""Calls on JAX's arrays, which go through XLA whether they are traced or not."""

import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

import solverbind.frameworks.jax.differentiation  # noqa: F401  It registers the derivatives.
from solverbind.arrays import view, view_of
from solverbind.arrays.fetching import to_numpy
from solverbind.arrays.host import in_native_order
from solverbind.batching import Problem
from solverbind.frameworks.jax._handler import is_exiting
from solverbind.frameworks.jax.execution import buffer_layout
from solverbind.frameworks.jax.primitive import Parameters, bind
from solverbind.ops.operation import Array, Arrays
from solverbind.planning import Call
from solverbind.planning.call import find_plan
from solverbind.planning.placement import check_keywords
from solverbind.runtime import Device, device_name


def outputs(call: Call[Any]) -> Arrays:
    execution: dict[str, Any] = dict(call.execution)
    check_keywords(call.operation.operator, execution)
    raises = execution.pop("errors", "raise") == "raise" and bool(call.operation.failures)
    if execution.get("device") is not None:
        execution["device"] = device_name(execution["device"])
    given = [as_array(x) for x in call.arrays if x is not None]
    present = tuple(x is not None for x in call.arrays)
    parameters = Parameters(call.operation, present, tuple(execution.items()))
    if any(isinstance(x, jax.core.Tracer) for x in given):
        results: Arrays = bind(parameters, *given)
        return results
    if is_exiting():  # The handler has stopped, and this is a later `atexit` function.
        return call.outputs()
    problem = _check(parameters, tuple(x.aval for x in given), given[0].sharding)
    if not raises:
        return bind(parameters, *given)  # type: ignore[no-any-return]
    with jax.debug_nans(False):  # Our own error says more.
        *results, statuses, any_failed = bind(parameters._replace(with_statuses=True), *given)
    # Inside `jit`, even a call on constants is traced.
    if not isinstance(any_failed, jax.core.Tracer) and _read_flag(any_failed):
        problem.check(_fetch(statuses))
    return results


def _read_flag(flag: Array) -> bool:
    """Our own copy from a GPU is quicker than JAX's, which passes between threads."""
    shard = flag.addressable_data(0).block_until_ready()
    return bool(to_numpy(view(shard.unsafe_buffer_pointer(), (), bool, None, shard.device)))


def as_array(x: Array) -> Array:
    if isinstance(x, jax.Array):
        return x
    on_host = view_of(x).layout.device.kind == "cpu"  # It refuses all but arrays of numbers.
    return jnp.asarray(in_native_order(x) if on_host else x)


def _fetch(statuses: Array) -> Any:
    """A process sees, and so raises for, only the members on its own devices."""
    if statuses.is_fully_addressable:
        return np.asarray(statuses)
    known = np.zeros(statuses.shape, statuses.dtype)
    for shard in statuses.addressable_shards:
        known[shard.index] = shard.data
    return known


@functools.lru_cache(maxsize=1024)
def _check(parameters: Parameters, avals: tuple[Any, ...], sharding: Any) -> Problem:
    """Plans a call on one device now, since XLA would pass on only the text of an error."""
    if sharding.num_devices == 1:
        home = Device.parse(*sharding.device_set)
        layouts = parameters.spread([buffer_layout(x.shape, x.dtype, home) for x in avals])
        find_plan(parameters.operation, layouts, dict(parameters.keywords), load=False)
    return parameters.problem(avals)
