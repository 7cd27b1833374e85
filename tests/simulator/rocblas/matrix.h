#pragma once

#include <algorithm>
#include <vector>

#include "types.h"

namespace sim {

// A contiguous column-major matrix on the host.
template <class T>
class Matrix {
public:
    Matrix(int rows, int columns)
        : rows(rows), columns(columns), ld(std::max(rows, 1)), values_(size_t(ld) * columns + 1) {}

    T& operator()(int row, int column = 0) { return values_[row + size_t(column) * ld]; }
    T operator()(int row, int column = 0) const { return values_[row + size_t(column) * ld]; }
    T* data() { return values_.data(); }
    const T* data() const { return values_.data(); }

    template <class Action>
    void for_each(Action action) const {
        for (int column = 0; column < columns; ++column)
            for (int row = 0; row < rows; ++row) action(row, column);
    }

    // Copies as much of `source` as fits, and keeps this matrix's storage.
    void take_from(const Matrix& source) {
        for_each([&](int row, int column) { (*this)(row, column) = source(row, column); });
    }

    Matrix adjoint() const {
        Matrix result(columns, rows);
        for_each(
            [&](int row, int column) { result(column, row) = conjugate((*this)(row, column)); });
        return result;
    }

    int rows, columns, ld;

private:
    std::vector<T> values_;  // never empty, so that LAPACK never sees a null pointer
};

}  // namespace sim
