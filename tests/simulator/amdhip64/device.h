// The two devices, and which of them a thread uses.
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

bool has_memory_pools();

// Makes a device current until the end of the scope.
class DeviceScope {
public:
    explicit DeviceScope(int device);
    ~DeviceScope();

private:
    int outer_;
};

}  // namespace sim
