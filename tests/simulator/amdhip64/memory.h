// Allocations lie between guard pages, with red zones filling up their first and last page.
// Device pages are inaccessible, except while a simulated call is using them.
#pragma once

#include "core.h"

namespace sim {

constexpr size_t page_bytes = 4096;
constexpr size_t guard_bytes = 64 * page_bytes;
constexpr int pinned = -1;  // in place of a device: host memory that every device can reach

constexpr size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

// Fills with a pattern that is NaN in every floating type and a wild index as an integer.
void poison(void* begin, size_t bytes);

// `bytes` of poisoned memory that end as close to a guard page as `alignment` allows.
struct Region {
    Region(size_t bytes, size_t alignment);
    void unmap() const;
    void set_accessible(bool accessible) const;
    bool surrounds(const void* address) const;  // guard pages included
    bool holds(const void* address) const;      // red zones included
    // Repairs the red zones, and returns an address in them that had been written, or null.
    const char* find_overrun() const;
    std::string describe(const void* address, const char* noun) const;

    size_t bytes, mapped_bytes;
    char *pages, *begin;
};

struct Allocation : Region {
    int device;
    bool freed = false;
    std::string describe(const void* address) const;
};

void* allocate(size_t bytes, int device);
void release(void* pointer, bool is_pinned);
size_t bytes_in_use(int device);

// The allocation, live or recently freed, whose pages or guard pages hold `address`.
const Allocation* allocation_around(const void* address);

// Grants access to a range until the end of the scope. Refuses one that does not lie inside a live
// allocation which the current device can reach.
class DeviceRange {
public:
    DeviceRange(const void* begin, size_t bytes, const char* name);
    ~DeviceRange() { protect(false); }
    static const Allocation& check(const void* begin, size_t bytes, const char* name);

private:
    void protect(bool accessible) const;
    uintptr_t begin_, end_;
    bool on_device_;
};

}  // namespace sim
