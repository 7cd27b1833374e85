// The two halves of a QR factorization on the host.
#pragma once

#include "lapack.h"

namespace sim {

template <class T>
void factor_qr(Matrix<T>& a, Matrix<T>& tau, int columns) {
    auto work = lapack_work<T>(a.rows, columns);
    int info;
    lapack<T>("geqrf", a.rows, columns, a, a.ld, tau, work, work.rows, info);
}

template <class T>
void form_q(Matrix<T>& a, const Matrix<T>& tau) {
    auto work = lapack_work<T>(a.rows, a.columns);
    int info;
    lapack<T>(is_complex<T> ? "ungqr" : "orgqr", a.rows, a.columns, tau.rows, a, a.ld, tau, work,
              work.rows, info);
}

}  // namespace sim
