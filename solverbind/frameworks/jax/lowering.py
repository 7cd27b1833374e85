"""Lowers an operation to a custom call, which XLA may divide among devices along the batch axes."""

import ctypes
import itertools
from collections.abc import Sequence
from typing import Any

import jax
from jax.extend.mlir import ir
from jax.extend.mlir.dialects import stablehlo
from jax.interpreters import mlir

from solverbind.frameworks.jax._handler import GPU_HANDLER, HOST_HANDLER
from solverbind.frameworks.jax.execution import Description

TARGET = "solverbind"
# By the name that lowering uses: the name that XLA uses, and the handler.
PLATFORMS = {
    "cpu": ("cpu", HOST_HANDLER),
    "cuda": ("CUDA", GPU_HANDLER),
    "rocm": ("ROCM", GPU_HANDLER),
}

for _platform, _handler in PLATFORMS.values():
    jax.ffi.register_ffi_target(TARGET, jax.ffi.pycapsule(ctypes.c_void_p(_handler)), _platform)
jax.ffi.register_ffi_target_as_batch_partitionable(TARGET)


def custom_call(ctx: Any, values: Sequence[Any], description: Description) -> Any:
    """The operands have equally many batch axes, and the first operand is a stack of matrices."""
    axes, attributes = ctx.avals_in[0].ndim - 2, {}
    # Inside `shard_map` the context has a mesh, and some of its axes may be left to XLA.
    context = ctx.module_context.axis_context
    if (context.mesh.size if hasattr(context, "mesh") else context.num_devices) > 1:
        ctx, values = _broadcast(ctx, values, axes)
        attributes = {
            "mhlo.frontend_attributes": mlir.ir_attribute({"num_batch_dims": str(axes)}),
            "sdy.sharding_rule": _sharding_rule(ctx.avals_in, ctx.avals_out, axes),
        }
    rule = jax.ffi.ffi_lowering(TARGET, extra_attributes=attributes)
    return rule(ctx, *values, description=description.encode())


def _broadcast(ctx: Any, values: Sequence[Any], axes: int) -> tuple[Any, list[Any]]:
    """XLA divides every operand alike, so each needs the whole batch."""
    batch, avals, expanded = ctx.avals_out[0].shape[:axes], [], []
    for aval, value in zip(ctx.avals_in, values, strict=True):
        avals.append(whole := aval.update(shape=(*batch, *aval.shape[axes:])))
        if whole.shape != aval.shape:
            value = stablehlo.broadcast_in_dim(
                ir.RankedTensorType.get(whole.shape, value.type.element_type),
                value,
                range(aval.ndim),
            )
        expanded.append(value)
    return ctx.replace(avals_in=avals), expanded


def _sharding_rule(inputs: Sequence[Any], outputs: Sequence[Any], axes: int) -> Any:
    """In Shardy's notation: the batch axes are shared factors, and every other axis is its own."""
    names = itertools.chain("ijklmnopqrstuvwxyz", (f"z_{i}" for i in itertools.count(1)))
    sizes = {next(names): n for n in outputs[0].shape[:axes]}
    batch = list(sizes)

    def factors(aval: Any) -> str:
        own = {next(names): n for n in aval.shape[axes:]}
        sizes.update(own)
        return f"[{', '.join([*batch, *own])}]"

    left, right = (", ".join(map(factors, avals)) for avals in (inputs, outputs))
    lengths = ", ".join(f"{name}={n}" for name, n in sizes.items())
    return ir.Attribute.parse(f"#sdy.op_sharding_rule<({left})->({right}) {{{lengths}}}, custom>")
