"""One JAX primitive for every operation, which is a parameter of it: shapes, batching, lowering.

Its operands have the shapes of `stackable_shapes`, with at least one batch axis.
"""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.extend.core import Primitive
from jax.interpreters import batching, mlir

from solverbind.batching import Problem
from solverbind.batching.assembly import STATUS
from solverbind.batching.stacking import cropped, stackable_shapes, with_gaps, without_added_columns
from solverbind.commands import DType
from solverbind.frameworks.jax.execution import Description, Keywords, buffer_layout
from solverbind.frameworks.jax.lowering import PLATFORMS, custom_call
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.planning import Signature


class Parameters(NamedTuple):
    operation: Operation
    present: tuple[bool, ...]  # for each operand, whether it is given
    keywords: Keywords = ()
    with_statuses: bool = False  # They are then a last output.

    def spread(self, given: Arrays) -> list[Array]:
        """The operands, with None for those that are left out."""
        return with_gaps(given, self.present)

    def problem(self, given: Arrays) -> Problem:
        layouts = self.spread([buffer_layout(tuple(x.shape), x.dtype) for x in given])
        return Signature(self.operation, tuple(layouts)).problem()


operation_p = Primitive("solverbind")
operation_p.multiple_results = True


@functools.partial(jax.jit, static_argnums=0, inline=True)
def bind(parameters: Parameters, *given: Array) -> Arrays:
    """Takes operands of any shapes that the operation does, and returns its outputs.

    The statuses, if they are wanted, are followed by whether any is not OK.
    """
    problem = parameters.problem(given)
    added = int(not problem.batch_shape)
    shapes = stackable_shapes(problem, [x.shape for x in given])
    stacks = [
        _with_dtype(x, wanted.dtype).reshape((1,) * added + shape)
        for x, wanted, shape in zip(given, problem.inputs, shapes, strict=True)
    ]
    outputs = operation_p.bind(*_with_one_placement(stacks), parameters=parameters)
    outputs = [_with_dtype(x, x.dtype) for x in outputs]
    outputs = [x[0] for x in outputs] if added else outputs
    statuses = [outputs.pop()] if parameters.with_statuses else []
    statuses += [each.any() for each in statuses]
    return cropped(problem, without_added_columns(problem, outputs, 0)) + statuses


def run(keywords: Keywords, operation: Operation, *arrays: Array) -> Arrays:
    parameters = Parameters(operation, tuple(x is not None for x in arrays), keywords)
    outputs: Arrays = bind(parameters, *(x for x in arrays if x is not None))
    return outputs


def _with_dtype(x: Array, dtype: DType) -> Array:
    """Without `jax_enable_x64`, JAX has nothing wider than single precision."""
    return jax.lax.convert_element_type(x, jax.dtypes.canonicalize_dtype(dtype))


def _with_one_placement(stacks: Arrays) -> Arrays:
    """Gives the operands one explicit sharding, and makes them vary alike inside `shard_map`.

    JAX's own rules for `where` do both, and XLA then removes it.
    """
    if len(stacks) == 1:
        return stacks
    axes = stacks[0].ndim - 2
    if any(any(jax.typeof(x).sharding.spec) for x in stacks):
        flags = [jnp.ones_like(x.sum(range(axes, x.ndim)), bool) for x in stacks]
    else:
        flags = [jnp.ones_like(x, bool, (1,) * axes) for x in stacks]
    flag = functools.reduce(jnp.logical_and, flags)
    return [jnp.where(jnp.expand_dims(flag, range(axes, x.ndim)), x, x) for x in stacks]


def _run_eagerly(*stacks: Array, parameters: Parameters) -> Arrays:
    # To find a NaN, JAX would run the primitive eagerly again, without end.
    with jax.disable_jit(False), jax.debug_nans(False), jax.debug_infs(False):
        outputs: Arrays = _compiled(parameters, *stacks)
    return outputs


@functools.partial(jax.jit, static_argnums=0)
def _compiled(parameters: Parameters, *stacks: Array) -> Any:
    return operation_p.bind(*stacks, parameters=parameters)


def _find_types(*avals: Any, parameters: Parameters) -> list[Any]:
    """The outputs are placed as the first operand's batch axes are."""
    problem, first = parameters.problem(avals), avals[0]
    batch, spec = problem.batch_shape, first.sharding.spec
    if any(spec[len(batch) :]):
        raise ValueError(
            f"{problem.name}: an array may be sharded along its batch axes alone, not as {spec}"
        )
    return [
        first.update(
            shape=(*batch, *output.shape),
            dtype=output.dtype,
            weak_type=False,
            sharding=first.sharding.update(spec=jax.P(*spec[: len(batch)])),
        )
        for output in [*filter(None, problem.outputs), *[STATUS] * parameters.with_statuses]
    ]


def _batch(
    axis_data: Any, stacks: Arrays, axes: Sequence[int | None], *, parameters: Parameters
) -> tuple[Arrays, list[int | None]]:
    if all(axis is None for axis in axes):
        outputs = operation_p.bind(*stacks, parameters=parameters)
        return outputs, [None] * len(outputs)
    pairs = zip(stacks, axes, strict=True)
    moved = [x[None] if axis is None else jnp.moveaxis(x, axis, 0) for x, axis in pairs]
    outputs = operation_p.bind(*_with_one_placement(moved), parameters=parameters)
    return outputs, [0] * len(outputs)


def _lower(kind: str, ctx: Any, *values: Any, parameters: Parameters) -> Any:
    operation, _, keywords, with_statuses = parameters
    dtypes = parameters.spread([aval.dtype.name for aval in ctx.avals_in])
    return custom_call(ctx, values, Description(operation, dtypes, keywords, kind, with_statuses))


operation_p.def_impl(_run_eagerly)
operation_p.def_abstract_eval(_find_types)
batching.fancy_primitive_batchers[operation_p] = _batch
for _kind in PLATFORMS:
    mlir.register_lowering(operation_p, functools.partial(_lower, _kind), platform=_kind)
