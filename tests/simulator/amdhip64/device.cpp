#include "device.h"

#include <cstddef>
#include <cstring>
#include <utility>

#include "image.h"
#include "memory.h"

namespace sim {
namespace {

constexpr int multiprocessors = 4;  // few, so that grid-stride loops go round on small batches
thread_local int selected_device = 0;

// hipDeviceProp_tR0600, with the fields that are left zero run together.
struct Properties {
    char name[256];
    char identifiers[32];
    size_t totalGlobalMem, sharedMemPerBlock;
    int regsPerBlock, warpSize;
    size_t memPitch;
    int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], clockRate;
    size_t totalConstMem;
    int major, minor;
    char texture_alignment_and_overlap[20];
    int multiProcessorCount;
    char features[768];
    char gcnArchName[256];
    char amd_features[56];
};
static_assert(sizeof(Properties) == 1472 && offsetof(Properties, gcnArchName) == 1160);

void check_ordinal(int device) {
    SIM_REQUIRE(0 <= device && device < device_count, hipErrorInvalidDevice, "no device %d",
                device);
}

Properties properties_of(int device) {
    check_ordinal(device);
    bool wide = wavefront() == 64;
    Properties properties{};
    std::strcpy(properties.name, "Simulated AMD GPU");
    std::strcpy(properties.gcnArchName, wide ? "gfx942:sramecc+:xnack-" : "gfx1100");
    properties.major = wide ? 9 : 11;
    properties.minor = wide ? 4 : 0;
    properties.totalGlobalMem = device_bytes;
    properties.sharedMemPerBlock = shared_limit();
    properties.regsPerBlock = 65536;
    properties.warpSize = wavefront();
    properties.maxThreadsPerBlock = max_block_threads;
    properties.multiProcessorCount = multiprocessors;
    for (int axis = 0; axis < 3; ++axis) {
        properties.maxThreadsDim[axis] = max_block_threads;
        properties.maxGridSize[axis] = axis == 0 ? max_grid_x : max_grid_yz;
    }
    return properties;
}

int attribute_of(const Properties& properties, int attribute) {
    switch (attribute) {
        case 23: return properties.major;
        case 61: return properties.minor;
        case 26 ... 28: return properties.maxThreadsDim[attribute - 26];
        case 29 ... 31: return properties.maxGridSize[attribute - 29];
        case 56: return properties.maxThreadsPerBlock;
        case 57: return 2 * properties.maxThreadsPerBlock;  // a multiprocessor's threads
        case 63: return properties.multiProcessorCount;
        case 71: return properties.regsPerBlock;
        case 74 ... 76:  // shared memory: a block's, with opt-in, and a multiprocessor's
        case 10002: return properties.sharedMemPerBlock;
        case 87: return properties.warpSize;
        case 88: return has_memory_pools();
        default: SIM_REFUSE(hipErrorInvalidValue, "attribute %d is not simulated", attribute);
    }
}

}  // namespace

unsigned wavefront() {
    std::string width = setting("SIM_WAVEFRONT", "64");
    SIM_REQUIRE(width == "32" || width == "64", hipErrorInvalidValue, "SIM_WAVEFRONT is 32 or 64");
    return std::stoi(width);
}

unsigned shared_limit() {
    int bytes = std::atoi(setting("SIM_SHARED_BYTES", "65536").c_str());
    SIM_REQUIRE(bytes > 0, hipErrorInvalidValue, "SIM_SHARED_BYTES is a positive number");
    return bytes;
}

int current_device() { return selected_device; }

bool has_memory_pools() { return setting("SIM_MEMORY_POOLS", "1") == "1"; }

DeviceScope::DeviceScope(int device) : outer_(std::exchange(selected_device, device)) {}
DeviceScope::~DeviceScope() { selected_device = outer_; }

extern "C" {

int hipInit(unsigned flags) {
    return serve(__func__,
                 [&] { SIM_REQUIRE(flags == 0, hipErrorInvalidValue, "flags must be 0"); });
}

int hipRuntimeGetVersion(int* version) {
    return serve(__func__, [&] { *version = 71526333; });
}

int hipGetDeviceCount(int* devices) {
    return serve(__func__, [&] { *devices = device_count; });
}

int hipGetDevice(int* device) {
    return serve(__func__, [&] { *device = selected_device; });
}

int hipSetDevice(int device) {
    return serve(__func__, [&] {
        check_ordinal(device);
        selected_device = device;
    });
}

int hipGetDevicePropertiesR0600(Properties* properties, int device) {
    return serve(__func__, [&] { *properties = properties_of(device); });
}

int hipDeviceGetAttribute(int* value, int attribute, int device) {
    return serve(__func__, [&] { *value = attribute_of(properties_of(device), attribute); });
}

int hipMemGetInfo(size_t* free, size_t* total) {
    return serve(__func__, [&] {
        *free = device_bytes - bytes_in_use(selected_device);
        *total = device_bytes;
    });
}

}  // extern "C"
}  // namespace sim
