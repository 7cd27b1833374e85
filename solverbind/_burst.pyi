HEADER_FORMAT: str

def launch_burst(
    vendor: tuple[int, int, int],
    packed: bytes,
    addresses: list[tuple[int, int]],
    buffers: list[int],
    stream: int,
) -> int: ...
