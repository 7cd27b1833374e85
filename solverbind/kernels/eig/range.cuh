// The range of magnitudes that every stage may assume.

// The balanced matrix is scaled so that its largest entry is near SCALED_MAX. Products of two
// entries cannot overflow, and those of two entries above SAFE_MIN cannot underflow.
constexpr int SCALED_MAX_EXPONENT = Precision<Real>::max_exponent / 4;
[[maybe_unused]] constexpr Real SCALED_MAX = sizeof(Real) == 4 ? 0x1p31 : 0x1p255;
[[maybe_unused]] constexpr Real SAFE_MIN = sizeof(Real) == 4 ? 0x1p-42 : 0x1p-341;

using Value = Complex<Real>;  // an eigenvalue, or an entry of an eigenvector
