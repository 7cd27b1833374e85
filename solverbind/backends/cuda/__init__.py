"""The routines on NVIDIA GPUs, from cuSOLVER and cuBLAS."""

from solverbind.backends.cuda.direct import (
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
from solverbind.backends.cuda.library_handles import CudaHandles as create_handles
from solverbind.backends.cuda.reductions import gebrd, sytrd
from solverbind.backends.cuda.spectral import geev, gesvd, gesvdj, syevd, syevj

__all__ = [
    "create_handles",
    "gebrd",
    "geev",
    "gemm",
    "geqrf",
    "gesvd",
    "gesvdj",
    "getrf",
    "getrf_each",
    "getrs",
    "orgqr",
    "ormqr",
    "potrf",
    "potrs",
    "syevd",
    "syevj",
    "sytrd",
    "trsm",
]
