// Streams and events. Work is done by the time its call returns, so these only check and count.
#include <utility>

#include "device.h"

namespace sim {
namespace {

struct OnDevice {
    int device;
};

Registry<OnDevice> streams("stream", hipErrorInvalidHandle);
Registry<OnDevice> events("event", hipErrorInvalidHandle);
thread_local bool copy_just_waited = false;

void count_synchronization() {
    if (!std::exchange(copy_just_waited, false)) count("host_waits");
}

}  // namespace

int device_of_stream(void* stream) {
    bool is_default = reinterpret_cast<uintptr_t>(stream) <= 2;  // null, legacy or per-thread
    return is_default ? current_device() : streams.at(stream).device;
}

void enqueue_on(void* stream) {
    if (device_of_stream(stream) != current_device()) streams.on_device(stream, current_device());
    copy_just_waited = false;
}

void count_blocking_copy() {
    count("host_waits");
    copy_just_waited = true;
}

extern "C" {

int hipStreamCreateWithFlags(void** stream, unsigned flags) {
    return serve(__func__, [&] {
        SIM_REQUIRE(flags <= 1, hipErrorInvalidValue, "unknown flags %u", flags);
        *stream = streams.add({current_device()});
    });
}

int hipStreamCreate(void** stream) { return hipStreamCreateWithFlags(stream, 0); }

int hipStreamDestroy(void* stream) {
    return serve(__func__, [&] { streams.remove(stream); });
}

int hipStreamSynchronize(void* stream) {
    return serve(__func__, [&] {
        device_of_stream(stream);
        count_synchronization();
    });
}

int hipStreamIsCapturing(void* stream, int* status) {
    return serve(__func__, [&] {
        device_of_stream(stream);
        *status = 0;
    });
}

int hipDeviceSynchronize() {
    return serve(__func__, [] { count_synchronization(); });
}

int hipStreamWaitEvent(void* stream, void* event, unsigned flags) {
    return serve(__func__, [&] {
        SIM_REQUIRE(flags == 0, hipErrorInvalidValue, "flags must be 0");
        enqueue_on(stream);
        events.at(event);  // waiting for the other device's event is how devices are ordered
    });
}

int hipEventCreateWithFlags(void** event, unsigned /* flags */) {
    return serve(__func__, [&] { *event = events.add({current_device()}); });
}

int hipEventDestroy(void* event) {
    return serve(__func__, [&] { events.remove(event); });
}

int hipEventRecord(void* event, void* stream) {
    return serve(__func__, [&] {
        enqueue_on(stream);
        events.on_device(event, current_device());
    });
}

int hipEventSynchronize(void* event) {
    return serve(__func__, [&] {
        events.at(event);
        count_synchronization();
    });
}

}  // extern "C"
}  // namespace sim
