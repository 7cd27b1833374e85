// Streams hold their work until something waits for it, so a missing wait gives a wrong result.
#pragma once

#include <functional>

#include "core.h"

namespace sim {

int device_of_stream(void* stream);

// Refuses a stream that is not the current device's.
void check_stream(void* stream);

// With SIM_DEFER=0 the work runs at once, and its refusal is that of the call.
void enqueue(void* stream, std::function<void()> work);

// Each runs what the stream, or every stream, holds, and throws the first fault that has not been
// reported.
void finish(void* stream);
void finish_all();

// Runs everything, and leaves any fault for the next wait.
void drain_all();

// A copy that blocks, followed at once by a synchronization, is one wait.
void count_blocking_copy();

// For a call that a graph capture forbids, unless this thread has relaxed that. A call on a stream
// that is itself being captured is allowed.
void forbid_during_capture(void* stream = nullptr);

}  // namespace sim
