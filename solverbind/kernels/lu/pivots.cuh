// LAPACK's pivots (ipiv) as a permutation: a thread traces one row back through the interchanges.

// Returns the row that ends at `row` when rows `first` to `last - 1` are swapped with their pivots.
DEVICE int origin_of(int row, Matrix<const int> pivots, int first, int last) {
#pragma unroll 8
    for (int k = last - 1; k >= first; --k) {
        const int other = pivots(k) - 1;
        row = row == k ? other : row == other ? k : row;
    }
    return row;
}
