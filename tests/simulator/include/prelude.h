// What hiprtc gives a kernel without any include.
#pragma once

#define __HIPCC_RTC__ 1
#define __HIP_DEVICE_COMPILE__ 1
#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __noinline__ __attribute__((noinline))
#define __align__(bytes) __attribute__((aligned(bytes)))
// Other fibers write between two instructions of this one, which `restrict` would rule out.
#define __restrict__

using size_t = decltype(sizeof(0));
extern "C" int printf(const char*, ...);

#include "device_entry.h"
#include "device_math.h"
#include "device_threads.h"
