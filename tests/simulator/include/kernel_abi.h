// What a compiled kernel and the scheduler agree on. Every kernel includes it: no standard headers.
#pragma once

#ifndef __x86_64__
#error "The simulator, like hip-python, needs x86-64"
#endif

namespace sim {

using Word = unsigned long long;

struct Dim3 {
    unsigned x, y, z;
};

enum class Operation : unsigned char {
    shuffle,
    shuffle_xor,
    shuffle_up,
    shuffle_down,
    ballot,
    wave_barrier,
    barrier,
    barrier_or,
    barrier_and,
    barrier_count,
    exit,
};

// The part of a rendezvous that must be the same for all lanes of a group, as one word.
constexpr unsigned make_request(Operation operation, unsigned value_bytes = 0, unsigned width = 0) {
    return unsigned(operation) | value_bytes << 8 | width << 16;
}
constexpr Operation operation_of(unsigned request) { return Operation(request & 0xff); }
constexpr unsigned width_of(unsigned request) { return request >> 16; }

struct Fiber {
    void *stack_pointer, *frame_pointer, *resume_address;  // `switch_from` knows these four offsets
    Fiber* next;
    Word value, result;
    unsigned request;
    int operand;  // a shuffle's source lane, mask or distance
    Dim3 thread_index;
};

// Suspends `fiber` and resumes `fiber->next`; returns `fiber` when its turn comes again. Every
// register is declared clobbered, so the compiler saves just those that are live at this place.
__attribute__((always_inline)) inline Fiber* switch_from(Fiber* fiber) {
    asm volatile(
        "lea 1f(%%rip), %%rax; mov %%rsp, (%0); mov %%rbp, 8(%0); mov %%rax, 16(%0);"
        "mov 24(%0), %0; mov (%0), %%rsp; mov 8(%0), %%rbp; jmp *16(%0); 1:"
        : "+D"(fiber)
        :
        : "rax", "rbx", "rcx", "rdx", "rsi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
          "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",
          "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "memory", "cc");
    return fiber;
}

// A module's view of the launch in progress.
struct LaunchState {
    Fiber* fiber;
    Dim3 block_index, block_size, grid_size;
    unsigned char* shared;
    const char* arguments;
    void (*fault)(const char* what, const char* file, unsigned line);
};

// Exported by a module as `sim_kernel_<name>`.
struct Kernel {
    const char* name;
    void (*start)(Fiber*);
    LaunchState* state;
    unsigned max_threads, argument_bytes;
};

}  // namespace sim
