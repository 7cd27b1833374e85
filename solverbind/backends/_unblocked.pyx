# cython: language_level=3, cdivision=True
"""LAPACK's unblocked LU and Cholesky, with its arguments, for matrices of a few rows.

OpenBLAS takes a global lock and a buffer in each such call, which costs more than a 3x3 matrix
does and keeps threads from helping.
"""

from cpython.pycapsule cimport PyCapsule_New
from libc.math cimport fabs, sqrt

ctypedef fused scalar:
    float
    double
    float complex
    double complex


cdef inline double abs1(scalar x) noexcept nogil:
    if scalar is float or scalar is double:
        return fabs(x)
    else:
        return fabs(x.real) + fabs(x.imag)


cdef inline scalar conjugate(scalar x) noexcept nogil:
    if scalar is float or scalar is double:
        return x
    else:
        return x.conjugate()


cdef inline double real_part(scalar x) noexcept nogil:
    if scalar is float or scalar is double:
        return x
    else:
        return x.real


cdef void getrf(int* m, int* n, scalar* a, int* lda, int* ipiv, int* info) noexcept nogil:
    cdef Py_ssize_t i, j, k, pivot, ld = lda[0]
    info[0] = 0
    for k in range(min(m[0], n[0])):
        pivot = k
        for i in range(k + 1, m[0]):
            if abs1(a[i + k * ld]) > abs1(a[pivot + k * ld]):
                pivot = i
        ipiv[k] = pivot + 1
        if a[pivot + k * ld] == 0:
            info[0] = info[0] or k + 1
            continue
        for j in range(n[0]):
            a[k + j * ld], a[pivot + j * ld] = a[pivot + j * ld], a[k + j * ld]
        for i in range(k + 1, m[0]):
            a[i + k * ld] = a[i + k * ld] / a[k + k * ld]
        for j in range(k + 1, n[0]):
            for i in range(k + 1, m[0]):
                a[i + j * ld] = a[i + j * ld] - a[i + k * ld] * a[k + j * ld]


cdef void getrs(
    char* _untransposed, int* n, int* nrhs, scalar* a, int* lda, int* ipiv, scalar* b, int* ldb
) noexcept nogil:
    cdef Py_ssize_t i, j, k, ld = lda[0]
    cdef scalar* x
    for j in range(nrhs[0]):
        x = b + j * ldb[0]
        for k in range(n[0]):
            x[k], x[ipiv[k] - 1] = x[ipiv[k] - 1], x[k]
        for k in range(n[0]):
            for i in range(k + 1, n[0]):
                x[i] = x[i] - a[i + k * ld] * x[k]
        for k in range(n[0] - 1, -1, -1):
            x[k] = x[k] / a[k + k * ld]
            for i in range(k):
                x[i] = x[i] - a[i + k * ld] * x[k]


cdef void potrf(char* uplo, int* n, scalar* a, int* lda, int* info) noexcept nogil:
    # U is the transpose of the L of the transpose.
    cdef Py_ssize_t i, j, k, down = 1 if uplo[0] == b"L" else lda[0], across = lda[0] + 1 - down
    cdef scalar entry
    info[0] = 0
    for j in range(n[0]):
        for i in range(j, n[0]):
            entry = a[i * down + j * across]
            for k in range(j):
                entry = entry - a[i * down + k * across] * conjugate(a[j * down + k * across])
            if i > j:
                a[i * down + j * across] = entry / a[j * (down + across)]
            elif real_part(entry) > 0:
                a[j * (down + across)] = <scalar>sqrt(real_part(entry))
            else:
                info[0] = j + 1
                return


cdef dict capsules(scalar* _precision, str letter):
    return {
        f"{letter}getrf": PyCapsule_New(<void*>getrf[scalar], NULL, NULL),
        f"{letter}getrs": PyCapsule_New(<void*>getrs[scalar], NULL, NULL),
        f"{letter}potrf": PyCapsule_New(<void*>potrf[scalar], NULL, NULL),
    }


# By LAPACK's names. getrs takes "N" alone.
ROUTINES = (
    capsules(<float*>NULL, "s")
    | capsules(<double*>NULL, "d")
    | capsules(<float complex*>NULL, "c")
    | capsules(<double complex*>NULL, "z")
)
