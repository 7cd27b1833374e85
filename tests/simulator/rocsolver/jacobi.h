// The cyclic Jacobi method, so that the tolerance, the sweeps and the residual mean what they say.
#pragma once

#include <limits>
#include <numeric>

#include "batch.h"

namespace sim {

template <class R>
struct JacobiArguments {
    R abstol, *residual;
    int max_sweeps, *n_sweeps, *info;
};

template <class T>
class Jacobi {
    using R = Real<T>;

public:
    Jacobi(Batch& batch, JacobiArguments<R> arguments)
        : tolerance_(arguments.abstol > 0 ? arguments.abstol : std::numeric_limits<R>::epsilon()),
          max_sweeps_(arguments.max_sweeps),
          residual_(batch.result("residual", arguments.residual)),
          sweeps_(batch.result("n_sweeps", arguments.n_sweeps)),
          info_(batch.result("info", arguments.info)) {
        SIM_REQUIRE(max_sweeps_ > 0, invalid_size, "max_sweeps is %d", max_sweeps_);
    }

    // Returns the eigenvectors of the Hermitian `a`, and writes its eigenvalues.
    Matrix<T> diagonalize(Matrix<T> a, Matrix<R>& values, bool ascending) {
        int n = a.rows;
        Matrix<T> vectors(n, n);
        for (int i = 0; i < n; ++i) vectors(i, i) = 1;
        R goal = tolerance_ * frobenius_norm(a, true);
        for (sweeps_ = 0; (residual_ = frobenius_norm(a, false)) > goal && sweeps_ < max_sweeps_;) {
            for (int p = 0; p < n; ++p)
                for (int q = p + 1; q < n; ++q) annihilate(a, vectors, p, q);
            ++sweeps_;
        }
        constexpr int largest_silent_order = 58;  // up to here rocSOLVER never reports a failure
        info_ = n > largest_silent_order && residual_ > goal;

        std::vector<int> order(n);
        std::iota(order.begin(), order.end(), 0);
        auto is_less = [&](int i, int j) { return std::real(a(i, i)) < std::real(a(j, j)); };
        if (ascending) std::stable_sort(order.begin(), order.end(), is_less);
        for (int i = 0; i < n; ++i) values(i) = std::real(a(order[i], order[i]));
        a.for_each([&](int row, int column) { a(row, column) = vectors(row, order[column]); });
        return a;
    }

private:
    // Unscaled, as rocSOLVER's is: huge or tiny entries end the iteration before it begins.
    static R frobenius_norm(const Matrix<T>& a, bool with_diagonal) {
        R sum = 0;
        a.for_each([&](int i, int j) { sum += with_diagonal || i != j ? std::norm(a(i, j)) : 0; });
        return std::sqrt(sum);
    }

    static void annihilate(Matrix<T>& a, Matrix<T>& vectors, int p, int q) {
        R size = std::abs(a(p, q)), a_pp = std::real(a(p, p)), a_qq = std::real(a(q, q));
        if (size < std::numeric_limits<R>::min()) return;
        R cotangent = (a_qq - a_pp) / (2 * size);  // of twice the angle
        R tangent =
            std::copysign(R(1), cotangent) / (std::abs(cotangent) + std::hypot(R(1), cotangent));
        R cosine = 1 / std::hypot(R(1), tangent);
        T sine = a(p, q) / size * (tangent * cosine), half_tangent = sine / (1 + cosine);
        for (Matrix<T>* rotated : {&a, &vectors}) {
            T *left = &(*rotated)(0, p), *right = &(*rotated)(0, q);
            for (int i = 0; i < a.rows; ++i) {
                T x = left[i], y = right[i];
                left[i] = x - conjugate(sine) * (y + half_tangent * x);
                right[i] = y + sine * (x - conjugate(half_tangent) * y);
            }
        }
        a(p, p) = a_pp - tangent * size;
        a(q, q) = a_qq + tangent * size;
        a(p, q) = a(q, p) = 0;
        for (int i = 0; i < a.rows; ++i) a(p, i) = conjugate(a(i, p)), a(q, i) = conjugate(a(i, q));
    }

    R tolerance_;
    int max_sweeps_;
    R& residual_;
    int &sweeps_, &info_;
};

}  // namespace sim
