"""The routines on NVIDIA GPUs, from cuSOLVER and cuBLAS."""

from solverbind.handle.cuda.direct import (
    gemm,
    geqrf,
    getrf,
    getrf_each,
    getrs,
    orgqr,
    ormqr,
    potrf,
    potrs,
    trsm,
)
from solverbind.handle.cuda.reductions import gebrd, sytrd
from solverbind.handle.cuda.session import CudaSession as open_session
from solverbind.handle.cuda.spectral import geev, gesvd, gesvdj, syevd, syevj

__all__ = [
    "gebrd",
    "geev",
    "gemm",
    "geqrf",
    "gesvd",
    "gesvdj",
    "getrf",
    "getrf_each",
    "getrs",
    "open_session",
    "orgqr",
    "ormqr",
    "potrf",
    "potrs",
    "syevd",
    "syevj",
    "sytrd",
    "trsm",
]
