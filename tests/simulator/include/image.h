// The code that hiprtc hands out and the runtime loads: a header, then a shared object.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>

namespace sim {

struct ImageHeader {
    uint64_t toolchain;  // SIM_TOOLCHAIN, a hash of the compiler's sources
    uint64_t wavefront;
    uint64_t object_bytes;
    uint64_t checksum;
};

inline uint64_t checksum(std::string_view object) { return std::hash<std::string_view>()(object); }

inline std::string setting(const char* name, const char* fallback) {
    const char* value = std::getenv(name);
    return value ? value : fallback;
}

}  // namespace sim
