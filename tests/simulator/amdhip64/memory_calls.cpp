// HIP's calls that allocate, free, copy and identify memory.
#include <cstring>
#include <optional>

#include "device.h"
#include "memory.h"
#include "streams.h"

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

// As in the real runtime, pageable memory is read at once, and is written before the call returns.
void copy(void* to, const void* from, size_t bytes, int kind, void* stream, bool blocking) {
    SIM_REQUIRE(host_to_host <= kind && kind <= inferred, hipErrorInvalidValue, "unknown kind");
    check_stream(stream);
    if (bytes == 0) return;
    const auto source = [=] {
        return CopySide(from, bytes, "the source", kind == device_to_host || kind == device_to_device,
                        kind == host_to_host || kind == host_to_device);
    };
    const auto target = [=] {
        return CopySide(to, bytes, "the target", kind == host_to_device || kind == device_to_device,
                        kind == host_to_host || kind == device_to_host);
    };
    const bool staged = source().pageable(), waits = target().pageable() || blocking;
    const std::string snapshot(static_cast<const char*>(from), staged ? bytes : 0);
    enqueue(stream, [=] {
        const CopySide written = target();
        if (staged) return void(std::memcpy(to, snapshot.data(), bytes));
        const CopySide read = source();
        std::memmove(to, from, bytes);
    });
    if (!waits) return;
    count_blocking_copy();
    finish(stream);
}

void release_and_wait(void* pointer, bool is_pinned) {
    forbid_during_capture();
    if (pointer) count("host_waits"), drain_all();
    release(pointer, is_pinned);
}

// The memory is spoilt when the stream comes to it, so an earlier use on another stream is lost.
void* allocate_in_order(size_t bytes, void* stream) {
    SIM_REQUIRE(has_memory_pools(), hipErrorNotSupported, "the device has no memory pools");
    check_stream(stream);
    forbid_during_capture(stream);
    void* const pointer = allocate(bytes, current_device());
    enqueue(stream, [=] {
        if (bytes == 0) return;
        DeviceRange range(pointer, bytes, "the new memory");
        poison(pointer, bytes);
    });
    return pointer;
}

struct Pool {
    int device;
    uint64_t release_threshold = 0;
};

Registry<Pool> pools("pool", hipErrorInvalidValue);

}  // namespace

extern "C" {

int hipMalloc(void** pointer, size_t bytes) {
    return serve(__func__, [&] {
        forbid_during_capture();
        *pointer = allocate(bytes, current_device());
    });
}

int hipMallocAsync(void** pointer, size_t bytes, void* stream) {
    return serve(__func__, [&] { *pointer = allocate_in_order(bytes, stream); });
}

// The properties start with the kind of allocation, the kind of handle, and the location's kind.
int hipMemPoolCreate(void** pool, const int* properties) {
    return serve(__func__, [&] {
        SIM_REQUIRE(has_memory_pools(), hipErrorNotSupported, "the device has no memory pools");
        SIM_REQUIRE(properties[0] == 1 && properties[2] == 1, hipErrorInvalidValue,
                    "a pool is pinned, and on a device");
        forbid_during_capture();
        *pool = pools.add({properties[3]});
    });
}

int hipMemPoolSetAttribute(void* pool, int attribute, const uint64_t* value) {
    return serve(__func__, [&] {
        SIM_REQUIRE(attribute == 4, hipErrorInvalidValue, "attribute %d is not simulated", attribute);
        pools.at(pool).release_threshold = *value;
    });
}

int hipMallocFromPoolAsync(void** pointer, size_t bytes, void* pool, void* stream) {
    return serve(__func__, [&] {
        SIM_REQUIRE(pools.on_device(pool, current_device()).release_threshold, hipErrorInvalidValue,
                    "a pool with a release threshold of 0 has handed back zeroed buffers");
        *pointer = allocate_in_order(bytes, stream);
    });
}

int hipHostMalloc(void** pointer, size_t bytes, unsigned /* flags */) {
    return serve(__func__, [&] {
        forbid_during_capture();
        *pointer = allocate(bytes, pinned);
    });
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
        forbid_during_capture(stream);
        enqueue(stream, [=] { release(pointer, false); });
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
        check_stream(stream);
        if (bytes == 0) return;
        DeviceRange::check(to, bytes, "the target");
        enqueue(stream, [=] {
            DeviceRange range(to, bytes, "the target");
            std::memset(to, value, bytes);
        });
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
