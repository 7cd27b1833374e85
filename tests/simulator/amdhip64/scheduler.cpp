// A group of 32 lanes runs alone until it reaches a block barrier, and each of its lanes until it
// reaches a rendezvous: the most uneven schedule that a GPU may choose.
#include "scheduler.h"

#include <sys/mman.h>

#include <algorithm>

#include "device.h"
#include "turns.h"

namespace sim {
namespace {

constexpr unsigned group_lanes = 32;
constexpr size_t stack_bytes = 256 * 1024;

Fiber fibers[max_block_threads];
Fiber scheduler;

void* initial_stack_pointer(unsigned thread) {
    static char* stack_ends[max_block_threads];
    if (!stack_ends[thread]) {
        char* mapping =
            static_cast<char*>(mmap(nullptr, guard_bytes + stack_bytes, PROT_NONE,
                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
        SIM_REQUIRE(mapping != MAP_FAILED, hipErrorOutOfMemory, "the host cannot map a stack");
        mprotect(mapping + guard_bytes, stack_bytes, PROT_READ | PROT_WRITE);
        stack_ends[thread] = mapping + guard_bytes + stack_bytes;
    }
    // Staggered, or all lanes would share a few cache sets. The 8 stands for a return address.
    return stack_ends[thread] - thread % group_lanes * 1152 - 8;
}

Dim3 unflatten(uint64_t index, Dim3 size) {
    return {unsigned(index % size.x), unsigned(index / size.x % size.y),
            unsigned(index / size.x / size.y)};
}

std::string describe_request(unsigned request) {
    static const char* const names[] = {"__shfl",
                                        "__shfl_xor",
                                        "__shfl_up",
                                        "__shfl_down",
                                        "__ballot",
                                        "a wave barrier",
                                        "__syncthreads",
                                        "__syncthreads_or",
                                        "__syncthreads_and",
                                        "__syncthreads_count"};
    const char* name = names[int(operation_of(request))];
    if (operation_of(request) > Operation::shuffle_down) return name;
    return format("%s of %u bytes at width %u", name, request >> 8 & 0xff, width_of(request));
}

template <Operation operation>
unsigned source_lane(unsigned lane, unsigned operand, unsigned width) {
    unsigned first = lane & -width;
    if (operation == Operation::shuffle) return first + (operand & (width - 1));
    if (operation == Operation::shuffle_up) return operand > lane - first ? lane : lane - operand;
    if (operation == Operation::shuffle_down)
        return operand >= first + width - lane ? lane : lane + operand;
    return (lane ^ operand) >= first + width ? lane : lane ^ operand;
}

struct Group {
    Fiber* lanes;
    uint32_t live;        // a bit for each lane that has not exited
    unsigned first_lane;  // within its wavefront: 0 or 32

    template <class Action>
    void for_each_live(Action action) const {
        for (uint32_t rest = live; rest; rest &= rest - 1) action(unsigned(__builtin_ctz(rest)));
    }
    Fiber& leader() const { return lanes[__builtin_ctz(live)]; }
};

// Has no destructor, since a fault jumps past it.
class Block {
public:
    explicit Block(const Kernel& kernel) : kernel_(kernel), wavefront_(wavefront()) {
        Dim3 size = kernel.state->block_size;
        threads_ = size.x * size.y * size.z;
        group_count_ = (threads_ + group_lanes - 1) / group_lanes;
        for (unsigned i = 0; i < threads_; ++i) fibers[i].thread_index = unflatten(i, size);
    }

    void run() {
        for (unsigned i = 0; i < threads_; ++i) {
            fibers[i].stack_pointer = initial_stack_pointer(i);
            fibers[i].resume_address = reinterpret_cast<void*>(kernel_.start);
        }
        for (unsigned i = 0, first = 0; i < group_count_; ++i, first += group_lanes) {
            unsigned lanes = std::min(group_lanes, threads_ - first);
            groups_[i] = {fibers + first, ~0u >> (group_lanes - lanes), first % wavefront_};
        }
        do {
            Turns::Sequence order = turns.sequence(group_count_);
            for (unsigned turn = 0; turn < group_count_; ++turn)
                run_to_barrier(groups_[order[turn]]);
        } while (pass_barrier());
    }

    Turns turns;

private:
    void run_to_barrier(Group& group) {
        while (group.live) {
            give_each_lane_a_turn(group);
            if (!gather(group)) return;
            switch (operation_of(group.leader().request)) {
                case Operation::shuffle: shuffle<Operation::shuffle>(group); break;
                case Operation::shuffle_xor: shuffle<Operation::shuffle_xor>(group); break;
                case Operation::shuffle_up: shuffle<Operation::shuffle_up>(group); break;
                case Operation::shuffle_down: shuffle<Operation::shuffle_down>(group); break;
                case Operation::ballot: ballot(group); break;
                case Operation::wave_barrier: break;
                default: return;
            }
        }
    }

    // Lanes hand over to one another directly, and the last one to the scheduler.
    void give_each_lane_a_turn(const Group& group) {
        unsigned mask = turns.lane_mask();
        Fiber* last = &scheduler;
        for (unsigned turn = 0; turn < group_lanes; ++turn)
            if (group.live >> (turn ^ mask) & 1) last = last->next = group.lanes + (turn ^ mask);
        last->next = &scheduler;
        switch_from(&scheduler);
    }

    // Drops the lanes that exited and checks that the rest agree. False when none is left.
    bool gather(Group& group) const {
        unsigned request = group.leader().request, differences = 0;
        group.for_each_live(
            [&](unsigned lane) { differences |= group.lanes[lane].request ^ request; });
        if (!differences && operation_of(request) != Operation::exit) return true;
        group.for_each_live([&](unsigned lane) {
            if (operation_of(group.lanes[lane].request) == Operation::exit)
                group.live &= ~(1u << lane);
        });
        group.for_each_live(
            [&](unsigned lane) { require_same(group.leader(), group.lanes[lane]); });
        return group.live;
    }

    void require_same(const Fiber& one, const Fiber& other) const {
        SIM_REQUIRE(one.request == other.request, hipErrorLaunchFailure,
                    "deadlock: %s waits at %s, but %s at %s", describe(one).c_str(),
                    describe_request(one.request).c_str(), describe(other).c_str(),
                    describe_request(other.request).c_str());
    }

    template <Operation operation>
    void shuffle(const Group group) const {
        unsigned width = width_of(group.leader().request);
        SIM_REQUIRE(__builtin_popcount(width) == 1 && width <= wavefront_, hipErrorLaunchFailure,
                    "%s shuffles at width %u", describe(group.leader()).c_str(), width);
        group.for_each_live([&](unsigned lane) {
            Fiber& fiber = group.lanes[lane];
            unsigned source = source_lane<operation>(group.first_lane + lane, fiber.operand, width);
            unsigned index = source - group.first_lane;
            SIM_REQUIRE(index < group_lanes && group.live >> index & 1, hipErrorLaunchFailure,
                        "%s reads lane %u, which %s", describe(fiber).c_str(), source,
                        index < group_lanes ? "has exited" : "is outside its group of 32");
            fiber.result = group.lanes[index].value;
        });
    }

    void ballot(const Group group) {
        Word votes = wavefront_ == 64 ? Word(turns.noise()) << (32 - group.first_lane) : 0;
        group.for_each_live(
            [&](unsigned lane) { votes |= group.lanes[lane].value << (group.first_lane + lane); });
        group.for_each_live([&](unsigned lane) { group.lanes[lane].result = votes; });
    }

    template <class Action>
    void for_each_live_thread(Action action) const {
        for (const Group* group = groups_; group < groups_ + group_count_; ++group)
            group->for_each_live([&](unsigned lane) { action(group->lanes[lane]); });
    }

    // Every thread has exited or waits at a block barrier. False when all have exited.
    bool pass_barrier() const {
        const Fiber* first = nullptr;
        for (const Group* group = groups_; group < groups_ + group_count_; ++group) {
            if (!group->live) continue;
            if (!first) first = &group->leader();
            require_same(*first, group->leader());
        }
        if (!first) return false;
        Operation operation = operation_of(first->request);
        if (operation == Operation::barrier) return true;
        Word votes = 0, voters = 0;
        for_each_live_thread([&](Fiber& fiber) { votes += fiber.value, ++voters; });
        if (operation == Operation::barrier_or) votes = votes > 0;
        if (operation == Operation::barrier_and) votes = votes == voters;
        for_each_live_thread([&](Fiber& fiber) { fiber.result = votes; });
        return true;
    }

    std::string describe(const Fiber& fiber) const {
        return describe_thread(*kernel_.state, fiber);
    }

    const Kernel& kernel_;
    unsigned wavefront_, threads_, group_count_;
    Group groups_[max_block_threads / group_lanes];
};

}  // namespace

std::string describe_thread(const LaunchState& state, const Fiber& fiber) {
    Dim3 block = state.block_index, thread = fiber.thread_index;
    return format("thread (%u, %u, %u) of block (%u, %u, %u)", thread.x, thread.y, thread.z,
                  block.x, block.y, block.z);
}

void run_grid(const Kernel& kernel, const Region& shared) {
    Block block(kernel);
    Dim3 grid = kernel.state->grid_size;
    Turns::Sequence order = block.turns.sequence(uint64_t(grid.x) * grid.y * grid.z);
    for (uint64_t turn = 0; turn < order.count; ++turn) {
        kernel.state->block_index = unflatten(order[turn], grid);
        poison(shared.begin, shared.bytes);
        block.run();
    }
}

}  // namespace sim
