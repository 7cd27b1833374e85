// Where the reduction leaves its reflectors: in H, under the two subdiagonals that bulges use.

#include "eig/state.cuh"

constexpr int BAND = 16;  // reflector k is not yet applied to the bands of rows above row k + 1's

DEVICE T& stored_tau(Columns h, int k) { return h(k + 3, k); }

// Entry i of reflector k, from the start of the quad with its leading 1 to the end of the last.
DEVICE T* stored_vector(Columns h, int k, int i) { return &h(i + EXTRA_ROWS, k); }
