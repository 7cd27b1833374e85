// The order in which lanes, groups and blocks take their turns.
#pragma once

#include <numeric>

#include "core.h"
#include "image.h"

namespace sim {

class Turns {
public:
    // Visits 0 .. count - 1 as (first + turn * step) modulo count.
    struct Sequence {
        uint64_t first, step, count;
        uint64_t operator[](uint64_t turn) const {
            return (first + __uint128_t(turn) * step) % count;
        }
    };

    Turns() {
        std::string order = setting("SIM_ORDER", "random");
        random_ = order == "random";
        reverse_ = order == "reverse";
        SIM_REQUIRE(random_ || reverse_ || order == "forward", hipErrorInvalidValue,
                    "SIM_ORDER is forward, reverse or random");
    }

    Sequence sequence(uint64_t count) {
        if (reverse_) return {count - 1, count - 1, count};
        if (!random_) return {0, 1, count};
        uint64_t step = noise() % count;
        while (std::gcd(step, count) != 1) ++step;
        return {noise() % count, step, count};
    }

    // Lane `turn ^ mask` goes next: with a random mask, either of any two lanes may be the first.
    unsigned lane_mask() { return random_ ? noise() % 32 : reverse_ ? 31 : 0; }

    // Every launch draws the same numbers, so a failure does not depend on the tests before it.
    uint32_t noise() { return (seed_ = seed_ * 6364136223846793005u + 1442695040888963407u) >> 32; }

private:
    bool random_, reverse_;
    uint64_t seed_ = 1;
};

}  // namespace sim
