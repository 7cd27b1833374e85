#include <cstring>

#include "handle.h"

namespace sim {

constexpr char version[] = "3.28.0.simulated";

extern "C" {

int rocsolver_get_version_string_size(size_t* len) {
    return serve_and_explain(__func__, [&] {
        SIM_REQUIRE(len, invalid_pointer, "len is null");
        *len = sizeof version;
    });
}

int rocsolver_get_version_string(char* buf, size_t len) {
    return serve_and_explain(__func__, [&] {
        SIM_REQUIRE(buf, invalid_pointer, "buf is null");
        SIM_REQUIRE(len >= sizeof version, invalid_size, "%zu bytes are too few", len);
        std::strcpy(buf, version);
    });
}

}  // extern "C"
}  // namespace sim
