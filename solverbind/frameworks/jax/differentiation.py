"""Gives an operation's derivative rules to JAX, in both modes.

JAX finds a gradient by transposing the forward rule. Our backward rules also look at the gradients
that they are given, to tell whether a result exists. So the forward rule is a linear primitive of
its own, whose transpose is the backward rule.
"""

import functools
from collections.abc import Callable
from itertools import compress
from typing import Any

import jax
import jax.numpy as jnp
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir

from solverbind.batching.stacking import with_gaps
from solverbind.frameworks.jax.primitive import Parameters, operation_p, run
from solverbind.ops.differentiation import pull_back, push_forward
from solverbind.ops.operation import Array, Arrays, Operation, Point
from solverbind.ops.solver import Solver

Varies = tuple[bool, ...]  # for each operand that is given

# Its operands are the operation's inputs, its outputs, and the tangents of the inputs that vary.
# It returns the tangents of the inexact outputs.
tangent_p = Primitive("solverbind_tangent")
tangent_p.multiple_results = True


def _is_inexact(x: Any) -> bool:
    return bool(jnp.issubdtype(x.dtype, jnp.inexact))


def _with_promotion(rule: Callable[..., Any]) -> Callable[..., Any]:
    """The rules mix dtypes and ranks, which the caller may have forbidden for their own code."""

    @functools.wraps(rule)
    def promoting(*arguments: Any, **keywords: Any) -> Any:
        with jax.numpy_dtype_promotion("standard"), jax.numpy_rank_promotion("allow"):
            return rule(*arguments, **keywords)

    return promoting


def _split(arrays: Arrays, parameters: Parameters, varies: Varies) -> tuple[Point, Arrays]:
    count, end = len(varies), len(arrays) - sum(varies)
    flags = [bool(flag) for flag in parameters.spread(varies)]
    return Point(parameters.spread(arrays[:count]), arrays[count:end], flags), arrays[end:]


def _jvp(function: Callable[..., Arrays], primals: Arrays, tangents: Arrays) -> Any:
    """As `jax.jvp`, but an operand whose tangent is a symbolic zero is a constant."""
    varies = [type(tangent) is not ad.Zero for tangent in tangents]

    def of_the_varying(*varying: Array) -> Arrays:
        pairs = zip(primals, with_gaps(varying, varies), strict=True)
        return list(function(*(x if y is None else y for x, y in pairs)))

    return jax.jvp(of_the_varying, *([*compress(x, varies)] for x in (primals, tangents)))


@_with_promotion
def _differentiate(primals: Arrays, tangents: Arrays, *, parameters: Parameters) -> Any:
    def substitute(*given: Array) -> Arrays:
        as_the_caller = functools.partial(run, parameters.keywords)
        return parameters.operation.substitute(as_the_caller, parameters.spread(given)) or []

    outputs, results = _jvp(substitute, primals, tangents)
    if not outputs:
        varies = tuple(type(tangent) is not ad.Zero for tangent in tangents)
        outputs = operation_p.bind(*primals, parameters=parameters)
        arrays = (*primals, *outputs, *compress(tangents, varies))
        places = [*map(_is_inexact, outputs)]
        inexact = (
            tangent_p.bind(*arrays, parameters=parameters, varies=varies) if any(places) else []
        )
        results = with_gaps(inexact, places)
    return outputs, [
        tangent if _is_inexact(x) else ad.Zero(jax.typeof(x).to_tangent_aval())
        for x, tangent in zip(outputs, results, strict=True)
    ]


@functools.partial(jax.jit, static_argnames=("parameters", "varies"))
@_with_promotion
def _forward(*arrays: Array, parameters: Parameters, varies: Varies) -> list[Array]:
    at, tangents = _split(arrays, parameters, varies)
    results = push_forward(parameters.operation, at, with_gaps(tangents, at.varies))
    pairs = zip(results, at.outputs, strict=True)
    return [jnp.zeros_like(x) if t is None else t for t, x in pairs if _is_inexact(x)]


@functools.partial(jax.jit, static_argnums=(0, 1))
@_with_promotion
def _backward(operation: Operation, varies: Varies, inputs: Any, outputs: Any, grads: Any) -> Any:
    """JAX's cotangents are the conjugates of PyTorch's gradients."""
    grads = jax.tree.map(jnp.conj, grads)
    return jax.tree.map(jnp.conj, pull_back(operation, Point(inputs, outputs, varies), grads))


def _transpose_tangents(
    cotangents: Arrays, *arrays: Array, parameters: Parameters, varies: Varies
) -> list[Array]:
    at, tangents = _split(arrays, parameters, varies)
    grads = [None if type(x) is ad.Zero else x for x in cotangents]
    grads = with_gaps(grads, [*map(_is_inexact, at.outputs)])
    found = _backward(parameters.operation, tuple(at.varies), at.inputs, at.outputs, grads)
    pairs = zip(compress(found, at.varies), tangents, strict=True)
    linear = [x if ad.is_undefined_primal(tangent) else None for x, tangent in pairs]
    return [None] * (len(arrays) - len(linear)) + linear


def _transpose_solver(cotangents: Arrays, *arrays: Array, parameters: Parameters) -> Any:
    """A solver is linear in `b`, so a user's own forward rule may call one."""
    operation, (*factors, b) = parameters.operation, arrays
    if not isinstance(operation, Solver) or any(map(ad.is_undefined_primal, factors)):
        raise NotImplementedError(f"{operation.operator} is not linear in these operands")
    varies = (*[False] * len(factors), True)
    like_b = jnp.zeros(b.aval.shape, b.aval.dtype)
    return _backward(
        operation, varies, [*factors, like_b], [], [*map(ad.instantiate_zeros, cotangents)]
    )


def _find_tangent_types(*avals: Any, parameters: Parameters, varies: Varies) -> list[Any]:
    outputs = _split(avals, parameters, varies)[0].outputs
    return [aval.to_tangent_aval() for aval in outputs if _is_inexact(aval)]


def _differentiate_tangents(primals: Arrays, tangents: Arrays, **keywords: Any) -> Any:
    return _jvp(functools.partial(_forward, **keywords), primals, tangents)


def _batch_tangents(axis_data: Any, arrays: Arrays, axes: Any, **keywords: Any) -> Any:
    if all(axis is None for axis in axes):
        results = tangent_p.bind(*arrays, **keywords)
        return results, [None] * len(results)
    results = jax.vmap(functools.partial(_forward, **keywords), tuple(axes))(*arrays)
    return results, [0] * len(results)


ad.primitive_jvps[operation_p] = _differentiate
ad.primitive_transposes[operation_p] = _transpose_solver
tangent_p.def_impl(_forward)
tangent_p.def_abstract_eval(_find_tangent_types)
ad.primitive_jvps[tangent_p] = _differentiate_tangents
ad.primitive_transposes[tangent_p] = _transpose_tangents
batching.fancy_primitive_batchers[tangent_p] = _batch_tangents
mlir.register_lowering(tangent_p, mlir.lower_fun(_forward, multiple_results=True))
