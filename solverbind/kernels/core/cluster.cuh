// A cluster is a few blocks that run at the same time, and can write to each other's shared memory
// (distributed shared memory). `Limits.cluster_blocks` is one where the GPU has no clusters.

// `sync_cluster` is a barrier of the whole cluster, which also orders its use of global memory.
#if __CUDA_ARCH__ >= 900
#define CLUSTER_OF(blocks) __cluster_dims__(blocks, 1, 1)
DEVICE void sync_cluster() {
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}
#else
#define CLUSTER_OF(blocks)
DEVICE void sync_cluster() { __syncthreads(); }
#endif

// Exchanges messages through distributed shared memory. It must lie at the same address in each
// block. In a round, every block receives MESSAGES messages, some from each block of the cluster.
// Rounds count from zero, and a block's threads meet at a barrier between reading one round's
// messages and sending the next. So no sender is more than a round ahead of a reader, and two
// buffers are enough.
template <class Message, int SLOTS, int MESSAGES>
struct alignas(16) ClusterExchange {
    Message buffers[2][SLOTS];
    unsigned long long arrivals[2];

#if __CUDA_ARCH__ >= 900
    DEVICE void init() {
        if (threadIdx.x < 2) {
            asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(own(arrivals + threadIdx.x)));
        }
        sync_cluster();
    }

    // Each store signals the receiver's mbarrier, which is faster than a barrier of the cluster.
    DEVICE void send(int round, int block, int slot, Message message) {
        constexpr int WORDS = sizeof(Message) / 8;
        unsigned long long words[WORDS];
        memcpy(words, &message, sizeof message);
        const unsigned buffer = remote(&buffers[round & 1][slot], block);
        const unsigned counter = remote(&arrivals[round & 1], block);
        if constexpr (WORDS == 1) {
            asm volatile("st.async.mbarrier::complete_tx::bytes.b64 [%0], %1, [%2];"
                         ::"r"(buffer), "l"(words[0]), "r"(counter) : "memory");
        }
#pragma unroll
        for (int i = 1; i < WORDS; i += 2) {
            asm volatile("st.async.mbarrier::complete_tx::bytes.v2.b64 [%0], {%1, %2}, [%3];"
                         ::"r"(buffer + 8 * (i - 1)), "l"(words[i - 1]), "l"(words[i]), "r"(counter)
                         : "memory");
        }
    }

    DEVICE const Message* receive(int round) {
        const unsigned counter = own(&arrivals[round & 1]);
        if (threadIdx.x == 0) {
            asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;"
                         ::"r"(counter), "n"(MESSAGES * int(sizeof(Message))) : "memory");
        }
        asm volatile("{ .reg .pred done; AGAIN:"
                     "mbarrier.try_wait.parity.acquire.cluster.shared.b64 done, [%0], %1;"
                     "@!done bra AGAIN; }" ::"r"(counter), "r"(round >> 1 & 1) : "memory");
        return buffers[round & 1];
    }

    static DEVICE unsigned own(const void* address) { return __cvta_generic_to_shared(address); }
    static DEVICE unsigned remote(const void* address, int block) {
        unsigned mapped;
        asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(mapped) : "r"(own(address)), "r"(block));
        return mapped;
    }
#else
    DEVICE void init() { __syncthreads(); }
    DEVICE void send(int round, int, int slot, Message message) {
        buffers[round & 1][slot] = message;
    }
    DEVICE const Message* receive(int round) {
        __syncthreads();
        return buffers[round & 1];
    }
#endif
};
