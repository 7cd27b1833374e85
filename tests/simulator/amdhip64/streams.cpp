// Streams, events and the rules of graph capture.
#include "streams.h"

#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "device.h"
#include "image.h"

namespace sim {
namespace {

struct Queue;
using QueuePointer = std::shared_ptr<Queue>;

// The first `count` tasks of a queue.
struct Mark {
    QueuePointer queue;
    uint64_t count = 0;
};

struct Task {
    std::vector<Mark> after;
    std::function<void()> work;
};

enum Capture { not_capturing, capturing, invalidated };

struct Queue {
    int device;
    bool blocking;  // It takes turns with its device's default stream.
    Capture capture = not_capturing;
    std::deque<Task> tasks = {};
    uint64_t done = 0;
};

struct Stream {
    int device;
    QueuePointer queue;
};

struct Event {
    int device;
    Mark mark = {};
};

constexpr int relaxed_mode = 2;

Registry<Stream> streams("stream", hipErrorInvalidHandle);
Registry<Event> events("event", hipErrorInvalidHandle);
// The default streams come first. A destroyed stream stays, since its work still runs.
std::vector<QueuePointer> queues = {std::make_shared<Queue>(Queue{0, false}),
                                    std::make_shared<Queue>(Queue{1, false})};
static_assert(device_count == 2);
std::optional<Refusal> unreported_fault;
thread_local bool copy_just_waited = false;
thread_local int capture_mode = 0;

bool is_default(void* stream) { return reinterpret_cast<uintptr_t>(stream) <= 2; }

QueuePointer queue_of(void* stream) {
    return is_default(stream) ? queues[current_device()] : streams.at(stream).queue;
}

Mark end_of(const QueuePointer& queue) { return {queue, queue->done + queue->tasks.size()}; }

void run_to(const Mark& mark) {
    while (mark.queue && mark.queue->done < mark.count) {
        Queue& queue = *mark.queue;
        for (const Mark& earlier : queue.tasks.front().after) run_to(earlier);
        auto work = std::move(queue.tasks.front().work);
        queue.tasks.pop_front(), ++queue.done;
        DeviceScope scope(queue.device);
        try {
            if (work) work();
        } catch (const Refusal& refusal) {
            if (!unreported_fault) unreported_fault = {hipErrorLaunchFailure, refusal.reason};
        }
    }
}

void report_fault() {
    if (auto fault = std::exchange(unreported_fault, std::nullopt)) throw *fault;
}

// Invalidates the captures that `affects` picks out, and refuses the call if there are any.
template <class Affects> void refuse_captures(int status, const char* why, Affects affects) {
    bool any = false;
    for (const QueuePointer& queue : queues)
        if (queue->capture == capturing && affects(*queue)) queue->capture = invalidated, any = true;
    SIM_REQUIRE(!any, status, "%s", why);
}

bool blocks_default_stream(const Queue& queue) {
    return queue.blocking && queue.device == current_device();
}

Mark add_task(void* stream, std::vector<Mark> after, std::function<void()> work) {
    const QueuePointer own = queue_of(stream);
    if (is_default(stream)) {
        refuse_captures(hipErrorStreamCaptureImplicit, "the default stream would join a capture",
                        blocks_default_stream);
        for (const QueuePointer& queue : queues)
            if (blocks_default_stream(*queue) && !queue->tasks.empty()) after.push_back(end_of(queue));
    }
    if (own->blocking) after.push_back(end_of(queues[own->device]));
    own->tasks.push_back({std::move(after), std::move(work)});
    return end_of(own);
}

void count_synchronization() {
    if (!std::exchange(copy_just_waited, false)) count("host_waits");
}

}  // namespace

int device_of_stream(void* stream) { return queue_of(stream)->device; }

void check_stream(void* stream) {
    if (!is_default(stream)) streams.on_device(stream, current_device());
    copy_just_waited = false;
}

void enqueue(void* stream, std::function<void()> work) {
    if (setting("SIM_DEFER", "1") == "1") add_task(stream, {}, std::move(work));
    else work();
}

void finish(void* stream) {
    forbid_during_capture();
    const QueuePointer own = queue_of(stream);
    refuse_captures(hipErrorStreamCaptureUnsupported, "a captured stream cannot be waited for",
                    [&](const Queue& queue) { return &queue == own.get(); });
    run_to(add_task(stream, {}, nullptr));
    report_fault();
}

// Later streams go first, which is the least likely order for the caller to have counted on.
void drain_all() {
    for (size_t i = queues.size(); i--;) run_to(end_of(queues[i]));
}

void finish_all() {
    drain_all();
    report_fault();
}

void count_blocking_copy() {
    count("host_waits");
    copy_just_waited = true;
}

void forbid_during_capture(void* stream) {
    if (capture_mode == relaxed_mode || queue_of(stream)->capture == capturing) return;
    refuse_captures(hipErrorStreamCaptureUnsupported, "not allowed during a capture",
                    [](const Queue&) { return true; });
}

extern "C" {

int hipStreamCreateWithFlags(void** stream, unsigned flags) {
    return serve(__func__, [&] {
        SIM_REQUIRE(flags <= 1, hipErrorInvalidValue, "unknown flags %u", flags);
        queues.push_back(std::make_shared<Queue>(Queue{current_device(), flags == 0}));
        *stream = streams.add({current_device(), queues.back()});
    });
}

int hipStreamCreate(void** stream) { return hipStreamCreateWithFlags(stream, 0); }

int hipStreamDestroy(void* stream) {
    return serve(__func__, [&] { streams.remove(stream); });
}

int hipStreamSynchronize(void* stream) {
    return serve(__func__, [&] {
        count_synchronization();
        finish(stream);
    });
}

int hipDeviceSynchronize() {
    return serve(__func__, [] {
        refuse_captures(hipErrorStreamCaptureUnsupported, "not allowed during a capture",
                        [](const Queue&) { return true; });
        count_synchronization();
        finish_all();
    });
}

int hipStreamWaitEvent(void* stream, void* event, unsigned flags) {
    return serve(__func__, [&] {
        SIM_REQUIRE(flags == 0, hipErrorInvalidValue, "flags must be 0");
        check_stream(stream);
        // Waiting for the other device's event is how devices are ordered.
        add_task(stream, {events.at(event).mark}, nullptr);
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
        check_stream(stream);
        events.on_device(event, current_device()).mark = add_task(stream, {}, nullptr);
    });
}

int hipEventSynchronize(void* event) {
    return serve(__func__, [&] {
        forbid_during_capture();
        count_synchronization();
        run_to(events.at(event).mark);
        report_fault();
    });
}

// No graph is made: the captured work runs as any other does, and only the rules are kept.
int hipStreamBeginCapture(void* stream, int /* mode */) {
    return serve(__func__, [&] { streams.at(stream).queue->capture = capturing; });
}

int hipStreamEndCapture(void* stream, void** graph) {
    return serve(__func__, [&] {
        *graph = nullptr;
        SIM_REQUIRE(std::exchange(streams.at(stream).queue->capture, not_capturing) == capturing,
                    hipErrorStreamCaptureInvalidated, "a call has spoilt the capture");
    });
}

int hipStreamIsCapturing(void* stream, int* status) {
    return serve(__func__, [&] {
        for (const QueuePointer& queue : queues)
            SIM_REQUIRE(!is_default(stream) || !queue->capture || !blocks_default_stream(*queue),
                        hipErrorStreamCaptureImplicit, "a blocking stream is being captured");
        *status = queue_of(stream)->capture;
    });
}

int hipThreadExchangeStreamCaptureMode(int* mode) {
    return serve(__func__, [&] { std::swap(*mode, capture_mode); });
}

// Runs all queued work without counting a wait. With `report`, gives the status of any fault.
int sim_finish(int report) {
    return serve(__func__, [&] { report ? finish_all() : drain_all(); });
}

}  // extern "C"
}  // namespace sim
