// What the eigenvalue and singular value routines share.
#pragma once

#include "matrix.h"
#include "memory.h"

namespace sim {

// The real routines would iterate on such input for as long as they are allowed to.
template <class T>
void require_finite(const Matrix<T>& a) {
    a.for_each([&](int row, int column) {
        T value = a(row, column);
        SIM_REQUIRE(std::isfinite(std::real(value)) && std::isfinite(std::imag(value)),
                    internal_error, "A[%d, %d] is not finite", row, column);
    });
}

// For an operand whose contents the manual leaves undefined.
template <class T>
void destroy(Matrix<T>& a) {
    poison(a.data(), sizeof(T) * a.rows * a.columns);
}

}  // namespace sim
