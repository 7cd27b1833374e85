"""Devices, memory, streams, code images and the controls."""

import ctypes
import gc
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from rocm.bindings import hip

import simulator
from simulator.harness import DeviceArray, Refused, check, compile_source, launch, load

EMPTY = 'extern "C" __global__ void __launch_bounds__(32) empty(int) {}'
KIND = hip.hipMemcpyKind


@pytest.mark.parametrize(("wavefront", "architecture"), [(32, "gfx1100"), (64, "gfx942")])
def test_properties(monkeypatch, wavefront, architecture):
    monkeypatch.setenv("SIM_WAVEFRONT", str(wavefront))
    properties = check(hip.hipGetDeviceProperties(1))
    assert properties.gcnArchName.split(":")[0] == architecture
    assert properties.totalGlobalMem == check(hip.hipMemGetInfo())[1]
    for field, attribute, value in [
        ("warpSize", "WarpSize", wavefront),
        ("multiProcessorCount", "MultiprocessorCount", 4),
        ("sharedMemPerBlock", "MaxSharedMemoryPerBlock", 65536),
        ("maxThreadsPerBlock", "MaxThreadsPerBlock", 1024),
    ]:
        code = hip.hipDeviceAttribute_t[f"hipDeviceAttribute{attribute}"]
        assert getattr(properties, field) == check(hip.hipDeviceGetAttribute(code, 1)) == value


def test_the_current_device_is_the_threads_own(select_device):
    assert select_device(check(hip.hipGetDeviceCount())) == (hip.hipError_t.hipErrorInvalidDevice,)
    select_device(1)
    with ThreadPoolExecutor(1) as pool:
        assert (check(pool.submit(hip.hipGetDevice).result()), check(hip.hipGetDevice())) == (0, 1)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_fresh_memory_is_nan(dtype):
    values = np.zeros(5000, dtype)
    pointer = check(hip.hipMalloc(values.nbytes))
    check(hip.hipMemcpy(values, pointer, values.nbytes, KIND.hipMemcpyDeviceToHost))
    check(hip.hipFree(pointer))
    assert np.isnan(values).all()


def test_the_host_cannot_read_device_memory(tmp_path):
    x = DeviceArray(np.zeros(8))
    with (tmp_path / "copy").open("wb") as file, pytest.raises(OSError, match="Bad address"):
        os.write(file.fileno(), (ctypes.c_char * 8).from_address(x.pointer))


def test_copies_and_frees_are_checked():
    x, host = DeviceArray(np.zeros(8)), np.zeros(9)
    with pytest.raises(Refused, match="needs 72 bytes"):
        check(hip.hipMemcpy(host, x.pointer, 72, KIND.hipMemcpyDeviceToHost))
    with pytest.raises(Refused, match="not device memory"):
        check(hip.hipMemcpy(host, host, 8, KIND.hipMemcpyHostToDevice))
    with pytest.raises(Refused, match="should be on the host"):
        check(hip.hipMemcpy(x.pointer, x.pointer, 8, KIND.hipMemcpyHostToDevice))
    with pytest.raises(Refused, match="cannot free offset 8"):
        check(hip.hipFree(x.pointer + 8))
    freed = int(check(hip.hipMalloc(8)))
    check(hip.hipFree(freed))
    with pytest.raises(Refused, match="freed memory"):
        check(hip.hipFree(freed))


def test_memory_streams_and_events_belong_to_one_device(select_device):
    select_device(1)
    x = DeviceArray(np.zeros(8))
    stream, event = check(hip.hipStreamCreateWithFlags(1)), check(hip.hipEventCreateWithFlags(2))
    check(hip.hipMemsetD8Async(x.pointer, 1, 64, stream))
    select_device(0)
    ordinal = np.zeros(1, "int32")
    attribute = hip.hipPointer_attribute.HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    check(hip.hipPointerGetAttribute(ordinal, attribute, x.pointer + 8))
    assert ordinal == 1
    for function, *arguments in [
        (hip.hipMemsetD8Async, x.pointer, 0, 64, 0),
        (hip.hipFreeAsync, x.pointer, 0),
        (hip.hipMallocAsync, 8, stream),
        (hip.hipEventRecord, event, 0),
    ]:
        with pytest.raises(Refused, match="device 1"):
            check(function(*arguments))
    check(hip.hipEventDestroy(event))
    check(hip.hipStreamDestroy(stream))
    with pytest.raises(Refused, match="not a live stream"):
        check(hip.hipStreamSynchronize(stream))


def test_a_compile_error_names_its_line():
    with pytest.raises(Refused, match=r"(?s)COMPILATION.*test\.cu:2:.*missing"):
        compile_source(EMPTY + "\nint x = missing;", b"gfx942")


def test_bad_images_are_refused():
    image = compile_source(EMPTY, b"gfx942")
    for bad in (image[:-1] + b"!", image[:100], b"not an image" * 4):
        with pytest.raises(Refused, match="InvalidImage"):
            check(hip.hipModuleLoadData(bad))
    with pytest.raises(Refused, match="NoBinaryForGpu"):
        check(hip.hipModuleLoadData(compile_source(EMPTY, b"gfx1100")))
    with pytest.raises(Refused, match="NotFound"):
        load(EMPTY, "another")


def test_counters():
    function = load(EMPTY, "empty")
    gc.collect()  # or the arrays of earlier tests may be freed meanwhile
    before = simulator.counters()
    pointer = check(hip.hipMallocAsync(100, 0))
    launch(function, ctypes.c_int())
    used = simulator.counters() - before
    assert (used.live_bytes, used.launches, used.host_waits) == (100, 1, 0)
    assert used.kernels == {"empty": 1}

    check(hip.hipMemcpyAsync(bytearray(100), pointer, 100, KIND.hipMemcpyDefault, 0))
    check(hip.hipStreamSynchronize(0))
    check(hip.hipFreeAsync(pointer, 0))
    used = simulator.counters() - before
    assert (used.live_allocations, used.allocations, used.host_waits) == (0, 1, 1)
    assert used.calls["hipFreeAsync"] == 1


def test_failures_on_request():
    with simulator.fail_next("allocation", after=1):
        DeviceArray(np.zeros(1))
        with pytest.raises(Refused, match="OutOfMemory"):
            check(hip.hipMalloc(8))
        DeviceArray(np.zeros(1))
    function = load(EMPTY, "empty")
    with simulator.fail_next("launch"), pytest.raises(Refused, match="LaunchFailure"):
        launch(function, ctypes.c_int())
    assert simulator.last_error() == "hipModuleLaunchKernel: failed on request"
