// Vectorized loads and stores. A run is an array of consecutive entries, and moves between
// registers and memory in packets of 16 bytes. The memory is aligned and padded to whole packets.

template <class S> constexpr int PER_PACKET = 16 / sizeof(S);

template <class S>
struct alignas(16) RunPacket {
    S entry[PER_PACKET<S>];
};

// Both functions skip the packets before the one that holds entry `first`, which is a constant once
// loops are unrolled.
template <class S, int COUNT> DEVICE void load_run(S (&run)[COUNT], const S* from, int first = 0) {
#pragma unroll
    for (int start = 0; start < COUNT; start += PER_PACKET<S>) {
        if (start + PER_PACKET<S> <= first) continue;
        const auto packet = *reinterpret_cast<const RunPacket<S>*>(from + start);
#pragma unroll
        for (int i = 0; i < PER_PACKET<S>; ++i) {
            if (start + i < COUNT) run[start + i] = packet.entry[i];
        }
    }
}

template <class S, int COUNT> DEVICE void store_run(const S (&run)[COUNT], S* to, int first = 0) {
#pragma unroll
    for (int start = 0; start < COUNT; start += PER_PACKET<S>) {
        if (start + PER_PACKET<S> <= first) continue;
        RunPacket<S> packet;
#pragma unroll
        for (int i = 0; i < PER_PACKET<S>; ++i) {
            packet.entry[i] = run[min(max(start + i, first), COUNT - 1)];
        }
        *reinterpret_cast<RunPacket<S>*>(to + start) = packet;
    }
}
