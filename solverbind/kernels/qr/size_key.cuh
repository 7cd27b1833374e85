// Compares the norms of columns that are each scaled by their own power of two.

// An integer that grows with squares * 4^exponent, which may lie outside the floating type's range.
// Two bits of the mantissa go to widen the exponent. Zero gives 0.
DEVICE int size_key(float squares, int exponent) {
    const int bits = __float_as_uint(squares) >> 2;
    return squares > 0 ? bits + ((2 * exponent + 256) << 21) : 0;
}
DEVICE long long size_key(double squares, int exponent) {
    const long long bits = __double_as_longlong(squares) >> 2;
    return squares > 0 ? bits + ((2ll * exponent + 2048) << 50) : 0;
}

using SizeKey = decltype(size_key(Real(), 0));
