from collections.abc import Callable

# Each takes a job, then the arguments of the kernel of the same name.
screen: Callable[..., None]
copy: Callable[..., None]
spoil_columns: Callable[..., None]
report_above: Callable[..., None]
determinant: Callable[..., None]
unpack_pairs: Callable[..., None]
