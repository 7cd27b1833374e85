#include "handle.h"

#include <cstdio>

#include "device.h"
#include "lapack.h"
#include "memory.h"
#include "streams.h"

namespace sim {
namespace {

Registry<Handle> handles("handle", invalid_handle);

template <class T>
T& output(T* pointer) {
    SIM_REQUIRE(pointer, invalid_pointer, "the output is null");
    return *pointer;
}

}  // namespace

Handle& usable_handle(void* handle) { return handles.on_device(handle, current_device()); }

int serve_and_explain(const char* name, Body body) {
    int status = serve(name, body);
    if (status != success) std::fprintf(stderr, "simulator: %s\n", last_refusal().reason.c_str());
    return status;
}

void refusing_with(Status status, Body check) {
    try {
        check();
    } catch (const Refusal& refusal) {
        throw Refusal{status, refusal.reason};
    }
}

extern "C" {

int rocblas_get_version_string(char* buf, size_t len) {
    return serve_and_explain(__func__, [&] {
        SIM_REQUIRE(buf, invalid_pointer, "buf is null");
        std::snprintf(buf, len, "simulated");
    });
}

int rocblas_create_handle(void** handle) {
    bool has_lapack = load_lapack();  // takes the GIL, so it must come before the simulator's lock
    return serve_and_explain(__func__, [&] {
        SIM_REQUIRE(handle, invalid_handle, "the output is null");
        SIM_REQUIRE(has_lapack, internal_error, "cannot import SciPy's BLAS and LAPACK");
        *handle = handles.add({current_device()});
    });
}

int rocblas_destroy_handle(void* handle) {
    return serve_and_explain(__func__, [&] { handles.remove(handle); });
}

int rocblas_set_stream(void* handle, void* stream) {
    return serve_and_explain(__func__, [&] {
        Handle& state = usable_handle(handle);
        refusing_with(invalid_value, [&] { check_stream(stream); });
        state.stream = stream;
    });
}

int rocblas_get_stream(void* handle, void** stream) {
    return serve_and_explain(__func__, [&] { output(stream) = handles.at(handle).stream; });
}

int rocblas_set_pointer_mode(void* handle, int pointer_mode) {
    return serve_and_explain(__func__, [&] {
        handles.at(handle).scalars_on_device = letter_of("the mode", pointer_mode, 0, "HD") == 'D';
    });
}

// A null or empty workspace goes back to the handle's own allocations.
int rocblas_set_workspace(void* handle, void* address, size_t bytes) {
    return serve_and_explain(__func__, [&] {
        Handle& state = usable_handle(handle);
        bool given = address && bytes;
        if (given)
            refusing_with(invalid_pointer,
                          [&] { DeviceRange::check(address, bytes, "the workspace"); });
        state.workspace = given ? address : nullptr;
        state.workspace_bytes = bytes;
    });
}

int rocblas_start_device_memory_size_query(void* handle) {
    return serve_and_explain(__func__, [&] {
        Handle& state = handles.at(handle);
        SIM_REQUIRE(!state.querying, size_query_mismatch, "a query has already been started");
        state.querying = true;
        state.queried_bytes = 0;
    });
}

int rocblas_stop_device_memory_size_query(void* handle, size_t* bytes) {
    return serve_and_explain(__func__, [&] {
        Handle& state = handles.at(handle);
        SIM_REQUIRE(state.querying, size_query_mismatch, "no query has been started");
        output(bytes) = state.queried_bytes;
        state.querying = false;
    });
}

const char* rocblas_status_to_string(unsigned status) {
#define NAME(name) "rocblas_status_" #name
    static const char* const names[] = {
        NAME(success),         NAME(invalid_handle),      NAME(not_implemented),
        NAME(invalid_pointer), NAME(invalid_size),        NAME(memory_error),
        NAME(internal_error),  NAME(perf_degraded),       NAME(size_query_mismatch),
        NAME(size_increased),  NAME(size_unchanged),      NAME(invalid_value),
        NAME(continue),        NAME(check_numerics_fail), NAME(excluded_from_build),
        NAME(arch_mismatch)};
#undef NAME
    return status < std::size(names) ? names[status] : "<undefined rocblas_status value>";
}

}  // extern "C"
}  // namespace sim
