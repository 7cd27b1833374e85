"""Whole programs under `jax.jit`, with our functions and with those of `jax.numpy.linalg`."""

import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.timing import Timing, time_in_rounds
from solverbind.timing import median_ms

STEPS = 50
SECONDS = 0.01  # of each round


def of_the_values(w: Any, v: Any) -> Any:
    return jnp.log1p(w * w).sum()


def of_the_vectors_too(w: Any, v: Any) -> Any:
    return of_the_values(w, v) + (v[..., 0, -1] ** 2).sum()


def descend(loss: Callable[..., Any], linalg: Any, a: Any) -> Any:
    """Gradient steps on a loss of each matrix's eigendecomposition."""
    gradient = jax.grad(lambda x: loss(*linalg.eigh(x)))
    return jax.lax.scan(lambda x, _: (x - 1e-3 * gradient(x), None), a, length=STEPS)[0]


def filter_bank(linalg: Any, dynamics: Any, sensors: Any, readings: Any) -> Any:
    """The log-likelihood of each Kalman filter's readings, less its constant."""
    (_, m, n), state = sensors.shape, jnp.zeros_like(dynamics[..., :1])

    def step(carry: Any, reading: Any) -> Any:
        x, p = dynamics @ carry[0], dynamics @ carry[1] @ dynamics.mT + 0.1 * jnp.eye(n)
        seen, surprise = sensors @ p, reading - sensors @ x
        s = seen @ sensors.mT + jnp.eye(m)
        solved = linalg.solve(s, jnp.concatenate([seen, surprise], -1))
        x, p = x + seen.mT @ solved[..., n:], p - seen.mT @ solved[..., :n]
        likelihood = linalg.slogdet(s)[1] + (surprise * solved[..., n:]).sum((-2, -1))
        return (x, (p + p.mT) / 2), -likelihood / 2

    return jax.lax.scan(step, (state, jnp.zeros_like(dynamics) + jnp.eye(n)), readings)[1].sum(0)


def programs() -> dict[str, tuple[Any, ...]]:
    """Each program, and then its arrays."""
    found: dict[str, tuple[Any, ...]] = {}
    for batch, n in ((64, 6), (1024, 48)):
        for name, loss in (("values", of_the_values), ("vectors", of_the_vectors_too)):
            title = f"{STEPS} gradient steps on eigh's {name}, {batch} of {n}x{n}"
            found[title] = (
                functools.partial(descend, loss),
                *Cell("eigh", "float32", batch, n, n).inputs(),
            )
    normal = functools.partial(np.random.default_rng(0).standard_normal, dtype="float32")
    arrays = normal((16384, 8, 8)) / 4, normal((16384, 4, 8)), normal((STEPS, 16384, 4, 1))
    return found | {
        f"16384 Kalman filters of 8 states and 4 sensors, {STEPS} steps": (filter_bank, *arrays)
    }


def measure(program: Callable[..., Any], *inputs: Any) -> dict[str, Timing]:
    def timed(compiled: Any, seconds: float) -> Timing:
        return Timing(median_ms(lambda: compiled(*arrays).block_until_ready(), seconds))

    arrays = [jnp.asarray(x) for x in inputs]
    compiled = {x.__name__: jax.jit(functools.partial(program, x)) for x in (sb, jnp.linalg)}
    ours, theirs = (each(*arrays) for each in compiled.values())
    assert jnp.linalg.norm(ours - theirs) < 1e-3 * jnp.linalg.norm(theirs)
    return time_in_rounds({k: functools.partial(timed, x) for k, x in compiled.items()}, SECONDS)


def main() -> None:
    print(jax.devices()[0].device_kind)
    for title, program in programs().items():
        ours, theirs = measure(*program).values()
        print(f"{title:62}{ours} ms  JAX {theirs} ms  {theirs.ms / ours.ms:.2f}x", flush=True)


if __name__ == "__main__":
    main()
