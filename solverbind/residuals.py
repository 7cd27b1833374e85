"""How far a decomposition is from exact, in 1-norms, computed in double precision with NumPy."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrices = NDArray[Any]


def residuals(
    name: str, inputs: Sequence[Matrices], results: Sequence[Matrices]
) -> dict[str, float]:
    """The worst over the batch of each residual, over the size n. LAPACK's are about eps."""
    arrays = [x.astype(np.promote_types(x.dtype, np.float64)) for x in (*inputs, *results)]
    n = max(inputs[0].shape[-2:])
    return {key: float(np.max(value)) / n for key, value in FORMULAS[name](*arrays).items()}


def worst_residual(
    name: str, inputs: Sequence[Matrices], results: Sequence[Matrices], options: Sequence[object]
) -> float | None:
    """In units of eps, for a call with any options. None if no formula fits them."""
    formula = FORMULAS.get(name)
    if formula is None or len(inputs) + len(results) != formula.__code__.co_argcount:
        return None
    if "raw" in options or (name == "qr" and results[-1].dtype.kind == "i") or not inputs[0].size:
        return None
    if name in ("cholesky", "eigh"):
        upper = any(option in (True, "U", "u") for option in options)
        lower = np.tril(_adjoint(inputs[0]) if upper else inputs[0])
        inputs = [lower + _adjoint(np.tril(lower, -1))]
        results = [_adjoint(results[0])] if upper and name == "cholesky" else results
    if name == "solve" and inputs[1].ndim == 1:
        inputs, results = [inputs[0], inputs[1][:, None]], [results[0][..., None]]
    return max(residuals(name, inputs, results).values()) / float(np.finfo(results[0].dtype).eps)


def _norm(a: Matrices) -> Any:
    return np.abs(a).sum(-2).max(-1)


def _adjoint(a: Matrices) -> Matrices:
    return a.conj().swapaxes(-1, -2)


def _departure(q: Matrices) -> Any:
    return _norm(np.eye(q.shape[-1]) - _adjoint(q) @ q)


def _qr(a: Matrices, q: Matrices, r: Matrices) -> dict[str, Any]:
    return {"R-Q'A": _norm(r - _adjoint(q) @ a) / _norm(a), "I-Q'Q": _departure(q)}


def _svd(a: Matrices, u: Matrices, s: Matrices, vh: Matrices) -> dict[str, Any]:
    departure = np.maximum(_departure(u), _departure(_adjoint(vh)))
    product = (u[..., : s.shape[-1]] * s[..., None, :]) @ vh[..., : s.shape[-1], :]
    return {"A-USV'": _norm(a - product) / _norm(a), "I-U'U,V'V": departure}


def _solve(a: Matrices, b: Matrices, x: Matrices) -> dict[str, Any]:
    return {"B-AX": _norm(b - a @ x) / (_norm(a) * _norm(x))}


def _inv(a: Matrices, x: Matrices) -> dict[str, Any]:
    return {"I-AX": _solve(a, np.eye(a.shape[-1]), x)["B-AX"]}


def _cholesky(a: Matrices, lower: Matrices) -> dict[str, Any]:
    return {"A-LL'": _norm(a - lower @ _adjoint(lower)) / _norm(a)}


def _eig(a: Matrices, w: Matrices, v: Matrices) -> dict[str, Any]:
    return {"AV-VW": _norm(a @ v - v * w[..., None, :]) / (_norm(a) * _norm(v))}


def _eigh(a: Matrices, w: Matrices, v: Matrices) -> dict[str, Any]:
    return _eig(a, w, v) | {"I-V'V": _departure(v)}


FORMULAS: dict[str, Any] = {
    "qr": _qr,
    "svd": _svd,
    "solve": _solve,
    "inv": _inv,
    "cholesky": _cholesky,
    "eigh": _eigh,
    "eig": _eig,
}
