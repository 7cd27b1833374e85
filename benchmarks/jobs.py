"""Whole jobs and the functions beyond the grid, each beside what it is measured against."""

import argparse
import functools
from collections.abc import Callable
from typing import Any

import cupy
import numpy as np
import torch

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import Library, peer
from benchmarks.timing import Timing, time_peer
from solverbind.timing import median_ms

SECONDS = 0.2  # for a peer that loops, after which its time is scaled

Times = dict[str, Timing]
JOBS: dict[str, Callable[[], Times]] = {}


def job(name: str, *arguments: Any) -> Callable[[Callable[..., Times]], Callable[..., Times]]:
    def register(measure: Callable[..., Times]) -> Callable[..., Times]:
        JOBS[name] = functools.partial(measure, *arguments)
        return measure

    return register


def timed(call: Callable[[], object]) -> Timing:
    return Timing(median_ms(lambda: (call(), torch.cuda.synchronize()), SECONDS / 4))


def timed_on(name: str, function: Callable[..., Any], *inputs: Any) -> Timing:
    """With that peer's arrays, on a part of the batch if the whole is slow."""
    library = peer(name)
    assert isinstance(library, Library), f"{name} is not installed"
    return time_peer(library._replace(function=lambda _: function), "", inputs, SECONDS)


def gaussian(batch: int, m: int, n: int, op: str = "qr") -> tuple[Any, ...]:
    return Cell(op, "float32", batch, m, n).inputs()


@job("pinv, 4096 of 100x20", "pinv")
@job("lstsq, 4096 of 100x20", "lstsq")
def least_squares(op: str) -> Times:
    """Only PyTorch's pinv finds the rank on a GPU, and CuPy's lstsq takes one matrix."""
    inputs = gaussian(4096, 100, 20, op)
    peer("jax")
    import jax

    def through_pinv(linalg: Any) -> Callable[..., Any]:
        return lambda a, *b: linalg.pinv(a) @ b[0] if b else linalg.pinv(a)

    return {
        "solverbind": timed(functools.partial(getattr(sb, op), *map(cupy.asarray, inputs))),
        "cupy": timed_on("cupy", through_pinv(cupy.linalg), *inputs),
        "torch": timed_on("torch", through_pinv(torch.linalg), *inputs),
        "jax": timed_on("jax", jax.jit(jax.vmap(getattr(jax.numpy.linalg, op))), *inputs),
    }


@job("pivoted qr, 1024 of 128x128", 1024, 128)
@job("pivoted qr, 16384 of 32x32", 16384, 32)
def pivoted(batch: int, n: int) -> Times:
    a = cupy.asarray(gaussian(batch, n, n)[0])
    return {"solverbind": timed(lambda: sb.qr(a, pivoting=True)), "plain": timed(lambda: sb.qr(a))}


@job("generalized eigh, 1024 of 128x128", 1024, 128)
@job("generalized eigh, 16384 of 32x32", 16384, 32)
def generalized(batch: int, n: int) -> Times:
    a, b = (cupy.asarray(gaussian(batch, n, n, op)[0]) for op in ("eigh", "cholesky"))
    a = a[::-1].copy()  # or the two would commute
    return {"solverbind": timed(lambda: sb.eigh(a, b=b)), "plain": timed(lambda: sb.eigh(a))}


@job("eig with singular values from 1 to eps, 4096 of 64x64", "eig")
@job("eigh with singular values from 1 to eps, 4096 of 64x64", "eigh")
@job("svd with singular values from 1 to eps, 4096 of 64x64", "svd")
def graded(op: str) -> Times:
    """Iterations take longer on some spectra than on a Gaussian matrix's."""
    function, plain = getattr(sb, op), cupy.asarray(gaussian(4096, 64, 64, op)[0])
    left = sb.qr(plain).Q
    right = left if op == "eigh" else left[::-1]
    a = left * cupy.asarray(np.geomspace(1, np.finfo("f").eps, 64, dtype="f")) @ right.mT
    return {"solverbind": timed(lambda: function(a)), "gaussian": timed(lambda: function(plain))}


@job("map of svd, 200 matrices in 20 shapes")
def mixed_shapes() -> Times:
    sizes = np.geomspace(8, 256, 20).round().astype(int).tolist()
    tensors = [torch.from_numpy(a).cuda() for n in sizes for a in gaussian(10, n, n)[0]]
    arrays = [cupy.from_dlpack(tensor) for tensor in tensors]
    peer("jax")
    import jax

    buffers = [jax.numpy.asarray(tensor.cpu().numpy()) for tensor in tensors]
    return {
        "solverbind": timed(lambda: sb.map(sb.svd, tensors)),
        "cupy": timed(lambda: [cupy.linalg.svd(a) for a in arrays]),
        "torch": timed(lambda: [torch.linalg.svd(a) for a in tensors]),
        "jax": timed(lambda: jax.block_until_ready([jax.numpy.linalg.svd(a) for a in buffers])),
    }


@job("svd forward and backward, 4096 of 64x64")
def backward() -> Times:
    def step(linalg: Any, a: Any) -> Any:
        u, s, vh = linalg.svd(a := a.detach().requires_grad_(), full_matrices=False)
        return torch.autograd.grad(s.sum() + (u @ vh).sum(), a)

    return _beside("torch", torch.linalg, step, *gaussian(4096, 64, 64))


@job("aligning 100,000 sets of 16 points")
def alignment() -> Times:
    def rotations(linalg: Any, points: Any, targets: Any) -> Any:
        u, _, vh = linalg.svd(targets.mT @ points)
        u[..., 2] *= linalg.det(u @ vh)[:, None]
        return u @ vh

    (points,) = gaussian(100_000, 16, 3)
    return _beside("cupy", cupy.linalg, rotations, points, points[::-1].copy())


@job("stability of 10,000 systems of 12 states")
def stability() -> Times:
    def stable(linalg: Any, a: Any) -> Any:
        return linalg.eigvals(a).real.max(-1) < 0

    return _beside("cupy", cupy.linalg, stable, *gaussian(10_000, 12, 12))


@job("orthogonalising step, 48 layers of 256x128")
def optimiser() -> Times:
    def step(linalg: Any, weights: Any, momentum: Any) -> Any:
        u, _, vh = linalg.svd(momentum, full_matrices=False)
        return weights - 0.02 * u @ vh

    def newton_schulz(weights: Any, momentum: Any) -> Any:
        """Muon's five quintic steps in bfloat16, which only approximate U Vh."""
        x = (momentum / momentum.norm(dim=(-2, -1), keepdim=True)).bfloat16().mT
        for _ in range(5):
            gram = x @ x.mT
            x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
        return weights - 0.02 * x.mT

    inputs = gaussian(48, 256, 128) * 2
    times = _beside("torch", torch.linalg, step, *inputs)
    return times | {"Newton-Schulz": timed_on("torch", newton_schulz, *inputs)}


def _beside(name: str, linalg: Any, work: Callable[..., Any], *inputs: Any) -> Times:
    library = peer(name)
    assert library is not None
    ours = timed(functools.partial(work, sb, *map(library.upload, inputs)))
    return {"solverbind": ours, name: timed_on(name, functools.partial(work, linalg), *inputs)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the jobs with one of these in their names")
    words = parser.parse_args().words
    print(torch.cuda.get_device_name())
    for name, measure in JOBS.items():
        if not words or any(word in name for word in words):
            times = (f"{key} {timing} ms" for key, timing in measure().items())
            print(f"{name:54}", *times, sep="  ", flush=True)


if __name__ == "__main__":
    main()
