"""Where the results of a QR factorization go."""

from typing import NamedTuple

from solverbind.commands import Stack


class Factors(NamedTuple):
    r: Stack  # as many of R's rows as it has
    q: Stack | None = None  # beside `v`, it takes the Y of Q = I - Y Vᴴ
    tau: Stack | None = None
    v: Stack | None = None  # the reflectors, with their ones and zeros
    permutation: Stack | None = None  # asks for column pivoting
    raw: bool = False  # `r` has the reflectors below its diagonal, in place of zeros
