// Copies between arrays of AXES axes with any strides, and converts from Source to T, like LAPACK's
// slag2d. A thread an entry.

struct Axis { long long length, source_stride, target_stride; };
struct Axes { Axis axis[AXES]; };

template <class S> DEVICE T widen(S x) { return converted<T>(x); }
DEVICE T widen(BFloat16 x) { return widen(__int_as_float(unsigned(x.bits) << 16)); }
DEVICE T widen(Half x) {
    const int body = (x.bits & 0x7fff) << 13;
    const bool special = (x.bits & 0x7c00) == 0x7c00;
    const float size =
        special ? __int_as_float(body | 0x7f800000) : __int_as_float(body) * 0x1p112f;
    return widen(x.bits & 0x8000 ? -size : size);
}

extern "C" __global__ void __launch_bounds__(THREADS)
convert(long long size, Stack<const Source> source, Stack<T> target, Axes axes) {
    long long rest = (long long)blockIdx.x * THREADS + threadIdx.x, from = 0, to = 0;
    if (rest >= size) return;
#pragma unroll
    for (int k = AXES - 1; k >= 0; --k) {
        const Axis axis = axes.axis[k];
        const long long index = k ? rest % axis.length : rest;
        rest /= axis.length;
        from += index * axis.source_stride;
        to += index * axis.target_stride;
    }
    target.data[to] = widen(source.data[from]);
}
