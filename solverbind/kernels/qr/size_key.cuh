// Compares the norms of columns that are each scaled by their own power of two.

// Grows with squares * 4^exponent, which need not be in any floating type's range.
DEVICE long long size_key(Real squares, int exponent) {
    const long long bits = __double_as_longlong(fabs(double(squares))) >> 2;
    return squares == 0 ? 0 : bits + ((long long)(2 * exponent + 2048) << 50);
}
