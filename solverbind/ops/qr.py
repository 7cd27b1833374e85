"""QR factorization."""

import math
from typing import Any, NamedTuple, Unpack

import numpy as np

from solverbind.algorithms import pivoted_qr
from solverbind.algorithms.driver import Driver
from solverbind.algorithms.qr import drivers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.derivative_checks import column_norms, eps, norm, spoil, tolerance
from solverbind.ops.derivatives import apply, diagonal, or_zeros, xp
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import split_matrices, working_type
from solverbind.ops.triangular import SolveTriangular
from solverbind.planning import Call, Execution
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import gpu_pays

MODES = ("reduced", "complete", "r", "raw")


class QRResult(NamedTuple):
    Q: Array
    R: Array


@public
def qr(
    a: Array, mode: str = "reduced", *, pivoting: bool = False, **execution: Unpack[Execution]
) -> Call[QRResult | Array]:
    """Factors each matrix as Q R, with LAPACK's signs.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices. A member with NaN or Inf comes back as NaN.
    mode : {"reduced", "complete", "r", "raw"}
        Below, k is m for "complete", and otherwise min(m, n). "r" returns R alone, which saves
        forming Q. "raw" returns the transposed reflectors, of shape (..., n, m), and their tau.
    pivoting : bool
        Whether to order the columns so that R's diagonal falls in size.

    Returns
    -------
    Q : (..., m, k) array
        Orthonormal columns.
    R : (..., k, n) array
        Upper triangular.
    P : (..., n) int32 array
        With `pivoting` only, the permutation of a[:, P] = Q R.

    Raises
    ------
    LinAlgError
        If `a` has fewer than two axes.
    ValueError
        For an unknown mode, or for "raw" with `pivoting`.

    Examples
    --------
    >>> sb.qr([[3.0, 1.0], [4.0, 2.0]]).R
    array([[-5. , -2.2],
           [ 0. ,  0.4]])
    """
    return Call(Qr(mode, bool(pivoting)), (a,), execution)


class Qr(Operation, operator="qr"):
    mode: str = "reduced"
    pivoting: bool = False

    @property
    def forms_q(self) -> bool:
        return self.mode in ("reduced", "complete")

    def problem(self, a: Layout) -> Problem:
        if self.mode not in MODES:
            raise ValueError(f"qr: mode must be one of {', '.join(MODES)}, not {self.mode!r}")
        if self.pivoting and self.mode == "raw":
            raise ValueError('qr: mode "raw" cannot be used with pivoting')
        batch_shape, m, n = split_matrices("qr", a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        k = m if self.mode == "complete" else min(m, n)
        q, r = Output((m, k), dtype) if self.forms_q else None, Output((k, n), dtype)
        last = Output((n,), np.dtype(np.int32)) if self.pivoting else None
        if self.mode == "raw":
            r, last = Output((n, m), dtype, transposed=True), Output((k,), dtype)

        def ranked(runtime: Runtime) -> list[Driver]:
            if self.pivoting:
                return pivoted_qr.drivers(runtime, batch, m, n, dtype)
            return drivers(runtime, batch, m, n, k if q else 0, dtype)

        return Problem(
            "qr",
            batch_shape,
            inputs=(Input((m, n), dtype),),
            outputs=(q, r, last),
            drivers=ranked,
            gpu_pays=gpu_pays("qr", batch, m, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return QRResult(*outputs) if self.forms_q and not self.pivoting else super().pack(outputs)

    def lacks_gradient(self, inputs: Arrays) -> str | None:
        (a,) = inputs
        if self.pivoting:
            return "qr with pivoting"
        tall = a.dim() > 1 and a.shape[-2] > a.shape[-1]
        if self.mode == "raw" or (self.mode == "complete" and tall):
            return f"qr of this shape in mode {self.mode!r}"
        return None

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The rule for R square, with a wide matrix split after its square part."""
        (a,) = inputs
        if not self.forms_q:
            outputs, grads = apply(Qr(), a), (None, grads[0])
        (q, r), (gq, gr), k = outputs, or_zeros(grads, outputs), outputs[1].shape[-2]
        # Beyond its square part, a wide matrix is Q times the rest of R.
        through_rest = multiply(a[..., k:], gr[..., k:].mH)
        gq, gq_size = gq + through_rest, gq.detach().abs() + through_rest.detach().abs()
        m = (multiply(gr[..., :k].triu(), r[..., :k].mH) - multiply(q.mH, gq)).triu()
        m = m + m.mH - xp.diag_embed(diagonal(m).real)
        (square,) = apply(SolveTriangular(lower=False), r[..., :k], (multiply(q, m) + gq).mH)
        gradient = xp.cat([square.mH, multiply(q, gr[..., k:])], -1)
        return [_unless_dependent(gradient, r[..., :k].detach(), gq_size, gr[..., :k].triu())]


def _unless_dependent(gradient: Array, r: Array, gq: Array, gr: Array) -> Array:
    """Where a column depends on earlier ones, the terms of QR's gradient cancel to 0 / 0."""

    def from_each_on(a: Array) -> Array:
        """The norm of the columns from each one on."""
        return column_norms(a).square().flip(-1).cumsum(-1).flip(-1).sqrt()

    terms = from_each_on(gq) + from_each_on(gr) * from_each_on(r.mT)
    error = eps(r) * norm(apply(SolveTriangular(lower=False), r, terms[..., None])[0])
    typical = norm(gq) / norm(r) + norm(gr)
    return spoil(gradient, error > tolerance(r) * (norm(gradient) + typical))
