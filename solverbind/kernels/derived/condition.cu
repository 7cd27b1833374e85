// A condition number, from the terms of a matrix's norm and its inverse's. A thread a member.

enum NormKind { LARGEST, SMALLEST, SUM, ROOT_OF_SUM };

DEVICE double infinity() { return __int_as_float(0x7f800000); }

DEVICE double reduce(Matrix<const T> terms, int count, bool reciprocals, int reduction) {
    double sum = 0, largest = 0, smallest = infinity();
    for (int i = 0; i < count; ++i) {
        const double term = reciprocals ? 1 / double(terms(i)) : terms(i);
        sum += term;
        largest = fmax(largest, term);
        smallest = fmin(smallest, term);
    }
    if (sum != sum || reduction == SUM) return sum;
    return reduction == LARGEST ? largest : reduction == SMALLEST ? smallest : sqrt(sum);
}

// Without `inverse_terms`, they are the reciprocals of `terms`.
extern "C" __global__ void __launch_bounds__(THREADS)
condition(long long batch, Stack<const T> terms, Stack<const T> inverse_terms, int count,
          int reduction, InfoArray info, Stack<Result> result) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member >= batch) return;
    const auto inverse = inverse_terms ? inverse_terms[member] : terms[member];
    double product = reduce(terms[member], count, false, reduction) *
                     reduce(inverse, count, !inverse_terms, reduction);
    if (product != product) product = infinity();  // singular
    result[member](0) = info.failed(member) ? not_a_number<double>() : product;
}
