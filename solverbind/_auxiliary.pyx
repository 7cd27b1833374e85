# cython: language_level=3, cdivision=True
"""The host's twins of the kernels in kernels/auxiliary, with the same arguments in the same order.

NumPy would spend longer on these passes than LAPACK spends on a 3x3 matrix. A complex entry is
handled as two reals, so that `float` and `double` cover the four dtypes.
"""

from cython cimport floating
from libc.math cimport INFINITY, NAN, fabs, frexp, hypot, isfinite, ldexp, log
from libc.stdint cimport intptr_t
from libc.stdlib cimport labs

# The address, then the strides of batch, row and column, all in bytes.
ctypedef (intptr_t, intptr_t, intptr_t, intptr_t) Stack
# The addresses of the statuses and of the flag.
ctypedef (intptr_t, intptr_t) InfoArray
# The first member, the one past the last, the bytes in a real, and the reals in an entry.
ctypedef (Py_ssize_t, Py_ssize_t, int, int) Job

cdef enum:
    NON_FINITE = 1
    EXPONENT_BIAS = 4096
    STRIP = 32

cdef enum Part:
    FULL, LOWER, UPPER, HERMITIAN, IDENTITY, NOT_A_NUMBER, UNTOUCHED


cdef inline char* at(Stack s, Py_ssize_t member, Py_ssize_t row, Py_ssize_t column) noexcept nogil:
    return <char*>(s[0] + member * s[1] + row * s[2] + column * s[3])


cdef inline bint failed(InfoArray info, Py_ssize_t member) noexcept nogil:
    return info[0] and (<int*>info[0])[member]


cdef inline void fail(InfoArray info, Py_ssize_t member, int code) noexcept nogil:
    if not failed(info, member):
        (<int*>info[0])[member] = code
        (<int*>info[1])[0] = 1


cdef inline int read_scale_exponent(Stack s, Py_ssize_t member, int row, int column) noexcept nogil:
    cdef int stored = (<int*>at(s, member, row, column))[0] if s[0] else 0
    return stored - EXPONENT_BIAS if stored else 0


cdef inline double component(
    Job job, Stack s, Py_ssize_t member, int row, int column, int index
) noexcept nogil:
    cdef char* entry = at(s, member, row, column)
    if index == job[3]:
        return 0
    return (<float*>entry)[index] if job[2] == 4 else (<double*>entry)[index]


cdef inline void store(
    int size, int reals, Stack s, Py_ssize_t member, int row, int column, double re, double im
) noexcept nogil:
    cdef char* entry = at(s, member, row, column)
    cdef int i
    for i in range(reals):
        if size == 4:
            (<float*>entry)[i] = <float>(im if i else re)
        else:
            (<double*>entry)[i] = im if i else re


cdef inline floating line_largest(
    floating enough, int reals, Stack a, Py_ssize_t member, int line, bint by_column, int length,
    int part,
) noexcept nogil:
    """Of one row or column, or the first that is `enough`. NaN counts as Inf."""
    cdef int place, first = 0
    cdef floating* entry
    cdef floating re, im, largest = 0
    if part != FULL and (part == UPPER) == by_column:
        length = min(length, line + 1)
    elif part != FULL:
        first = line
    for place in range(first, length):
        entry = <floating*>(at(a, member, place, line) if by_column else at(a, member, line, place))
        re = fabs(entry[0])
        im = fabs(entry[1]) if reals == 2 and (part != HERMITIAN or place != line) else 0
        if not (re < enough and im < enough):
            return max(re, im) if re == re and im == im else INFINITY
        largest = max(largest, max(re, im))
    return largest


