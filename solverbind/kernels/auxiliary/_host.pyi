FUNCTIONS: dict[str, int]  # the address of the host version of each kernel
