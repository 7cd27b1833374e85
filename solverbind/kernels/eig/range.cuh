// The range of sizes that every stage may count on.

// The balanced matrix is scaled so that its largest entry is near TOP. Products of two entries
// cannot overflow, and those of two entries above FLOOR cannot underflow.
constexpr int TOP_EXPONENT = Precision<Real>::max_exponent / 4;
[[maybe_unused]] constexpr Real TOP = sizeof(Real) == 4 ? 0x1p31 : 0x1p255;
[[maybe_unused]] constexpr Real FLOOR = sizeof(Real) == 4 ? 0x1p-42 : 0x1p-341;

using Value = Complex<Real>;  // an eigenvalue, or an entry of an eigenvector
