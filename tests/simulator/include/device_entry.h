// How a kernel is started from a packed argument buffer, and how it reports a failed check.
#pragma once

#include "kernel_abi.h"

namespace sim {

static LaunchState state;

__attribute__((always_inline)) inline Word rendezvous(unsigned request, Word value = 0,
                                                      int operand = 0) {
    Fiber* fiber = state.fiber;
    fiber->request = request;
    fiber->value = value;
    fiber->operand = operand;
    state.fiber = fiber = switch_from(fiber);
    return fiber->result;
}

// Where an argument ends if the one before it ends at `offset`.
template <class T>
constexpr unsigned end_of(unsigned offset) {
    return (offset + alignof(T) - 1) / alignof(T) * alignof(T) + sizeof(T);
}

template <class... Arguments>
constexpr unsigned argument_bytes(void (*)(Arguments...)) {
    unsigned offset = 0;
    ((offset = end_of<Arguments>(offset)), ...);
    return offset;
}

template <class T>
const T& next_argument(unsigned& offset) {
    offset = end_of<T>(offset);
    return *reinterpret_cast<const T*>(state.arguments + offset - sizeof(T));
}

template <class... Arguments>
void call(void (*kernel)(Arguments...)) {
    // Braces evaluate from left to right; the parentheses of a call need not.
    struct InOrder {
        InOrder(void (*kernel)(Arguments...), const Arguments&... arguments) {
            kernel(arguments...);
        }
    };
    unsigned offset = 0;
    InOrder{kernel, next_argument<Arguments>(offset)...};
}

template <auto kernel>
void start(Fiber* fiber) {
    state.fiber = fiber;
    call(kernel);
    rendezvous(make_request(Operation::exit));
}

constexpr unsigned max_threads(unsigned threads, unsigned /* blocks */ = 0) { return threads; }

struct SourceLocation {
    const char* file;
    unsigned line;
};

}  // namespace sim

// The compiler's alignment and array-bound checks call these.
extern "C" void __ubsan_handle_type_mismatch_v1_abort(void* where, void*) {
    auto* location = static_cast<sim::SourceLocation*>(where);
    sim::state.fault("misaligned access", location->file, location->line);
}
extern "C" void __ubsan_handle_out_of_bounds_abort(void* where, void*) {
    auto* location = static_cast<sim::SourceLocation*>(where);
    sim::state.fault("array index out of bounds", location->file, location->line);
}

// hiprtc turns `__launch_bounds__(bounds) name(arguments)` into a use of SIM_ENTRY.
#define SIM_ENTRY(bounds, name, ...) SIM_EXPANDED_ENTRY(bounds, name, __VA_ARGS__)
#define SIM_EXPANDED_ENTRY(bounds, name, ...)                                                      \
    name(__VA_ARGS__);                                                                             \
    extern "C" __attribute__((visibility("default")))                                              \
    const ::sim::Kernel sim_kernel_##name{#name, ::sim::start<name>, &::sim::state,                \
                                          ::sim::max_threads bounds, ::sim::argument_bytes(name)}; \
    extern "C" void name(__VA_ARGS__)
