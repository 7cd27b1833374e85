from collections.abc import Callable

# Each takes a job, then the arguments of the kernel of the same name.
check_finite: Callable[..., None]
copy: Callable[..., None]
spoil_columns: Callable[..., None]
fail_above: Callable[..., None]
determinant: Callable[..., None]
unpack_pairs: Callable[..., None]
