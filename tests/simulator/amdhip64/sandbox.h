// Runs a kernel so that a bad access becomes a refusal and not a crash.
#pragma once

#include "kernel_abi.h"

namespace sim {

void run_in_sandbox(const Kernel& kernel, unsigned shared_bytes);

}  // namespace sim
