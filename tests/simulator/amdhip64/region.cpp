#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "memory.h"

namespace sim {
namespace {

// The red zones differ from the poison, so that copying unset values into one is seen too.
const std::vector<uint16_t> poison_page(page_bytes / 2, 0x7ffa);
const std::vector<uint16_t> red_page(page_bytes / 2, 0xfff5);

const char* repair_red_zone(char* begin, char* end) {
    auto* expected = reinterpret_cast<const char*>(red_page.data());
    expected += reinterpret_cast<uintptr_t>(begin) % page_bytes;
    if (std::equal(begin, end, expected)) return nullptr;
    const char* written = std::mismatch(begin, end, expected).first;
    std::memcpy(begin, expected, end - begin);
    return written;
}

}  // namespace

void poison(void* begin, size_t bytes) {
    for (size_t at = 0; at < bytes; at += page_bytes)
        std::memcpy(static_cast<char*>(begin) + at, poison_page.data(),
                    std::min(page_bytes, bytes - at));
}

Region::Region(size_t bytes, size_t alignment)
    : bytes(bytes), mapped_bytes(round_up(bytes, page_bytes)) {
    void* mapping = mmap(nullptr, mapped_bytes + 2 * guard_bytes, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    SIM_REQUIRE(mapping != MAP_FAILED, hipErrorOutOfMemory, "the host cannot map %zu bytes", bytes);
    pages = static_cast<char*>(mapping) + guard_bytes;
    begin = pages + mapped_bytes - round_up(bytes, alignment);
    set_accessible(true);
    poison(begin, bytes);
    find_overrun();
}

void Region::unmap() const { munmap(pages - guard_bytes, mapped_bytes + 2 * guard_bytes); }

void Region::set_accessible(bool accessible) const {
    mprotect(pages, mapped_bytes, accessible ? PROT_READ | PROT_WRITE : PROT_NONE);
}

bool Region::surrounds(const void* address) const {
    return pages - guard_bytes <= address && address < pages + mapped_bytes + guard_bytes;
}

bool Region::holds(const void* address) const {
    return pages <= address && address < pages + mapped_bytes;
}

const char* Region::find_overrun() const {
    const char* before = repair_red_zone(pages, begin);
    const char* after = repair_red_zone(begin + bytes, pages + mapped_bytes);
    return after ? after : before;
}

std::string Region::describe(const void* address, const char* noun) const {
    return format("offset %td of %zu bytes of %s", static_cast<const char*>(address) - begin, bytes,
                  noun);
}

}  // namespace sim
