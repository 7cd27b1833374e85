// Loading compiled code and checking launches.
#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "device.h"
#include "image.h"
#include "memory.h"
#include "sandbox.h"
#include "streams.h"

namespace sim {
namespace {

constexpr size_t max_argument_bytes = 4096;

struct Module {
    int device;
    void* library;
};

struct Function {
    void* module;
    const Kernel* kernel;
};

Registry<Module> modules("module", hipErrorInvalidHandle);
std::map<void*, Function> functions;

// An image comes without its length, and a truncated one may end at an unmapped page.
void read_image(void* to, const void* from, size_t bytes) {
    iovec target{to, bytes}, source{const_cast<void*>(from), bytes};
    SIM_REQUIRE(process_vm_readv(getpid(), &target, 1, &source, 1, 0) == ssize_t(bytes),
                hipErrorInvalidImage, "the image is truncated");
}

std::string shared_object_in(const char* image) {
    ImageHeader header;
    read_image(&header, image, sizeof header);
    SIM_REQUIRE(header.toolchain == SIM_TOOLCHAIN && header.object_bytes < 1 << 28,
                hipErrorInvalidImage, "the image is not from this simulator's hiprtc");
    std::string object(header.object_bytes, 0);
    read_image(object.data(), image + sizeof header, object.size());
    SIM_REQUIRE(checksum(object) == header.checksum, hipErrorInvalidImage, "the image is corrupt");
    SIM_REQUIRE(header.wavefront == wavefront(), hipErrorNoBinaryForGpu,
                "the image is for wavefronts of %lu lanes", header.wavefront);
    return object;
}

void* load_library(const std::string& object) {
    static int loads = 0;  // the loader would take a name it has seen before for that library
    std::string path = setting("TMPDIR", "/tmp") + format("/simulated-module-%d-XXXXXX", ++loads);
    int file = mkstemp(path.data());
    bool written = write(file, object.data(), object.size()) == ssize_t(object.size());
    close(file);
    void* library = written ? dlopen(path.c_str(), RTLD_NOW) : nullptr;
    unlink(path.c_str());
    SIM_REQUIRE(library, hipErrorInvalidImage, "%s",
                written ? dlerror() : "cannot write to TMPDIR");
    return library;
}

void check_configuration(const Kernel& kernel, Dim3 grid, Dim3 block, unsigned shared_bytes) {
    SIM_REQUIRE(grid.x - 1 < max_grid_x && grid.y - 1 < max_grid_yz && grid.z - 1 < max_grid_yz &&
                    uint64_t(grid.x) * block.x <= UINT32_MAX,
                hipErrorInvalidConfiguration, "a grid of (%u, %u, %u)", grid.x, grid.y, grid.z);
    double threads = double(block.x) * block.y * block.z;
    unsigned limit = std::min(kernel.max_threads, max_block_threads);
    SIM_REQUIRE(1 <= threads && threads <= limit, hipErrorInvalidConfiguration,
                "a block of %.0f threads, where the limit is %u", threads, limit);
    SIM_REQUIRE(shared_bytes <= shared_limit(), hipErrorInvalidValue,
                "%u bytes of shared memory, where the limit is %u", shared_bytes, shared_limit());
}

// Nothing stops a fiber from reading ordinary host memory, so look for its address instead.
bool is_pageable_pointer(uintptr_t word) {
    unsigned char resident;
    return word >> 40 && !allocation_around(reinterpret_cast<void*>(word)) &&
           mincore(reinterpret_cast<void*>(word / page_bytes * page_bytes), 1, &resident) == 0;
}

std::string unpack_arguments(const Kernel& kernel, void** parameters, void** extra) {
    auto is_tag = [&](int index, uintptr_t tag) { return uintptr_t(extra[index]) == tag; };
    SIM_REQUIRE(!parameters && extra && is_tag(0, 1) && is_tag(2, 2) && is_tag(4, 3),
                hipErrorInvalidValue, "arguments must come as one buffer, through `extra`");
    size_t bytes = *static_cast<size_t*>(extra[3]), expected = kernel.argument_bytes;
    SIM_REQUIRE(expected <= bytes && bytes <= round_up(expected, 8) && bytes <= max_argument_bytes,
                hipErrorInvalidValue, "%zu bytes of arguments, for parameters of %zu", bytes,
                expected);
    uintptr_t words[max_argument_bytes / 8];
    std::memcpy(words, extra[1], bytes);
    for (size_t i = 0; i < expected / 8; ++i)
        SIM_REQUIRE(!is_pageable_pointer(words[i]), hipErrorIllegalAddress,
                    "the argument at byte %zu points to pageable host memory", 8 * i);
    return {reinterpret_cast<const char*>(words), bytes};
}

void naming(const Kernel& kernel, Body body) {
    try {
        body();
    } catch (const Refusal& refusal) {
        SIM_REFUSE(refusal.status, "kernel %s: %s", kernel.name, refusal.reason.c_str());
    }
}

}  // namespace

extern "C" {

int hipModuleLoadData(void** module, const char* image) {
    return serve(__func__, [&] {
        forbid_during_capture();
        *module = modules.add({current_device(), load_library(shared_object_in(image))});
    });
}

int hipModuleUnload(void* module) {
    return serve(__func__, [&] {
        drain_all();
        dlclose(modules.at(module).library);
        modules.remove(module);
    });
}

int hipModuleGetFunction(void** function, void* module, const char* name) {
    return serve(__func__, [&] {
        void* kernel = dlsym(modules.at(module).library, format("sim_kernel_%s", name).c_str());
        SIM_REQUIRE(kernel, hipErrorNotFound, "the module has no kernel %s with launch bounds",
                    name);
        *function = reinterpret_cast<void*>(64 * (functions.size() + 1));
        functions[*function] = {module, static_cast<const Kernel*>(kernel)};
    });
}

int hipModuleLaunchKernel(void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                          unsigned block_x, unsigned block_y, unsigned block_z,
                          unsigned shared_bytes, void* stream, void** parameters, void** extra) {
    return serve(__func__, [&] {
        SIM_REQUIRE(functions.count(function), hipErrorInvalidHandle, "not a function");
        modules.on_device(functions[function].module, current_device());
        const Kernel& kernel = *functions[function].kernel;
        SIM_REQUIRE(!failure_requested("launch"), hipErrorLaunchFailure, "failed on request");
        const Dim3 grid = {grid_x, grid_y, grid_z}, block = {block_x, block_y, block_z};
        std::string arguments;
        naming(kernel, [&] {
            check_stream(stream);
            check_configuration(kernel, grid, block, shared_bytes);
            arguments = unpack_arguments(kernel, parameters, extra);
        });
        count("launches");
        count(format("kernels %s", kernel.name));
        enqueue(stream, [=, &kernel] {
            alignas(64) static char aligned[max_argument_bytes];
            arguments.copy(aligned, arguments.size());
            kernel.state->grid_size = grid, kernel.state->block_size = block;
            kernel.state->arguments = aligned;
            naming(kernel, [&] { run_in_sandbox(kernel, shared_bytes); });
        });
    });
}

}  // extern "C"
}  // namespace sim
