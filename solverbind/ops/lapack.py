"""Operations with LAPACK's own outputs, from which other libraries' functions are made.

They have no public function and no derivative. Only our kernels find the index in `info`: with
any other driver, `Potrf` and `Getri` give a failed member's `Status` there.
"""

import dataclasses
import math
from functools import partial
from typing import Literal

import numpy as np

from solverbind.algorithms import factors, lapack, qr
from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import COLUMNS, ROWS, count_distinct, share_matrices
from solverbind.commands import real_type
from solverbind.kernels.lu import small
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.operation import Operation
from solverbind.ops.rules import split_matrices, split_system, working_type
from solverbind.ops.solve import Inv
from solverbind.ops.triangular import substitution_problem
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import Work

INDEX = np.dtype(np.int32)
INFO = Output((), INDEX)


class Potrf(Operation):
    """Gives the factor, and `info`."""

    upper: bool

    def problem(self, a: Layout) -> Problem:
        plain = Cholesky(self.upper)
        return _with_info(plain.problem(a), plain.oriented(lapack.potrf))


class Getri(Operation):
    """Gives the inverse, and getrf's `info`."""

    def problem(self, a: Layout) -> Problem:
        return _with_info(Inv().problem(a), lapack.getri)


def _with_info(plain: Problem, native: Algorithm) -> Problem:
    def drivers(runtime: Runtime) -> list[Driver]:
        return [
            x._replace(record=native)
            if x.name == "native"
            else x.inside(lapack.with_status_as_info)
            for x in plain.drivers(runtime)
        ]

    return dataclasses.replace(plain, outputs=(*plain.outputs, INFO), drivers=drivers)


class Getrf(Operation):
    """Gives the factors and the pivots, and then `info`, or the outputs of `det` or `slogdet`."""

    then: Literal["info", "det", "slogdet"] = "info"

    def problem(self, a: Layout) -> Problem:
        batch_shape, m, n = split_matrices("getrf", a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        last = {
            "info": (INFO, None, None),
            "det": (None, Output((), dtype), None),
            "slogdet": (None, Output((), dtype), Output((), real_type(dtype))),
        }
        return Problem(
            "getrf",
            batch_shape,
            inputs=(Input((m, n), dtype),),
            outputs=(
                Output((m, n), dtype, any_order=max(m, n) <= small.MAX_ORDER),
                Output((min(m, n),), INDEX),
                *last[self.then],
            ),
            drivers=lambda runtime: [
                x.inside(lapack.getrf)
                for x in factors.lu_factors(runtime, batch, m, n, dtype, base=1)
            ],
            work=Work("lu", batch, m, n, dtype),
        )


class Trsm(Operation, operator="trsm"):
    lower: bool
    unit: bool = False
    transpose: bool = False
    conjugate: bool = False

    def problem(self, a: Layout, b: Layout) -> Problem:
        form = (self.lower, self.unit, self.transpose, self.conjugate)
        return _unchecked("trsm", a, b, partial(lapack.trsm, form))


class Potrs(Operation):
    lower: bool

    def problem(self, c: Layout, b: Layout) -> Problem:
        return _unchecked("potrs", c, b, partial(lapack.potrs, self.lower))


class Getrs(Operation):
    transpose: bool = False
    conjugate: bool = False

    def problem(self, lu: Layout, pivots: Layout, b: Layout) -> Problem:
        if pivots.dtype != INDEX or pivots.shape != lu.shape[:-1]:
            raise ValueError(f"getrs: the pivots must be {INDEX}{list(lu.shape[:-1])}")
        algorithm = partial(lapack.getrs, self.transpose, self.conjugate)
        return _unchecked("getrs", lu, b, algorithm, pivots)


def _unchecked(
    name: str, a: Layout, b: Layout, algorithm: Algorithm, pivots: Layout | None = None
) -> Problem:
    checked = substitution_problem(name, a, b, algorithm, pivots)
    first, *_, last = checked.inputs
    sizes = (count_distinct(a), a.shape[-1], first.dtype)
    return dataclasses.replace(
        checked,
        inputs=(first, Input(first.shape[:1], INDEX), last) if pivots else checked.inputs,
        drivers=lambda runtime: lapack.substitutions(runtime, *sizes, algorithm),
    )


class Orgqr(Operation, operator="orgqr"):
    """Gives the leading columns of Q, from geqrf's reflectors and tau."""

    columns: int

    def problem(self, v: Layout, tau: Layout) -> Problem:
        batch_shape, m, n = split_matrices("orgqr", v)
        k, *_ = core = tau.shape[len(batch_shape) :]
        fits = tau.shape in ((*batch_shape, k), (*batch_shape, k, 1))
        if not fits or not k <= min(n, self.columns) <= self.columns <= m:
            raise ValueError(f"orgqr: reflectors of shape {v.shape} do not fit tau of {tau.shape}")
        work = Work("qr", math.prod(batch_shape), m, self.columns, working_type(v, tau))
        return Problem(
            "orgqr",
            batch_shape,
            inputs=(Input((m, n), work.dtype), Input(core, work.dtype)),
            outputs=(Output((m, self.columns), work.dtype, any_order=True),),
            drivers=lambda runtime: lapack.orgqr_drivers(runtime, *work[1:]),
            work=work,
        )


class Gels(Operation):
    """Gives x in the first rows of an array like `b`, and the residuals if `a` is not square."""

    def problem(self, a: Layout, b: Layout) -> Problem:
        _, m, n = split_matrices("gels", a)
        if m < n:
            raise ValueError("gels: the matrix has more columns than rows")
        batch_shape, core = split_system("gels", a, b, m)
        batch, dtype = count_distinct(a), working_type(a, b)
        return Problem(
            "gels",
            batch_shape,
            inputs=(Input((m, n), dtype), Input(core, dtype)),
            outputs=(Output(core, dtype), Output(core[1:], real_type(dtype)) if m > n else None),
            drivers=lambda runtime: [
                x.inside(lapack.gels) for x in qr.drivers(runtime, batch, m, n, n, dtype)
            ],
            work=Work("qr", batch, m, n, dtype),
            arrange=partial(share_matrices, rhs_axes=(COLUMNS, ROWS)),
        )
