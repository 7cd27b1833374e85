// A kernel's first touch of an allocation faults, and the handler opens it if it is the current
// device's. That also tells whose red zones to check afterwards.
#include "sandbox.h"

#include <setjmp.h>
#include <signal.h>

#include <vector>

#include "device.h"
#include "scheduler.h"

namespace sim {
namespace {

constexpr int fault_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};

class Sandbox {
public:
    Sandbox(const Kernel& kernel, unsigned shared_bytes)
        : kernel_(kernel), shared_(shared_bytes, 16) {
        active = this;
        kernel.state->shared = reinterpret_cast<unsigned char*>(shared_.begin);
        kernel.state->fault = on_failed_check;
        static char signal_stack[1 << 17];  // a fiber's own may be what overflowed
        stack_t stack{signal_stack, 0, sizeof signal_stack};
        sigaltstack(&stack, &outer_stack_);
        struct sigaction action{};
        action.sa_sigaction = on_signal;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        for (int number : fault_signals) sigaction(number, &action, &outer_actions[number]);
    }

    ~Sandbox() {
        for (int number : fault_signals) sigaction(number, &outer_actions[number], nullptr);
        sigaltstack(&outer_stack_, nullptr);
        for (const Allocation* allocation : opened_) {
            allocation->find_overrun();  // after a refusal, leaves no damage for the next kernel
            if (allocation->device != pinned) allocation->set_accessible(false);
        }
        shared_.unmap();
        active = nullptr;
    }

    // Pinned memory is always accessible, so only the arguments tell that the kernel may write it.
    void watch_pinned_arguments() {
        auto* words = reinterpret_cast<void* const*>(kernel_.state->arguments);
        for (unsigned i = 0; i < kernel_.argument_bytes / sizeof(void*); ++i) {
            const Allocation* allocation = allocation_around(words[i]);
            if (allocation && allocation->device == pinned && !allocation->freed)
                opened_.push_back(allocation);
        }
    }

    void run() {
        if (sigsetjmp(escape_, true)) throw fault_;
        run_grid(kernel_, shared_);
        if (const char* address = shared_.find_overrun()) refuse_write(address);
        for (const Allocation* allocation : opened_)
            if (const char* address = allocation->find_overrun()) refuse_write(address);
    }

private:
    std::string describe(const void* address) const {
        if (shared_.surrounds(address)) return shared_.describe(address, "shared memory");
        const Allocation* allocation = allocation_around(address);
        return allocation ? allocation->describe(address) : format("address %p", address);
    }

    void refuse_write(const void* address) const {
        SIM_REFUSE(hipErrorIllegalAddress, "wrote out of bounds, at %s", describe(address).c_str());
    }

    bool open(const void* address) {
        const Allocation* allocation = allocation_around(address);
        if (!allocation || !allocation->holds(address)) return false;
        if (allocation->freed || allocation->device != current_device()) return false;
        allocation->set_accessible(true);
        opened_.push_back(allocation);
        return true;
    }

    void record(int status, const std::string& what) {
        fault_ = {status, what + " in " + describe_thread(*kernel_.state, *kernel_.state->fiber)};
    }

    // Kernel code holds no lock of the C library, so a handler that interrupts it may allocate.
    static void on_signal(int number, siginfo_t* signal, void*) {
        if (!active) {  // another thread's crash: let it happen again, under its own handler
            sigaction(number, &outer_actions[number], nullptr);
            return;
        }
        if (number == SIGSEGV && active->open(signal->si_addr)) return;
        if (number == SIGFPE || number == SIGILL)
            active->record(hipErrorLaunchFailure,
                           number == SIGFPE ? "integer division by 0" : "trap");
        else
            active->record(hipErrorIllegalAddress,
                           "bad access to " + active->describe(signal->si_addr));
        siglongjmp(active->escape_, 1);
    }

    static void on_failed_check(const char* what, const char* file, unsigned line) {
        active->record(hipErrorIllegalAddress, format("%s at %s:%u", what, file, line));
        siglongjmp(active->escape_, 1);
    }

    static inline thread_local Sandbox* active;
    static inline struct sigaction outer_actions[NSIG];

    const Kernel& kernel_;
    Region shared_;
    std::vector<const Allocation*> opened_;
    stack_t outer_stack_;
    sigjmp_buf escape_;
    Refusal fault_;
};

}  // namespace

void run_in_sandbox(const Kernel& kernel, unsigned shared_bytes) {
    Sandbox sandbox(kernel, shared_bytes);
    sandbox.watch_pinned_arguments();
    sandbox.run();
}

}  // namespace sim
