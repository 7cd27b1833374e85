# cython: language_level=3, cdivision=True
"""The host versions of the kernels in this folder. After a `Job`, each takes the same arguments.

NumPy would spend longer on these passes than LAPACK spends on a 3x3 matrix. A complex entry is
handled as two reals, so that `float` and `double` cover the four dtypes.
"""

from cython cimport floating
from libc.math cimport INFINITY, NAN, fabs, frexp, hypot, isfinite, ldexp, log
from libc.stdint cimport intptr_t
from libc.stdlib cimport labs

# These two are those of core/stack.cuh, except that the strides are in bytes.
cdef struct Stack:
    char* data
    intptr_t batch_step, row_step, column_step

cdef struct InfoArray:
    int* status
    int* flag

# One thread's members, the bytes in a real number, and the real numbers in an entry.
cdef struct Job:
    Py_ssize_t start, stop
    int real_bytes, reals

cdef enum:
    NON_FINITE = 1
    EXPONENT_BIAS = 4096
    STRIP = 32

cdef enum Part:
    FULL, LOWER, UPPER, HERMITIAN, IDENTITY, NOT_A_NUMBER, UNTOUCHED


cdef inline char* at(Stack s, Py_ssize_t member, Py_ssize_t row, Py_ssize_t column) noexcept nogil:
    return s.data + member * s.batch_step + row * s.row_step + column * s.column_step


cdef inline bint failed(InfoArray info, Py_ssize_t member) noexcept nogil:
    return info.status != NULL and info.status[member]


cdef inline void fail(InfoArray info, Py_ssize_t member, int code) noexcept nogil:
    if not failed(info, member):
        info.status[member] = code
        info.flag[0] = 1


cdef inline int read_exponent(Stack s, Py_ssize_t member, int row, int column) noexcept nogil:
    cdef int stored = (<int*>at(s, member, row, column))[0] if s.data else 0
    return stored - EXPONENT_BIAS if stored else 0


cdef inline double component(
    Job job, Stack s, Py_ssize_t member, int row, int column, int index
) noexcept nogil:
    cdef char* entry = at(s, member, row, column)
    if index == job.reals:
        return 0
    return (<float*>entry)[index] if job.real_bytes == 4 else (<double*>entry)[index]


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
    """The largest size in a row or column, or the first to reach `enough`. NaN counts as Inf."""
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


cdef void check_finite_as(
    floating infinity, Job job, Stack a, int rows, int columns, int part, InfoArray info,
    Stack exponents, int floor, int ceiling,
) noexcept nogil:
    cdef Py_ssize_t member
    cdef int line, exponent, reals = job.reals
    cdef bint by_column = labs(a.row_step) < labs(a.column_step)
    cdef int lines = columns if by_column else rows, length = rows + columns - lines
    cdef floating largest, enough, low = ldexp(1, floor), high = ldexp(1, ceiling)
    for member in range(job.start, job.stop):
        largest = 0
        for line in range(lines):
            largest = max(
                largest, line_largest(infinity, reals, a, member, line, by_column, length, part)
            )
        if largest == infinity:
            fail(info, member, NON_FINITE)
            continue
        # If nothing is too large, a column's first ordinary entry shows that it needs no scaling.
        enough = low if largest < high else infinity
        for line in range(0 if not exponents.data else columns if exponents.column_step else 1):
            if exponents.column_step:
                largest = line_largest(enough, reals, a, member, line, True, rows, part)
            if largest >= high or 0 < largest < low:
                frexp(largest, &exponent)
                (<int*>at(exponents, member, 0, line))[0] = (
                    EXPONENT_BIAS + exponent - 1 - min(max(exponent - 1, floor), ceiling)
                )


cdef struct CheckFiniteArguments:
    Job job
    Stack a
    int rows, columns, part
    InfoArray info
    Stack exponents
    int floor, ceiling


cdef void check_finite(CheckFiniteArguments* p) noexcept nogil:
    if p.job.real_bytes == 4:
        check_finite_as[float](
            INFINITY, p.job, p.a, p.rows, p.columns, p.part, p.info, p.exponents, p.floor, p.ceiling
        )
    else:
        check_finite_as[double](
            INFINITY, p.job, p.a, p.rows, p.columns, p.part, p.info, p.exponents, p.floor, p.ceiling
        )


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
    bint keep_rest, Stack exponents, int direction, InfoArray info, int part_if_failed,
) noexcept nogil:
    cdef Py_ssize_t member
    cdef int strip, i, j, k, wanted, left, right, first, last, exponent, reals = job.reals
    cdef floating[2] rest
    cdef floating* entry
    cdef bint scaled
    for member in range(job.start, job.stop):
        wanted = part_if_failed if failed(info, member) else part
        if wanted == UNTOUCHED:
            continue
        rest[0] = rest[1] = NAN if wanted == NOT_A_NUMBER else 0
        scaled = False
        for k in range(rows if exponents.row_step else columns if exponents.column_step else 1):
            scaled |= read_exponent(exponents, member, k, k) != 0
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
                    sign, reals, at(source, member, i, first), source.column_step,
                    at(target, member, i, first), target.column_step, last - first,
                )
                if wanted == HERMITIAN:
                    copy_run(
                        -sign, reals, at(source, member, j, i), source.row_step,
                        at(target, member, i, j), target.column_step, k,
                    )
                    first, last = left, right
                elif keep_rest and wanted < HERMITIAN:
                    copy_run(
                        sign, reals, at(source, member, i, j), source.column_step,
                        at(target, member, i, j), target.column_step, k,
                    )
                else:
                    copy_run[floating](
                        1, reals, <char*>rest, 0, at(target, member, i, j), target.column_step, k
                    )
                if left <= i < right and wanted == IDENTITY:
                    (<floating*>at(target, member, i, i))[0] = 1
                if left <= i < right and wanted == HERMITIAN and reals == 2:
                    (<floating*>at(target, member, i, i))[1] = 0
                for j in range(first, last if scaled else first):
                    entry = <floating*>at(target, member, i, j)
                    exponent = direction * read_exponent(exponents, member, i, j)
                    for k in range(reals):
                        entry[k] = ldexp(entry[k], exponent)


