// A pseudo-random number between -1 and 1, which is a hash of its three keys.

DEVICE Real noise(unsigned row, unsigned column, unsigned draw) {
    unsigned bits = row * 0x9e3779b1u + column * 0x85ebca77u + draw * 0xc2b2ae3du + 1;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return Real(int(bits ^ bits >> 16)) * Real(0x1p-31);
}
