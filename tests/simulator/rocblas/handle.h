#pragma once

#include "types.h"

namespace sim {

struct Handle {
    int device;
    void* stream = nullptr;
    bool scalars_on_device = false;
    void* workspace = nullptr;  // the caller's
    size_t workspace_bytes = 0;
    bool querying = false;
    size_t queried_bytes = 0;
};

// Refuses a handle that is closed, or is not the current device's.
Handle& usable_handle(void* handle);

// Like `serve`, but prints the reason for a refusal, since rocBLAS has no call that tells it.
int serve_and_explain(const char* name, Body body);

// Runs a check of the runtime's, and gives its refusal a status of rocBLAS's.
void refusing_with(Status status, Body check);

}  // namespace sim
