"""The LAPACK level: the routines of `Handle`."""

from typing import Any

from solverbind.backends import MAX_SWEEPS
from solverbind.handle.base import HandleBase

Array = Any  # of any supported library, or from `view`


class Handle(HandleBase):
    """LAPACK's routines on one device and stream: batched, in place and asynchronous.

    Matrices are column-major in their last two axes, and all arrays have the same batch axes.
    Pivots count from 1, and `info` is LAPACK's, one int32 a member. NaN and Inf raise nothing.

    On a GPU, `driver` is "auto" for our kernels where they are faster, "native" for our kernels
    wherever one can serve, or "vendor" for the vendor's routines alone.

    Each routine takes `work`, of at least the bytes that its `_workspace` method gives. Without
    it the handle keeps a workspace of its own. A handle serves one thread at a time.
    """

    def geqrf(self, a: Array, tau: Array, *, work: Any = None) -> None:
        """Overwrites `a` with R and the reflectors of Q."""
        self._run("geqrf", work, a=a, tau=tau)

    def geqrf_workspace(self, a: Array) -> int:
        return self._workspace_bytes("geqrf", a=a)

    def orgqr(self, a: Array, tau: Array, *, work: Any = None) -> None:
        """Overwrites the reflectors in `a` with the first columns of Q."""
        self._run("orgqr", work, a=a, tau=tau)

    def orgqr_workspace(self, a: Array, tau: Array) -> int:
        return self._workspace_bytes("orgqr", a=a, tau=tau)

    def ormqr(
        self, a: Array, tau: Array, c: Array, *, side: str = "L", trans: str = "N", work: Any = None
    ) -> None:
        """Multiplies `c` by Q ("N") or its adjoint ("C"), from the left or the right."""
        self._run("ormqr", work, side, trans, a=a, tau=tau, c=c)

    def ormqr_workspace(
        self, a: Array, tau: Array, c: Array, *, side: str = "L", trans: str = "N"
    ) -> int:
        return self._workspace_bytes("ormqr", side, trans, a=a, tau=tau, c=c)

    def getrf(self, a: Array, ipiv: Array, info: Array, *, work: Any = None) -> None:
        """Overwrites `a` with L and U, with partial pivoting."""
        self._run("getrf", work, a=a, ipiv=ipiv, info=info)

    def getrf_workspace(self, a: Array) -> int:
        return self._workspace_bytes("getrf", a=a)

    def getrs(self, a: Array, ipiv: Array, b: Array, *, trans: str = "N", work: Any = None) -> None:
        """Overwrites `b` with the solution, from the results of `getrf`."""
        self._run("getrs", work, trans, a=a, ipiv=ipiv, b=b)

    def getrs_workspace(self, a: Array, b: Array, *, trans: str = "N") -> int:
        return self._workspace_bytes("getrs", trans, a=a, b=b)

    def potrf(self, a: Array, info: Array, *, uplo: str = "L", work: Any = None) -> None:
        """Overwrites that triangle with the Cholesky factor. The other may be overwritten too."""
        self._run("potrf", work, uplo, a=a, info=info)

    def potrf_workspace(self, a: Array, *, uplo: str = "L") -> int:
        return self._workspace_bytes("potrf", uplo, a=a)

    def potrs(self, a: Array, b: Array, *, uplo: str = "L", work: Any = None) -> None:
        """Overwrites `b` with the solution, from the result of `potrf`."""
        self._run("potrs", work, uplo, a=a, b=b)

    def potrs_workspace(self, a: Array, b: Array, *, uplo: str = "L") -> int:
        return self._workspace_bytes("potrs", uplo, a=a, b=b)

    def trsm(
        self,
        a: Array,
        b: Array,
        *,
        uplo: str,
        side: str = "L",
        trans: str = "N",
        diag: str = "N",
        alpha: complex = 1,
        work: Any = None,
    ) -> None:
        """Overwrites `b` with the X of op(A) X = alpha B, or of X op(A) = alpha B."""
        self._run("trsm", work, side, uplo, trans, diag, alpha, a=a, b=b)

    def trsm_workspace(
        self, a: Array, b: Array, *, uplo: str, side: str = "L", trans: str = "N", diag: str = "N"
    ) -> int:
        return self._workspace_bytes("trsm", side, uplo, trans, diag, 1, a=a, b=b)

    def gemm(
        self,
        a: Array,
        b: Array,
        c: Array,
        *,
        transa: str = "N",
        transb: str = "N",
        alpha: complex = 1,
        beta: complex = 0,
        work: Any = None,
    ) -> None:
        """C = alpha op(A) op(B) + beta C."""
        self._run("gemm", work, transa, transb, alpha, beta, a=a, b=b, c=c)

    def gemm_workspace(
        self, a: Array, b: Array, c: Array, *, transa: str = "N", transb: str = "N"
    ) -> int:
        return self._workspace_bytes("gemm", transa, transb, 1, 0, a=a, b=b, c=c)

    def gesvd(
        self, a: Array, s: Array, u: Array, vh: Array, info: Array, *, work: Any = None
    ) -> None:
        """The SVD, which may destroy `a`. `u` and `vh` are both thin, full or None."""
        self._run("gesvd", work, a=a, s=s, u=u, vh=vh, info=info)

    def gesvd_workspace(self, a: Array, u: Array = None, vh: Array = None) -> int:
        return self._workspace_bytes("gesvd", a=a, u=u, vh=vh)

    def gesvdj(
        self,
        a: Array,
        s: Array,
        u: Array,
        vh: Array,
        info: Array,
        *,
        tolerance: float = 0,
        max_sweeps: int = MAX_SWEEPS,
        work: Any = None,
    ) -> None:
        """As `gesvd`, by Jacobi rotations. A tolerance of 0 means the dtype's precision."""
        self._run("gesvdj", work, tolerance, max_sweeps, a=a, s=s, u=u, vh=vh, info=info)

    def gesvdj_workspace(self, a: Array, u: Array = None, vh: Array = None) -> int:
        return self._workspace_bytes("gesvdj", 0, MAX_SWEEPS, a=a, u=u, vh=vh)

    def syevd(
        self,
        a: Array,
        w: Array,
        info: Array,
        *,
        uplo: str = "L",
        vectors: bool = True,
        work: Any = None,
    ) -> None:
        """The eigenvalues of Hermitian `a`, ascending. The vectors overwrite `a`."""
        self._run("syevd", work, uplo, vectors, a=a, w=w, info=info)

    def syevd_workspace(self, a: Array, *, uplo: str = "L", vectors: bool = True) -> int:
        return self._workspace_bytes("syevd", uplo, vectors, a=a)

    def syevj(
        self,
        a: Array,
        w: Array,
        info: Array,
        *,
        uplo: str = "L",
        vectors: bool = True,
        tolerance: float = 0,
        max_sweeps: int = MAX_SWEEPS,
        work: Any = None,
    ) -> None:
        """As `syevd`, by Jacobi rotations. A tolerance of 0 means the dtype's precision."""
        self._run("syevj", work, uplo, vectors, tolerance, max_sweeps, a=a, w=w, info=info)

    def syevj_workspace(self, a: Array, *, uplo: str = "L", vectors: bool = True) -> int:
        return self._workspace_bytes("syevj", uplo, vectors, 0, MAX_SWEEPS, a=a)

    def geev(self, a: Array, w: Array, v: Array, info: Array, *, work: Any = None) -> None:
        """Complex eigenvalues, and right vectors unless `v` is None. It may destroy `a`.

        `v` has the dtype of `a`: if that is real, a conjugate pair shares two columns.
        """
        self._run("geev", work, a=a, w=w, v=v, info=info)

    def geev_workspace(self, a: Array, v: Array = None) -> int:
        return self._workspace_bytes("geev", a=a, v=v)
