VECTOR_BYTES: int
IS_SUPPORTED: bool
KERNELS: dict[str, dict[str, int]]
