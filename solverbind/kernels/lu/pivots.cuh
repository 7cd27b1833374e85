// LAPACK's pivots as a permutation: a thread follows one row through all the exchanges.

// The row that ends at `row` when rows `first` to `last - 1` are exchanged with their pivots in
// turn. With `undone` they are exchanged in the opposite order.
DEVICE int origin_of(int row, Matrix<const int> pivots, int first, int last, bool undone = false) {
#pragma unroll 8
    for (int step = first; step < last; ++step) {
        const int k = undone ? step : first + last - 1 - step, other = pivots(k) - 1;
        row = row == k ? other : row == other ? k : row;
    }
    return row;
}
