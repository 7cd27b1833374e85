// HIP's calls that allocate, free, copy and identify memory.
#include <cstring>
#include <optional>

#include "device.h"
#include "memory.h"

namespace sim {
namespace {

enum CopyKind { host_to_host, host_to_device, device_to_host, device_to_device, inferred };

// One side of a copy: pageable host memory, or a checked range.
class CopySide {
public:
    CopySide(const void* pointer, size_t bytes, const char* name, bool on_device, bool on_host) {
        SIM_REQUIRE(pointer, hipErrorInvalidValue, "%s is null", name);
        const Allocation* allocation = allocation_around(pointer);
        SIM_REQUIRE(!on_host || !allocation || allocation->device == pinned, hipErrorInvalidValue,
                    "%s should be on the host, but is %s", name,
                    allocation->describe(pointer).c_str());
        if (on_device || allocation) range_.emplace(pointer, bytes, name);
    }
    bool pageable() const { return !range_; }

private:
    std::optional<DeviceRange> range_;
};

void copy(void* to, const void* from, size_t bytes, int kind, void* stream, bool blocking) {
    SIM_REQUIRE(host_to_host <= kind && kind <= inferred, hipErrorInvalidValue, "unknown kind");
    enqueue_on(stream);
    if (bytes == 0) return;
    CopySide source(from, bytes, "the source", kind == device_to_host || kind == device_to_device,
                    kind == host_to_host || kind == host_to_device);
    CopySide target(to, bytes, "the target", kind == host_to_device || kind == device_to_device,
                    kind == host_to_host || kind == device_to_host);
    std::memmove(to, from, bytes);
    if (blocking || target.pageable()) count_blocking_copy();
}

void release_and_wait(void* pointer, bool is_pinned) {
    release(pointer, is_pinned);
    if (pointer) count("host_waits");
}

}  // namespace

extern "C" {

int hipMalloc(void** pointer, size_t bytes) {
    return serve(__func__, [&] { *pointer = allocate(bytes, current_device()); });
}

int hipMallocAsync(void** pointer, size_t bytes, void* stream) {
    return serve(__func__, [&] {
        enqueue_on(stream);
        *pointer = allocate(bytes, current_device());
    });
}

int hipHostMalloc(void** pointer, size_t bytes, unsigned /* flags */) {
    return serve(__func__, [&] { *pointer = allocate(bytes, pinned); });
}

int hipFree(void* pointer) {
    return serve(__func__, [&] { release_and_wait(pointer, false); });
}

int hipHostFree(void* pointer) {
    return serve(__func__, [&] { release_and_wait(pointer, true); });
}

int hipFreeAsync(void* pointer, void* stream) {
    return serve(__func__, [&] {
        int device = device_of_stream(stream);
        const Allocation* allocation = allocation_around(pointer);
        SIM_REQUIRE(!allocation || allocation->device == device, hipErrorInvalidValue,
                    "a stream of device %d cannot free %s", device,
                    allocation->describe(pointer).c_str());
        release(pointer, false);
    });
}

int hipMemcpy(void* to, const void* from, size_t bytes, int kind) {
    return serve(__func__, [&] { copy(to, from, bytes, kind, nullptr, true); });
}

int hipMemcpyAsync(void* to, const void* from, size_t bytes, int kind, void* stream) {
    return serve(__func__, [&] { copy(to, from, bytes, kind, stream, false); });
}

int hipMemcpyHtoDAsync(void* to, const void* from, size_t bytes, void* stream) {
    return serve(__func__, [&] { copy(to, from, bytes, host_to_device, stream, false); });
}

int hipMemcpyDtoHAsync(void* to, const void* from, size_t bytes, void* stream) {
    return serve(__func__, [&] { copy(to, from, bytes, device_to_host, stream, false); });
}

int hipMemsetD8Async(void* to, unsigned char value, size_t bytes, void* stream) {
    return serve(__func__, [&] {
        enqueue_on(stream);
        if (bytes == 0) return;
        DeviceRange range(to, bytes, "the target");
        std::memset(to, value, bytes);
    });
}

int hipPointerGetAttribute(int* value, int attribute, void* pointer) {
    return serve(__func__, [&] {
        constexpr int memory_type = 2, device_ordinal = 9, host_memory = 1, device_memory = 2;
        SIM_REQUIRE(attribute == memory_type || attribute == device_ordinal, hipErrorInvalidValue,
                    "attribute %d is not simulated", attribute);
        const Allocation* found = allocation_around(pointer);
        SIM_REQUIRE(found && !found->freed && found->holds(pointer), hipErrorInvalidValue,
                    "%p is not in a live allocation", pointer);
        bool is_pinned = found->device == pinned;
        if (attribute == memory_type) *value = is_pinned ? host_memory : device_memory;
        if (attribute == device_ordinal) *value = is_pinned ? 0 : found->device;
    });
}

}  // extern "C"
}  // namespace sim