cdef void screen_as(
    floating infinity, Job job, Stack a, int rows, int columns, int part, InfoArray info,
    Stack scale_exponents, int floor, int ceiling,
) noexcept nogil:
    cdef Py_ssize_t member
    cdef int line, exponent, reals = job[3]
    cdef bint by_column = labs(a[2]) < labs(a[3])
    cdef int lines = columns if by_column else rows, length = rows + columns - lines
    cdef floating largest, enough, low = ldexp(1, floor), high = ldexp(1, ceiling)
    for member in range(job[0], job[1]):
        largest = 0
        for line in range(lines):
            largest = max(
                largest, line_largest(infinity, reals, a, member, line, by_column, length, part)
            )
        if largest == infinity:
            fail(info, member, NON_FINITE)
            continue
        # If nothing is too large, a column's first ordinary entry shows that it needs no shift.
        enough = low if largest < high else infinity
        for line in range(0 if not scale_exponents[0] else columns if scale_exponents[3] else 1):
            if scale_exponents[3]:
                largest = line_largest(enough, reals, a, member, line, True, rows, part)
            if largest >= high or 0 < largest < low:
                frexp(largest, &exponent)
                (<int*>at(scale_exponents, member, 0, line))[0] = (
                    EXPONENT_BIAS + exponent - 1 - min(max(exponent - 1, floor), ceiling)
                )


def check_finite(
    Job job, Stack a, int rows, int columns, int part, InfoArray info, Stack scale_exponents, int floor,
    int ceiling,
):
    with nogil:
        if job[2] == 4:
            screen_as[float](INFINITY, job, a, rows, columns, part, info, scale_exponents, floor, ceiling)
        else:
            screen_as[double](INFINITY, job, a, rows, columns, part, info, scale_exponents, floor, ceiling)


cdef inline void copy_run(
    floating sign, int reals, char* source, intptr_t source_step, char* target,
    intptr_t target_step, int count,
) noexcept nogil:
    """`sign` multiplies the imaginary parts. A step of 0 repeats one value."""
    cdef int k
    for k in range(count):
        (<floating*>(target + k * target_step))[0] = (<floating*>(source + k * source_step))[0]
    for k in range(count if reals == 2 else 0):
        (<floating*>(target + k * target_step))[1] = (
            sign * (<floating*>(source + k * source_step))[1]
        )


