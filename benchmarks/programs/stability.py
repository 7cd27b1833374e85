"""The spectral abscissa of a closed loop of 12 states, at 500 gains, with CuPy."""

import cupy


def build(device="cuda", gains=500, states=12):
    rng = cupy.random.default_rng(0)
    plant, feedback = rng.standard_normal((2, states, states))

    def step():
        loops = plant - cupy.linspace(0, 3, gains)[:, None, None] * feedback
        return cupy.linalg.eigvals(loops).real.max(-1).get()

    return step
