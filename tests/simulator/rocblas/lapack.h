// BLAS and LAPACK, borrowed from the SciPy of the Python process that loaded the simulator.
#pragma once

#include "matrix.h"

namespace sim {

bool load_lapack();
void* lapack_function(const std::string& name);

template <class T>
const void* by_reference(const T& scalar) {
    return &scalar;
}
template <class T>
const void* by_reference(const Matrix<T>& matrix) {
    return matrix.data();
}

template <class>
using Untyped = const void*;

// Calls the routine for T, as in `lapack<double>("potrf", 'L', n, a, a.ld, info)`.
template <class T, class... Arguments>
void lapack(const char* routine, Arguments&&... arguments) {
    char precision = (is_complex<T> ? "cz" : "sd")[sizeof(Real<T>) == 8];
    void* function = lapack_function(precision + std::string(routine));
    reinterpret_cast<void (*)(Untyped<Arguments>...)>(function)(by_reference(arguments)...);
}

// Enough for the blocked forms of the QR and SVD routines on an m x n matrix.
template <class T>
Matrix<T> lapack_work(int m, int n) {
    return Matrix<T>(64 * (m + n + 65), 1);
}

}  // namespace sim
