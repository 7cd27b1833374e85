// LAPACK's getf2 for a tall panel of up to WIDTH columns, in the registers of a cluster of BLOCKS
// blocks. A thread holds SLOTS rows. Rows never move: an interchange swaps their positions.
//
// A column costs one exchange through distributed shared memory, in which each block offers its
// best row to all. A row's registers rotate by one in each step, so that the loop stays rolled.

#include "core/cluster.cuh"
#include "lu/elimination.cuh"

using Key = unsigned long long;
using Keys = PivotKeys<Key, 16>;

constexpr int WARPS = THREADS / WARP, PACKETS = WIDTH / PER_PACKET<T>, OFFER = PACKETS + 1;

// An offer is a row's packets, and then its key.
union Message {
    RunPacket<T> packet;
    Key key;
};

struct SharedStorage {
    ClusterExchange<Message, BLOCKS * OFFER, BLOCKS * OFFER> exchange;
    Message offers[2][WARPS * OFFER];
    T tiles[WARPS][WARP * PITCH];  // for each warp's loads and stores
};
static_assert(sizeof(SharedStorage) <= SHARED_BYTES);

// Returns the best of COUNT offers.
template <int COUNT> DEVICE const Message* best_offer(const Message* offers) {
    int best = 0;
    Key key = offers[PACKETS].key;
#pragma unroll
    for (int other = 1; other < COUNT; ++other) {
        const Key each = offers[other * OFFER + PACKETS].key;
        if (each > key) key = each, best = other;
    }
    return offers + best * OFFER;
}

// Visits the rows and columns of a warp's tile, with the lanes along its rows.
template <class Visit> DEVICE void for_each_entry(Visit visit) {
#pragma unroll
    for (int e = 0; e < WIDTH; ++e) {
        const unsigned index = e * WARP + threadIdx.x % WARP;
        visit(index / WIDTH, index % WIDTH, e);
    }
}

// `panel` is row-major. Its first row is row `offset` of the matrix.
extern "C" __global__ void CLUSTER_OF(BLOCKS) __launch_bounds__(THREADS, 1)
lu_cluster_panel(Stack<T> panel, Stack<int> pivots, int rows, int columns, int offset) {
    SharedStorage& shared = *shared_memory<SharedStorage>();
    panel.column_stride = 1;
    const int member = blockIdx.x / BLOCKS, block = blockIdx.x % BLOCKS;
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP, steps = min(rows, columns);
    const auto a = panel[member];
    T* const tile = shared.tiles[warp];

    Row held[SLOTS];
    int position[SLOTS];
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int top = (r * BLOCKS + block) * THREADS + warp * WARP;
        position[r] = top + lane < rows ? top + lane : NO_ROW;
        for_each_entry([&](int i, int j, int e) {
            held[r][e] = top + i < rows && j < columns ? a(top + i, j) : T(0);
        });
    }
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        for_each_entry([&](int i, int j, int e) { tile[i * PITCH + j] = held[r][e]; });
        sync_warp();
        load_run(held[r], tile + lane * PITCH);
        sync_warp();
    }
    shared.exchange.init();

#pragma unroll 1
    for (int k = 0; k < steps; ++k) {
        Key key = 0;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] >= k) key = max(key, Keys::key(held[r][0], position[r]));
        }
        key = max_key<WARP>(key);
        Message* const offer = shared.offers[k % 2] + warp * OFFER;
        if (lane == 0) offer[PACKETS].key = key;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] == Keys::position(key)) store_run(held[r], offer->packet.entry);
        }
        __syncthreads();
        for (int index = threadIdx.x; index < BLOCKS * OFFER; index += THREADS) {
            const int part = index % OFFER;
            Message message = best_offer<WARPS>(shared.offers[k % 2])[part];
            // The last k registers hold multipliers, which no update may change.
#pragma unroll
            for (int e = 0; e < PER_PACKET<T>; ++e) {
                if (part < PACKETS && part * PER_PACKET<T> + e >= WIDTH - k) {
                    message.packet.entry[e] = 0;
                }
            }
            shared.exchange.send(k, index / OFFER, block * OFFER + part, message);
        }

        const Message* const best = best_offer<BLOCKS>(shared.exchange.receive(k));
        const int chosen = Keys::position(best[PACKETS].key);
        if (block == 0 && threadIdx.x == 0) pivots[member](k) = offset + chosen + 1;
        const Divisor over_pivot(best->packet.entry[0]);
        T multiplier[SLOTS], finished[SLOTS];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            position[r] = position[r] == chosen ? k : position[r] == k ? chosen : position[r];
            const T quotient = over_pivot(held[r][0]);
            multiplier[r] = position[r] > k ? quotient : T(0);
            finished[r] = position[r] > k ? quotient : held[r][0];
        }
#pragma unroll
        for (int part = 0; part < PACKETS; ++part) {
            const RunPacket<T> u = best[part].packet;
#pragma unroll
            for (int e = 0; e < PER_PACKET<T> * SLOTS; ++e) {
                const int r = e % SLOTS, j = part * PER_PACKET<T> + e / SLOTS;
                if (j) {
                    held[r][j - 1] = multiply_add(-multiplier[r], u.entry[e / SLOTS], held[r][j]);
                }
            }
        }
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) held[r][WIDTH - 1] = finished[r];
    }

#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        store_run(held[r], tile + lane * PITCH);
        sync_warp();
        for_each_entry([&](int i, int j, int) {
            const int target = shuffle<WARP>(position[r], i);
            const T entry = tile[i * PITCH + (j + WIDTH - steps) % WIDTH];
            if (target != NO_ROW && j < columns) a(target, j) = entry;
        });
        sync_warp();
    }
}
