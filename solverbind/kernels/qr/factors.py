"""Where the results of a QR factorization go."""

from typing import NamedTuple

from solverbind.commands import Stack


class Factors(NamedTuple):
    r: Stack  # takes R's leading rows, as many as it has
    q: Stack | None = None  # takes Q, or if there is a `v`, the W of the WY form Q = I - W Vᴴ
    tau: Stack | None = None
    v: Stack | None = None  # takes the reflectors, with their ones and zeros
    permutation: Stack | None = None  # takes geqp3's jpvt, from 0, and asks for pivoting
    raw: bool = False  # whether `r` has the reflectors below its diagonal, as geqrf leaves them
