HEADER_FORMAT: str

def launch_burst(
    launcher: int,
    end_of_options: int,
    packed: bytes,
    addresses: list[tuple[int, int]],
    buffers: list[int],
    stream: int,
) -> int: ...
