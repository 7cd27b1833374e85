#include "core.h"

#include <cstdarg>
#include <cstdio>
#include <mutex>

namespace sim {
namespace {

std::recursive_mutex lock;
std::map<std::string, int64_t> counters;
std::map<std::string, int> failure_countdowns;
thread_local Refusal latest_refusal;

}  // namespace

std::string format(const char* pattern, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, pattern);
    std::vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return text;
}

int serve(const char* name, Body body) {
    std::lock_guard guard(lock);
    count(std::string("calls ") + name);
    try {
        body();
        return 0;
    } catch (const Refusal& refusal) {
        latest_refusal = {refusal.status, name + (": " + refusal.reason)};
        return refusal.status;
    }
}

const Refusal& last_refusal() { return latest_refusal; }

void count(const std::string& counter, int64_t change) { counters[counter] += change; }

bool failure_requested(const char* kind) {
    int& countdown = failure_countdowns[kind];
    return countdown > 0 && --countdown == 0;
}

extern "C" {

const char* hipGetErrorName(int status) {
#define NAME(error)   \
    {                 \
        error, #error \
    }
    static const std::map<int, const char*> names = {NAME(hipSuccess),
                                                     NAME(hipErrorInvalidValue),
                                                     NAME(hipErrorOutOfMemory),
                                                     NAME(hipErrorInvalidConfiguration),
                                                     NAME(hipErrorInvalidDevice),
                                                     NAME(hipErrorInvalidImage),
                                                     NAME(hipErrorNoBinaryForGpu),
                                                     NAME(hipErrorInvalidHandle),
                                                     NAME(hipErrorNotFound),
                                                     NAME(hipErrorIllegalAddress),
                                                     NAME(hipErrorLaunchFailure),
                                                     NAME(hipErrorNotSupported),
                                                     NAME(hipErrorStreamCaptureUnsupported),
                                                     NAME(hipErrorStreamCaptureInvalidated),
                                                     NAME(hipErrorStreamCaptureImplicit)};
#undef NAME
    return names.count(status) ? names.at(status) : "hipErrorUnknown";
}

// Gives the simulator's own reason, which thereby reaches the caller's exception.
const char* hipGetErrorString(int status) {
    bool known = status != hipSuccess && status == latest_refusal.status;
    return known ? latest_refusal.reason.c_str() : hipGetErrorName(status);
}

const char* sim_last_error() { return latest_refusal.reason.c_str(); }

// The `countdown`-th next operation of this kind fails; 0 withdraws the request.
void sim_fail(const char* kind, int countdown) {
    std::lock_guard guard(lock);
    failure_countdowns[kind] = countdown;
}

// One line a counter: its value, then its name.
const char* sim_counters() {
    std::lock_guard guard(lock);
    thread_local std::string lines;
    lines.clear();
    for (auto& [name, value] : counters) lines += format("%ld %s\n", value, name.c_str());
    return lines.c_str();
}

}  // extern "C"
}  // namespace sim
