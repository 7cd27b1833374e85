"""A Procrustes loss between 512 pairs of 256 embeddings in 64 dimensions, and its gradient."""

import torch


def build(device="cuda", pairs=512, points=256, dimensions=64):
    torch.manual_seed(0)
    source = torch.randn(pairs, points, dimensions, device=device, requires_grad=True)
    target = source.detach().roll(1, -1) + torch.randn(pairs, points, dimensions, device=device)

    def step():
        u, _, vh = torch.linalg.svd(source.mT @ target)
        loss = (source @ (u @ vh) - target).square().sum((-2, -1)).mean()
        (gradient,) = torch.autograd.grad(loss, source)
        return gradient[:4].cpu().numpy()

    return step
