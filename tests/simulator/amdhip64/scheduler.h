// Runs a grid: blocks one after another, and a fiber for each thread of a block.
#pragma once

#include "kernel_abi.h"
#include "memory.h"

namespace sim {

// `kernel.state` holds the launch's sizes and arguments. Refuses a launch that misuses a
// rendezvous. A fault may leave by `siglongjmp`.
void run_grid(const Kernel& kernel, const Region& shared);

// Names a thread in a message.
std::string describe_thread(const LaunchState& state, const Fiber& fiber);

}  // namespace sim
