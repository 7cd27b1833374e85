#include "memory.h"

#include <sys/mman.h>

#include <deque>

#include "device.h"
#include "streams.h"

namespace sim {
namespace {

constexpr size_t allocation_alignment = 256;
constexpr size_t quarantine_length = 512;

std::map<const void*, Allocation> allocations;  // by the start of the lower guard
std::deque<const void*> quarantine;             // freed, but kept unreadable to catch stale uses
std::map<int, size_t> used_bytes;

void account(const Allocation& allocation, int sign) {
    used_bytes[allocation.device] += sign * allocation.bytes;
    count("live_allocations", sign);
    count("live_bytes", sign * int64_t(allocation.bytes));
}

}  // namespace

std::string Allocation::describe(const void* address) const {
    std::string noun = device == pinned ? "pinned memory" : format("memory on device %d", device);
    return Region::describe(address, (freed ? "freed " + noun : noun).c_str());
}

size_t bytes_in_use(int device) { return used_bytes[device]; }

void* allocate(size_t bytes, int device) {
    SIM_REQUIRE(!failure_requested("allocation"), hipErrorOutOfMemory, "failed on request");
    if (bytes > device_bytes - used_bytes[device]) drain_all();  // Queued frees may make room.
    SIM_REQUIRE(bytes <= device_bytes - used_bytes[device], hipErrorOutOfMemory,
                "%zu bytes are more than is free", bytes);
    if (bytes == 0) return nullptr;
    Allocation allocation{Region(bytes, allocation_alignment), device};
    if (device != pinned) allocation.set_accessible(false);
    allocations.emplace(allocation.pages - guard_bytes, allocation);
    account(allocation, +1);
    count("allocations");
    return allocation.begin;
}

void release(void* pointer, bool is_pinned) {
    if (!pointer) return;
    const Allocation* found = allocation_around(pointer);
    SIM_REQUIRE(found, hipErrorInvalidValue, "%p was not allocated", pointer);
    SIM_REQUIRE(found->begin == pointer && !found->freed && (found->device == pinned) == is_pinned,
                hipErrorInvalidValue, "cannot free %s", found->describe(pointer).c_str());
    quarantine.push_back(found->pages - guard_bytes);
    Allocation& allocation = allocations.at(quarantine.back());
    allocation.freed = true;
    allocation.set_accessible(false);
    madvise(allocation.pages, allocation.mapped_bytes, MADV_DONTNEED);
    account(allocation, -1);
    if (quarantine.size() > quarantine_length) {
        allocations.extract(quarantine.front()).mapped().unmap();
        quarantine.pop_front();
    }
}

const Allocation* allocation_around(const void* address) {
    auto above = allocations.upper_bound(address);
    if (above == allocations.begin()) return nullptr;
    const Allocation& allocation = std::prev(above)->second;
    return allocation.surrounds(address) ? &allocation : nullptr;
}

const Allocation& DeviceRange::check(const void* begin, size_t bytes, const char* name) {
    const Allocation* allocation = allocation_around(begin);
    SIM_REQUIRE(allocation, hipErrorInvalidValue, "%s (%p) is not device memory", name, begin);
    size_t offset = static_cast<const char*>(begin) - allocation->begin;
    bool inside = offset <= allocation->bytes && bytes <= allocation->bytes - offset;
    bool reachable = allocation->device == pinned || allocation->device == current_device();
    SIM_REQUIRE(inside && reachable && !allocation->freed, hipErrorInvalidValue,
                "%s needs %zu bytes on device %d, at %s", name, bytes, current_device(),
                allocation->describe(begin).c_str());
    return *allocation;
}

DeviceRange::DeviceRange(const void* begin, size_t bytes, const char* name)
    : begin_(reinterpret_cast<uintptr_t>(begin) / page_bytes * page_bytes),
      end_(reinterpret_cast<uintptr_t>(begin) + bytes),
      on_device_(check(begin, bytes, name).device != pinned) {
    protect(true);
}

void DeviceRange::protect(bool accessible) const {
    if (on_device_)
        mprotect(reinterpret_cast<void*>(begin_), end_ - begin_,
                 accessible ? PROT_READ | PROT_WRITE : PROT_NONE);
}

}  // namespace sim
