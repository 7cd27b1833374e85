// Device maths, bit casts and vector types, on the compiler's built-ins.
#pragma once

// `name` for float and double, and `namef` for float.
#define SIM_MATH(name, parameters, arguments)                                    \
    inline auto name parameters(double) { return __builtin_##name arguments; }   \
    inline auto name parameters(float) { return __builtin_##name##f arguments; } \
    inline auto name##f parameters(float) { return __builtin_##name##f arguments; }
#define SIM_X(T) (T x)
#define SIM_X_Y(T) (T x, T y)
#define SIM_X_Y_Z(T) (T x, T y, T z)
#define SIM_X_EXPONENT(T) (T x, int exponent)
#define SIM_X_EXPONENT_OUT(T) (T x, int* exponent)

SIM_MATH(sqrt, SIM_X, (x))
SIM_MATH(fabs, SIM_X, (x))
SIM_MATH(floor, SIM_X, (x))
SIM_MATH(ceil, SIM_X, (x))
SIM_MATH(rint, SIM_X, (x))
SIM_MATH(ilogb, SIM_X, (x))
SIM_MATH(log, SIM_X, (x))
SIM_MATH(log2, SIM_X, (x))
SIM_MATH(log1p, SIM_X, (x))
SIM_MATH(exp, SIM_X, (x))
SIM_MATH(exp2, SIM_X, (x))
SIM_MATH(sin, SIM_X, (x))
SIM_MATH(cos, SIM_X, (x))
SIM_MATH(fmax, SIM_X_Y, (x, y))
SIM_MATH(fmin, SIM_X_Y, (x, y))
SIM_MATH(copysign, SIM_X_Y, (x, y))
SIM_MATH(hypot, SIM_X_Y, (x, y))
SIM_MATH(pow, SIM_X_Y, (x, y))
SIM_MATH(fma, SIM_X_Y_Z, (x, y, z))
SIM_MATH(ldexp, SIM_X_EXPONENT, (x, exponent))
SIM_MATH(scalbn, SIM_X_EXPONENT, (x, exponent))
SIM_MATH(frexp, SIM_X_EXPONENT_OUT, (x, exponent))

#define SIM_REAL(T)                                             \
    inline T rsqrt(T x) { return 1 / sqrt(x); }                 \
    inline T abs(T x) { return fabs(x); }                       \
    inline T min(T x, T y) { return fmin(x, y); }               \
    inline T max(T x, T y) { return fmax(x, y); }               \
    inline bool isfinite(T x) { return __builtin_isfinite(x); } \
    inline bool isinf(T x) { return __builtin_isinf(x); }       \
    inline bool isnan(T x) { return __builtin_isnan(x); }       \
    inline bool signbit(T x) { return __builtin_signbit(x); }
SIM_REAL(float)
SIM_REAL(double)
inline float rsqrtf(float x) { return rsqrt(x); }

#define SIM_INTEGER(T)                               \
    inline T abs(T x) { return x < 0 ? -x : x; }     \
    inline T min(T x, T y) { return y < x ? y : x; } \
    inline T max(T x, T y) { return x < y ? y : x; }
SIM_INTEGER(int)
SIM_INTEGER(unsigned)
SIM_INTEGER(long long)
SIM_INTEGER(unsigned long long)

inline int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
inline float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
inline unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
inline float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
inline long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
inline double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
inline int __double2hiint(double x) { return int(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return int(__double_as_longlong(x)); }
inline double __hiloint2double(int high, int low) {
    return __builtin_bit_cast(double, (unsigned long long)high << 32 | unsigned(low));
}

inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline unsigned __ffs(unsigned x) { return __builtin_ffs(x); }
inline unsigned __ffsll(unsigned long long x) { return __builtin_ffsll(x); }
inline unsigned __popc(unsigned x) { return __builtin_popcount(x); }
inline unsigned __popcll(unsigned long long x) { return __builtin_popcountll(x); }

#define SIM_VECTORS(T, name)                           \
    struct alignas(2 * sizeof(T)) name##2 { T x, y; }; \
    struct alignas(4 * sizeof(T)) name##4 { T x, y, z, w; };
SIM_VECTORS(int, int)
SIM_VECTORS(unsigned, uint)
SIM_VECTORS(float, float)
SIM_VECTORS(double, double)
