// The two devices, and which of them a thread or a stream uses.
#pragma once

#include "core.h"

namespace sim {

constexpr int device_count = 2;
constexpr size_t device_bytes = size_t(4) << 30;
constexpr unsigned max_block_threads = 1024;
constexpr unsigned max_grid_x = 0x7fffffff, max_grid_yz = 65535;

unsigned wavefront();
unsigned shared_limit();
int current_device();

int device_of_stream(void* stream);

// Refuses a stream that is not the current device's. Work runs at once, whatever the stream.
void enqueue_on(void* stream);

// A copy that blocks, followed at once by a synchronization, is one wait.
void count_blocking_copy();

}  // namespace sim