cdef void copy_as(
    floating sign, Job job, Stack source, Stack target, int rows, int columns, int part,
    bint keep_rest, Stack scale_exponents, int direction, InfoArray info, int part_if_failed,
) noexcept nogil:
    cdef Py_ssize_t member
    cdef int strip, i, j, k, wanted, left, right, first, last, shift, reals = job[3]
    cdef floating[2] rest
    cdef floating* entry
    cdef bint shifted
    for member in range(job[0], job[1]):
        wanted = part_if_failed if failed(info, member) else part
        if wanted == UNTOUCHED:
            continue
        rest[0] = rest[1] = NAN if wanted == NOT_A_NUMBER else 0
        shifted = False
        for k in range(rows if scale_exponents[2] else columns if scale_exponents[3] else 1):
            shifted |= read_scale_exponent(scale_exponents, member, k, k) != 0
        # Strips keep a transposing copy within the cache.
        for strip in range((columns + STRIP - 1) // STRIP):
            left, right = strip * STRIP, min(strip * STRIP + STRIP, columns)
            for i in range(rows):
                # The part is columns `first` to `last`, and the rest lies to one side of it.
                first = right if wanted > HERMITIAN else left
                last = right
                if wanted == UPPER:
                    first = min(max(i, left), right)
                elif wanted == LOWER or wanted == HERMITIAN:
                    last = min(max(i + 1, left), right)
                j, k = (left, first - left) if first > left else (last, right - last)
                copy_run(
                    sign, reals, at(source, member, i, first), source[3],
                    at(target, member, i, first), target[3], last - first,
                )
                if wanted == HERMITIAN:
                    copy_run(
                        -sign, reals, at(source, member, j, i), source[2],
                        at(target, member, i, j), target[3], k,
                    )
                    first, last = left, right
                elif keep_rest and wanted < HERMITIAN:
                    copy_run(
                        sign, reals, at(source, member, i, j), source[3],
                        at(target, member, i, j), target[3], k,
                    )
                else:
                    copy_run[floating](
                        1, reals, <char*>rest, 0, at(target, member, i, j), target[3], k
                    )
                if left <= i < right and wanted == IDENTITY:
                    (<floating*>at(target, member, i, i))[0] = 1
                if left <= i < right and wanted == HERMITIAN and reals == 2:
                    (<floating*>at(target, member, i, i))[1] = 0
                for j in range(first, last if shifted else first):
                    entry = <floating*>at(target, member, i, j)
                    shift = direction * read_scale_exponent(scale_exponents, member, i, j)
                    for k in range(reals):
                        entry[k] = ldexp(entry[k], shift)


def copy(
    Job job, Stack source, Stack target, int rows, int columns, int part, bint keep_rest,
    bint conjugated, Stack scale_exponents, int direction, InfoArray info, int part_if_failed,
):
    with nogil:
        if job[2] == 4:
            copy_as[float](
                -1 if conjugated else 1, job, source, target, rows, columns, part, keep_rest,
                scale_exponents, direction, info, part_if_failed,
            )
        else:
            copy_as[double](
                -1 if conjugated else 1, job, source, target, rows, columns, part, keep_rest,
                scale_exponents, direction, info, part_if_failed,
            )


def spoil_columns(Job job, Stack b, int b_rows, Stack x, int rows, int columns, InfoArray info):
    cdef Py_ssize_t member
    cdef int i, j
    cdef bint finite
    with nogil:
        for member in range(job[0], job[1]):
            for j in range(columns):
                finite = not failed(info, member)
                for i in range(b_rows):
                    finite &= isfinite(component(job, b, member, i, j, 0)) != 0
                    finite &= isfinite(component(job, b, member, i, j, 1)) != 0
                for i in range(0 if finite else rows):
                    store(job[2], job[3], x, member, i, j, NAN, NAN)


def fail_above(Job job, Stack counts, int limit, InfoArray info, int code):
    cdef Py_ssize_t member
    cdef unsigned count
    with nogil:
        for member in range(job[0], job[1]):
            count = (<unsigned*>at(counts, member, 0, 0))[0]
            if count > <unsigned>limit:
                fail(info, member, code if code else <int>count)


def determinant(
    Job job, Stack lu, Stack pivots, int n, Stack scale_exponents, InfoArray info, Stack value,
    Stack logarithm,
):
    cdef Py_ssize_t member
    cdef int i, exponent, gained
    cdef double re, im, x, y, size
    with nogil:
        for member in range(job[0], job[1]):
            re, im, exponent = NAN if failed(info, member) else 1, 0, 0
            for i in range(n):
                x, y = component(job, lu, member, i, i, 0), component(job, lu, member, i, i, 1)
                frexp(max(fabs(x), fabs(y)), &gained)
                x, y = ldexp(x, -gained), ldexp(y, -gained)
                exponent += gained + read_scale_exponent(scale_exponents, member, 0, i)
                re, im = re * x - im * y, re * y + im * x
                if (<int*>at(pivots, member, i, 0))[0] != i + 1:
                    re, im = -re, -im
                if i % 256 == 255:
                    frexp(max(fabs(re), fabs(im)), &gained)
                    re, im, exponent = ldexp(re, -gained), ldexp(im, -gained), exponent + gained
            if re == 0 and im == 0:
                re = im = 0
            if logarithm[0]:
                size = hypot(re, im)
                store(job[2], 1, logarithm, member, 0, 0, log(size) + exponent * log(2), 0)
                if size:
                    re, im = re / size, im / size
            else:
                re, im = ldexp(re, exponent), ldexp(im, exponent)
            store(job[2], job[3], value, member, 0, 0, re, im)


def unpack_pairs(Job job, Stack packed, Stack values, Stack vectors, int n):
    cdef Py_ssize_t member
    cdef int i, j
    cdef double side, re, im
    cdef Job complex_job = (job[0], job[1], job[2], 2)
    with nogil:
        for member in range(job[0], job[1]):
            for j in range(n):
                side = component(complex_job, values, member, j, 0, 1)
                for i in range(n):
                    re, im = component(job, packed, member, i, j, 0), 0
                    if side > 0 and j + 1 < n:
                        im = component(job, packed, member, i, j + 1, 0)
                    elif side < 0 and j > 0:
                        re, im = component(job, packed, member, i, j - 1, 0), -re
                    store(job[2], 2, vectors, member, i, j, re, im)