cdef struct CopyArguments:
    Job job
    Stack source, target
    int rows, columns, part
    bint keep_rest, conjugated
    Stack exponents
    int direction
    InfoArray info
    int part_if_failed


cdef void copy(CopyArguments* p) noexcept nogil:
    if p.job.real_bytes == 4:
        copy_as[float](
            -1 if p.conjugated else 1, p.job, p.source, p.target, p.rows, p.columns, p.part,
            p.keep_rest, p.exponents, p.direction, p.info, p.part_if_failed,
        )
    else:
        copy_as[double](
            -1 if p.conjugated else 1, p.job, p.source, p.target, p.rows, p.columns, p.part,
            p.keep_rest, p.exponents, p.direction, p.info, p.part_if_failed,
        )


cdef struct FillNanColumnsArguments:
    Job job
    Stack b
    int b_rows
    Stack x
    int rows, columns
    InfoArray info


cdef void fill_nan_columns(FillNanColumnsArguments* p) noexcept nogil:
    cdef Py_ssize_t member
    cdef int i, j
    cdef bint finite
    for member in range(p.job.start, p.job.stop):
        for j in range(p.columns):
            finite = not failed(p.info, member)
            for i in range(p.b_rows):
                finite &= isfinite(component(p.job, p.b, member, i, j, 0)) != 0
                finite &= isfinite(component(p.job, p.b, member, i, j, 1)) != 0
            for i in range(0 if finite else p.rows):
                store(p.job.real_bytes, p.job.reals, p.x, member, i, j, NAN, NAN)


cdef struct FailAboveArguments:
    Job job
    Stack counts
    int limit
    InfoArray info
    int code


cdef void fail_above(FailAboveArguments* p) noexcept nogil:
    cdef Py_ssize_t member
    cdef unsigned count
    for member in range(p.job.start, p.job.stop):
        count = (<unsigned*>at(p.counts, member, 0, 0))[0]
        if count > <unsigned>p.limit:
            fail(p.info, member, p.code if p.code else <int>count)


cdef struct DeterminantArguments:
    Job job
    Stack lu, pivots
    int n
    Stack exponents
    InfoArray info
    Stack value, logarithm


cdef void determinant(DeterminantArguments* p) noexcept nogil:
    cdef Py_ssize_t member
    cdef int i, exponent, gained
    cdef double re, im, x, y, size
    for member in range(p.job.start, p.job.stop):
        re, im, exponent = NAN if failed(p.info, member) else 1, 0, 0
        for i in range(p.n):
            x, y = component(p.job, p.lu, member, i, i, 0), component(p.job, p.lu, member, i, i, 1)
            frexp(max(fabs(x), fabs(y)), &gained)
            x, y = ldexp(x, -gained), ldexp(y, -gained)
            exponent += gained + read_exponent(p.exponents, member, 0, i)
            re, im = re * x - im * y, re * y + im * x
            if (<int*>at(p.pivots, member, i, 0))[0] != i + 1:
                re, im = -re, -im
            if i % 256 == 255:
                frexp(max(fabs(re), fabs(im)), &gained)
                re, im, exponent = ldexp(re, -gained), ldexp(im, -gained), exponent + gained
        if re == 0 and im == 0:
            re = im = 0
        if p.logarithm.data:
            size = hypot(re, im)
            x = log(size) + exponent * log(2)
            store(p.job.real_bytes, 1, p.logarithm, member, 0, 0, x, 0)
            if size:
                re, im = re / size, im / size
        else:
            re, im = ldexp(re, exponent), ldexp(im, exponent)
        store(p.job.real_bytes, p.job.reals, p.value, member, 0, 0, re, im)


cdef struct UnpackPairsArguments:
    Job job
    Stack packed, values, vectors
    int n


cdef void unpack_pairs(UnpackPairsArguments* p) noexcept nogil:
    cdef Py_ssize_t member
    cdef int i, j
    cdef double side, re, im
    cdef Job complex_job = Job(p.job.start, p.job.stop, p.job.real_bytes, 2)
    for member in range(p.job.start, p.job.stop):
        for j in range(p.n):
            side = component(complex_job, p.values, member, j, 0, 1)
            for i in range(p.n):
                re, im = component(p.job, p.packed, member, i, j, 0), 0
                if side > 0 and j + 1 < p.n:
                    im = component(p.job, p.packed, member, i, j + 1, 0)
                elif side < 0 and j > 0:
                    re, im = component(p.job, p.packed, member, i, j - 1, 0), -re
                store(p.job.real_bytes, 2, p.vectors, member, i, j, re, im)


FUNCTIONS = {
    "check_finite": <size_t>check_finite,
    "copy": <size_t>copy,
    "fill_nan_columns": <size_t>fill_nan_columns,
    "fail_above": <size_t>fail_above,
    "determinant": <size_t>determinant,
    "unpack_pairs": <size_t>unpack_pairs,
}
