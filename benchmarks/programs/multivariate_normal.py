"""100 steps of NumPyro's variational inference, for 512 groups with a covariance of 32x32 each."""

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
from numpyro import distributions, infer


def model(distances, observed):
    with numpyro.plate("groups", len(observed)):
        length = numpyro.sample("length", distributions.LogNormal())[:, None, None]
        covariance = jnp.exp(-distances / length) + 0.1 * jnp.eye(observed.shape[-1])
        numpyro.sample("y", distributions.MultivariateNormal(0, covariance), obs=observed)


def build(device="cuda", groups=512, n=32):
    rng = np.random.default_rng(0)
    times = rng.uniform(0, 5, (groups, n)).astype("float32")
    data = abs(times[:, None] - times[..., None]), np.sin(times + rng.uniform(0, 6, (groups, 1)))
    data = jax.device_put(data, jax.devices(device)[0])
    guide = infer.autoguide.AutoNormal(model)
    svi = infer.SVI(model, guide, numpyro.optim.Adam(0.02), infer.Trace_ELBO())
    start = svi.init(jax.random.key(0), *data)

    @jax.jit
    def fit(state, data):
        return jax.lax.scan(lambda state, _: svi.update(state, *data), state, length=100)[1]

    return lambda: np.asarray(fit(start, data))
