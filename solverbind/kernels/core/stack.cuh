// The structs that kernels take as arguments, as commands/arguments.py packs them.

template <class S>
struct Matrix {
    S* data;
    long long row_stride, column_stride;

    DEVICE S& operator()(int row, int column = 0) const {
        return data[row * row_stride + column * column_stride];
    }
    // Whether accesses coalesce best when neighbouring threads take neighbouring columns.
    DEVICE bool row_major() const {
        return max(column_stride, -column_stride) <= max(row_stride, -row_stride);
    }
};

template <class S> DEVICE Matrix<S> transposed(Matrix<S> a) {
    return {a.data, a.column_stride, a.row_stride};
}

// A strided batch of matrices. It is null for an output that is not wanted.
template <class S>
struct Stack {
    S* data;
    long long batch_stride, row_stride, column_stride;

    DEVICE explicit operator bool() const { return data; }
    DEVICE Matrix<S> operator[](long long member) const {
        return {data + member * batch_stride, row_stride, column_stride};
    }
};

enum Status { OK, NON_FINITE, SINGULAR, INDEFINITE, UNCONVERGED, BAD_PIVOT };  // as in errors.py

// Each member's status, like LAPACK's `info`. The statuses start uninitialized, so a driver's first
// step sets or clears every one.
struct InfoArray {
    int* status;
    int* flag;  // in host memory, and written on failure alone

    DEVICE void set(long long member, int code) const {
        status[member] = code;
        if (code != OK) *flag = 1;
    }
    // Records a failure, unless there is an earlier one, which is the cause of any later one.
    DEVICE void fail(long long member, int code) const {
        if (!failed(member)) set(member, code);
    }
    DEVICE bool failed(long long member) const { return status[member] != OK; }
};
