// The Hessenberg reduction leaves its reflectors in H, below the two subdiagonals that bulges use.

#include "eig/state.cuh"

// Rows form bands of this many. The reduction does not apply reflector k to the bands above that of
// row k + 1.
constexpr int BAND = 16;

DEVICE T& stored_tau(ColumnMajor h, int k) { return h(k + 3, k); }

// Entry i of reflector k. Whole quads are stored, from the one with its leading 1 to the last.
DEVICE T* stored_vector(ColumnMajor h, int k, int i) { return &h(i + EXTRA_ROWS, k); }
