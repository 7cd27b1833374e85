#include "batch.h"

#include <cstring>

#include "memory.h"

namespace sim {
namespace {

// Members may follow one another, or be interleaved within the leading dimension.
bool members_overlap(const Operand& operand, int members) {
    int64_t step = std::abs(operand.stride);
    bool interleaved = step >= operand.rows && operand.ld >= step * (members - 1) + operand.rows;
    return members > 1 && step < operand.member_extent() && !interleaved;
}

void transfer(const Operand& operand, int member, bool to_device) {
    int64_t bytes = operand.rows * operand.element_bytes;
    for (int64_t column = 0; bytes && column < operand.columns; ++column) {
        int64_t offset = member * operand.stride + column * operand.ld;
        char* device = operand.device + offset * operand.element_bytes;
        char* host = operand.host + column * bytes;
        std::memcpy(to_device ? device : host, to_device ? host : device, bytes);
    }
}

void open_operand(std::deque<DeviceRange>& ranges, const Operand& operand, int members) {
    int64_t last_member = (members - 1) * operand.stride;
    char* begin = operand.device + std::min<int64_t>(last_member, 0) * operand.element_bytes;
    size_t bytes = (std::abs(last_member) + operand.member_extent()) * operand.element_bytes;
    refusing_with(invalid_pointer, [&] { ranges.emplace_back(begin, bytes, operand.name); });
}

}  // namespace

Batch::Batch(Arguments& arguments, bool runs)
    : handle_(arguments.handle),
      scalars_(arguments.scalars),
      is_rocsolver_(std::strstr(arguments.routine, "rocsolver")),
      runs_(runs),
      members_(arguments.members) {
    // The real libraries put the batch on a grid's y or z axis, and ignore the launch's error.
    SIM_REQUIRE(0 <= members_ && members_ <= int(max_grid_yz), invalid_size, "batch_count is %d",
                members_);
}

Operand& Batch::declare(const Operand& operand) {
    SIM_REQUIRE(operand.rows >= 0 && operand.columns >= 0 && operand.ld >= operand.rows,
                invalid_size, "%s is %ld x %ld with leading dimension %ld", operand.name,
                operand.rows, operand.columns, operand.ld);
    return operands_.emplace_back(operand);
}

void Batch::require_on_host(const char* name, const void* pointer) const {
    const Allocation* allocation = allocation_around(pointer);
    SIM_REQUIRE(handle_.querying || (pointer && (!allocation || allocation->device == pinned)),
                invalid_pointer, "%s must be on the host in this pointer mode", name);
}

// The host copies would hide the races that these cause on a GPU.
void Batch::check_placement(const Operand& operand) const {
    SIM_REQUIRE(reinterpret_cast<uintptr_t>(operand.device) % operand.alignment == 0,
                invalid_pointer, "%s is misaligned", operand.name);
    if (operand.access == read_only) return;
    SIM_REQUIRE(!members_overlap(operand, members_), invalid_size,
                "the members of %s overlap at stride %ld", operand.name, operand.stride);
    for (const Operand& other : operands_)
        SIM_REQUIRE(&other == &operand || other.empty() || other.device != operand.device,
                    invalid_pointer, "%s and %s are the same memory", operand.name, other.name);
}

// Made up, but like the real one it grows with every size, with the batch and with each output.
size_t Batch::workspace_needed() const {
    size_t bytes = 0;
    for (const Operand& operand : operands_)
        if (!operand.empty()) bytes += (operand.rows + operand.columns) * operand.element_bytes;
    return round_up(bytes * members_, 64);
}

// Returns how much of the caller's workspace the routine may write: all of it, if it needs any.
size_t Batch::claim_workspace(size_t bytes) const {
    if (bytes == 0) return 0;
    if (!handle_.workspace) {
        if (runs_) return 0;
        refusing_with(memory_error, [&] { release(allocate(bytes, handle_.device), false); });
        return 0;
    }
    SIM_REQUIRE(bytes <= handle_.workspace_bytes, memory_error,
                "needs a workspace of %zu bytes, and has %zu", bytes, handle_.workspace_bytes);
    return handle_.workspace_bytes;
}

void Batch::execute(Body member, size_t workspace_bytes) {
    if (handle_.querying) {
        status = workspace_bytes > handle_.queried_bytes ? size_increased : size_unchanged;
        handle_.queried_bytes = std::max(handle_.queried_bytes, workspace_bytes);
        return;
    }
    SIM_REQUIRE(runs_ || !is_rocsolver_ || !failure_requested("rocsolver"), internal_error,
                "failed on request");
    if (!runs_) refusing_with(invalid_value, [&] { check_stream(handle_.stream); });
    if (members_ == 0) return;

    std::deque<DeviceRange> ranges;
    for (const Operand& operand : operands_) {
        if (operand.empty()) continue;
        open_operand(ranges, operand, members_);
        check_placement(operand);
    }
    size_t scribbled = claim_workspace(workspace_bytes);
    if (scribbled)
        refusing_with(invalid_pointer,
                      [&] { ranges.emplace_back(handle_.workspace, scribbled, "the workspace"); });

    if (!runs_) return;
    poison(handle_.workspace, scribbled);  // spoils an input that lies in the workspace
    for (int index = 0; index < members_; ++index) {
        for (const Operand& operand : operands_) transfer(operand, index, false);
        member();
        for (const Operand& operand : operands_) {
            if (operand.access == restored && !operand.empty())
                poison(operand.host, operand.element_bytes);
            if (operand.access != read_only && !operand.empty()) transfer(operand, index, true);
        }
    }
    poison(handle_.workspace, scribbled);  // and an output
}

}  // namespace sim
