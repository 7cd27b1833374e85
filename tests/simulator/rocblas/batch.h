// One call of a routine. It declares its operands, then gives the work for one member, which runs
// on host copies. All checks, the size query and the workspace are handled here.
#pragma once

#include <deque>
#include <memory>

#include "device.h"
#include "handle.h"
#include "matrix.h"
#include "streams.h"

namespace sim {

template <class T>
struct Matrices {
    const T* pointer;
    int ld;
    Stride stride = 0;
};

template <class T>
struct Vectors {
    const T* pointer;
    Stride stride = 0;
};

// A `restored` operand is written and then put back, which races with any other reader. Here its
// first entry is left spoilt.
enum Access { read_only, written, restored };

struct Operand {
    const char* name;
    Access access;
    char* device;
    int64_t element_bytes, alignment, rows, columns, ld, stride;
    char* host = nullptr;

    bool empty() const { return rows == 0 || columns == 0; }
    int64_t member_extent() const { return (columns - 1) * ld + rows; }
};

// What a call leaves for its stream: the handle's state, and the scalars that were on the host.
struct Arguments {
    const char* routine;
    Handle handle;
    int members;
    std::map<std::string, std::string> scalars = {};
};

// A routine is declared twice: to check its call, and then when its stream comes to it.
class Batch {
public:
    Batch(Arguments& arguments, bool runs);

    // Each returns the host copy, which holds the current member while `solve` or `run` is at work.
    template <class T>
    Matrix<T>& matrix(const char* name, Matrices<T> on_device, int rows, int columns,
                      Access access) {
        char* device = reinterpret_cast<char*>(const_cast<T*>(on_device.pointer));
        Operand& operand = declare({name, access, device, sizeof(T), alignof(T), rows, columns,
                                    on_device.ld, on_device.stride});
        // No member is ever copied in a query, nor when it is too large to be on the device.
        bool used = runs_ && size_t(rows) * columns <= device_bytes / sizeof(T);
        auto copy = std::make_shared<Matrix<T>>(rows, used ? columns : 0);
        operand.host = reinterpret_cast<char*>(copy->data());
        host_copies_.push_back(copy);
        return *copy;
    }

    template <class T>
    Matrix<T>& vector(const char* name, Vectors<T> on_device, int length, Access access) {
        return matrix<T>(name, {on_device.pointer, length, on_device.stride}, length, 1, access);
    }

    // An output of one number a member.
    template <class T>
    T& result(const char* name, T* on_device) {
        return vector<T>(name, {on_device, 1}, 1, written)(0);
    }

    // alpha or beta, wherever the handle's pointer mode says that it is.
    template <class T>
    const T* scalar(const char* name, const T* pointer) {
        if (handle_.scalars_on_device) return vector<T>(name, {pointer}, 1, read_only).data();
        if (!runs_) require_on_host(name, pointer);
        if (handle_.querying) return pointer;
        if (!runs_) scalars_[name].assign(reinterpret_cast<const char*>(pointer), sizeof(T));
        auto copy = std::make_shared<T>();
        scalars_[name].copy(reinterpret_cast<char*>(copy.get()), sizeof(T));
        host_copies_.push_back(copy);
        return copy.get();
    }

    void run(Body member) { execute(member, 0); }
    void solve(Body member) { execute(member, workspace_needed()); }

    Status status = success;  // or the answer to a size query

private:
    Operand& declare(const Operand& operand);
    void require_on_host(const char* name, const void* pointer) const;
    void check_placement(const Operand& operand) const;
    size_t workspace_needed() const;
    size_t claim_workspace(size_t bytes) const;
    void execute(Body member, size_t workspace_bytes);

    Handle& handle_;
    std::map<std::string, std::string>& scalars_;
    bool is_rocsolver_, runs_;
    int members_;
    std::deque<Operand> operands_;
    std::vector<std::shared_ptr<void>> host_copies_;
};

template <class Routine>
int serve_routine(const char* name, void* handle, int members, Routine routine) {
    Status answer = success;
    int refusal = serve_and_explain(name, [&] {
        Handle& state = usable_handle(handle);
        Arguments arguments = {name, state, members};
        Batch batch(arguments, false);
        routine(batch);
        answer = batch.status, state = arguments.handle;
        if (state.querying) return;
        enqueue(state.stream, [=]() mutable {
            Batch queued(arguments, true);
            routine(queued);
        });
    });
    return refusal ? refusal : answer;
}

// For an exported function whose first parameter is `handle`.
#define SIM_ROUTINE(members, routine, ...) \
    serve_routine(__func__, handle, members, [=](Batch& batch) { routine(batch, __VA_ARGS__); })

}  // namespace sim
