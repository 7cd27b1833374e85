// rocBLAS's statuses, options and precisions.
#pragma once

#include <complex>

#include "core.h"

namespace sim {

enum Status {
    success,
    invalid_handle,
    not_implemented,
    invalid_pointer,
    invalid_size,
    memory_error,
    internal_error,
    perf_degraded,
    size_query_mismatch,
    size_increased,
    size_unchanged,
    invalid_value,
};

using Stride = int64_t;

// The values of an enumeration are consecutive, from `first`. Returns the letter for `value`,
// and refuses one that has none, or has a '-'.
inline char letter_of(const char* name, int value, int first, std::string_view letters) {
    size_t index = size_t(value) - first;
    SIM_REQUIRE(index < letters.size() && letters[index] != '-', invalid_value, "%s cannot be %d",
                name, value);
    return letters[index];
}
inline char operation_letter(int value, const char* letters = "NTC") {
    return letter_of("the operation", value, 111, letters);
}
inline char fill_letter(int value) { return letter_of("uplo", value, 121, "UL"); }
inline char diagonal_letter(int value) { return letter_of("diag", value, 131, "NU"); }
inline char side_letter(int value) { return letter_of("side", value, 141, "LR"); }

template <class T>
using Real = decltype(std::real(T()));
template <class T>
constexpr bool is_complex = !std::is_same_v<T, Real<T>>;

template <class T>
T conjugate(T value) {
    if constexpr (is_complex<T>) return std::conj(value);
    else return value;
}

// Calls define(letter, type, prefix for orthogonal, prefix for symmetric) with C linkage.
#define SIM_EXPORT_EACH_PRECISION(define)    \
    extern "C" {                             \
    define(s, float, or, sy);                \
    define(d, double, or, sy);               \
    define(c, std::complex<float>, un, he);  \
    define(z, std::complex<double>, un, he); \
    }

}  // namespace sim
