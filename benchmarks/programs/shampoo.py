"""A Shampoo step for 12 layers of 768x768: inverse fourth roots of 24 factors, through `eigh`."""

import torch


def inverse_fourth_root(factors):
    values, vectors = torch.linalg.eigh(factors)
    scales = (values.clamp(min=0) + 1e-4 * values[..., -1:]) ** -0.25
    return (vectors * scales[..., None, :]) @ vectors.mT


def build(device="cuda", layers=12, n=768):
    torch.manual_seed(0)
    history = torch.randn(4, layers, n, n, device=device)
    left, right = (history @ history.mT).mean(0), (history.mT @ history).mean(0)
    gradient = torch.randn(layers, n, n, device=device)

    def step():
        factors = torch.cat([left + gradient @ gradient.mT, right + gradient.mT @ gradient])
        roots = inverse_fourth_root(factors)
        update = roots[:layers] @ gradient @ roots[layers:]
        return update[:, :8].cpu().numpy()

    return step


if __name__ == "__main__":
    import timeit

    print(f"{1e3 * min(timeit.repeat(build(), number=1, repeat=3)):.1f} ms a step")
