HOST_HANDLER: int
GPU_HANDLER: int

def is_exiting() -> bool: ...
