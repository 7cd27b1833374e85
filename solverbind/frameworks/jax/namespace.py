"""`xp` for JAX's arrays: `jax.numpy`, and the functions that it lacks."""

import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp

from solverbind.arrays import Layout
from solverbind.frameworks.jax import as_array as as_array
from solverbind.frameworks.jax.execution import buffer_layout
from solverbind.frameworks.jax.primitive import run
from solverbind.ops import rules
from solverbind.ops.fusion import Fusion
from solverbind.ops.operation import Array, Arrays, Operation

detach = jax.lax.stop_gradient
vmap = jax.vmap
is_complex = jnp.iscomplexobj
matmul = functools.partial(jnp.matmul, precision=jax.lax.Precision.HIGHEST)


def __getattr__(name: str) -> Any:
    return getattr(jnp, name)


def adjoint(a: Array) -> Array:
    return a.mT.conj()


def limits(x: Array) -> Any:
    return jnp.finfo(x.dtype)


def layout_of(x: Array) -> Layout:
    return buffer_layout(x.shape, x.dtype)


def placement(x: Array) -> Any:
    return None if isinstance(x, jax.core.Tracer) else x.sharding


def working_type(*arrays: Array) -> Any:
    return rules.working_type(*map(layout_of, arrays))


def vector_norm(x: Array, axis: Any, keepdims: bool = False) -> Array:
    return jnp.sqrt((x * x.conj()).real.sum(axis, keepdims=keepdims))


def diag_embed(v: Array) -> Array:
    return jnp.where(jnp.eye(v.shape[-1], dtype=bool), v[..., None], 0)


def pad_columns(a: Array, count: int) -> Array:
    return jnp.pad(a, [(0, 0)] * (a.ndim - 1) + [(0, count)])


def eye_like(x: Array, m: int, n: int) -> Array:
    return jnp.eye(m, n, dtype=x.dtype)


def arange_like(x: Array, n: int) -> Array:
    return jnp.arange(n, dtype=x.dtype)


def apply(_first: Array, operation: Operation, arrays: Arrays) -> Arrays:
    if isinstance(operation, Fusion):  # XLA's own fusion of the formula is quicker.
        return [operation.formula(*arrays)]
    return run((), operation, *arrays)


def differentiable_as(x: Array, make: Callable[[], Array]) -> Array:
    """Unless the result is differentiated, XLA removes the work of `make`."""
    return _first_unless_differentiated(detach(x), make())


_first_unless_differentiated = jax.custom_jvp(lambda x, _other: x)
_first_unless_differentiated.defjvp(
    lambda primals, tangents: (_first_unless_differentiated(*primals), tangents[1])
)
