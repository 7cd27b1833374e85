// What every simulated call shares: one lock, refusals, counters and failures on request.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace sim {

enum HipError {
    hipSuccess = 0,
    hipErrorInvalidValue = 1,
    hipErrorOutOfMemory = 2,
    hipErrorInvalidConfiguration = 9,
    hipErrorInvalidDevice = 101,
    hipErrorInvalidImage = 200,
    hipErrorNoBinaryForGpu = 209,
    hipErrorInvalidHandle = 400,
    hipErrorNotFound = 500,
    hipErrorIllegalAddress = 700,
    hipErrorLaunchFailure = 719,
    hipErrorNotSupported = 801,
    hipErrorStreamCaptureUnsupported = 900,
    hipErrorStreamCaptureInvalidated = 901,
    hipErrorStreamCaptureImplicit = 906,
};

struct Refusal {
    int status;
    std::string reason;
};

std::string format(const char* pattern, ...) __attribute__((format(printf, 1, 2)));

#define SIM_REFUSE(status, ...) \
    throw ::sim::Refusal { status, ::sim::format(__VA_ARGS__) }
#define SIM_REQUIRE(condition, status, ...)                \
    do {                                                   \
        if (!(condition)) SIM_REFUSE(status, __VA_ARGS__); \
    } while (false)

// A reference to a lambda. Hundreds of std::function types would double the time to build.
class Body {
public:
    template <class Lambda>
    Body(const Lambda& lambda)
        : lambda_(&lambda),
          call_([](const void* self) { (*static_cast<const Lambda*>(self))(); }) {}
    void operator()() const { call_(lambda_); }

private:
    const void* lambda_;
    void (*call_)(const void*);
};

// Runs one entry point under the lock, counts it, and turns a refusal into its status.
int serve(const char* name, Body body);

// Why this thread's latest refused call was refused.
const Refusal& last_refusal();

void count(const std::string& counter, int64_t change = 1);
bool failure_requested(const char* kind);

// Streams, events, modules and handles: opaque pointers that belong to one device.
template <class Object>
class Registry {
public:
    Registry(const char* kind, int status) : kind_(kind), status_(status) {}

    // Handles are never reused, so a stale one is always noticed.
    void* add(Object object) {
        void* handle = reinterpret_cast<void*>(next_ += 64);
        objects_.emplace(handle, object);
        count("live_" + kind_ + "s");
        return handle;
    }

    Object& at(void* handle) {
        auto found = objects_.find(handle);
        SIM_REQUIRE(found != objects_.end(), status_, "%p is not a live %s", handle, kind_.c_str());
        return found->second;
    }

    Object& on_device(void* handle, int device) {
        Object& object = at(handle);
        SIM_REQUIRE(object.device == device, status_,
                    "the %s belongs to device %d, not to device %d", kind_.c_str(), object.device,
                    device);
        return object;
    }

    void remove(void* handle) {
        at(handle);
        objects_.erase(handle);
        count("live_" + kind_ + "s", -1);
    }

private:
    std::string kind_;
    int status_;
    std::map<void*, Object> objects_;
    uintptr_t next_ = std::hash<std::string>()(kind_) >> 44 << 26;  // a range for each kind
};

}  // namespace sim
