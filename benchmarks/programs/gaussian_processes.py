"""Ten steps of Adam that fit 256 independent Gaussian processes of 128 points, with GPyTorch."""

import gpytorch
import torch


class Model(gpytorch.models.ExactGP):
    def __init__(self, x, y):
        batch = {"batch_shape": x.shape[:1]}
        super().__init__(x, y, gpytorch.likelihoods.GaussianLikelihood(**batch))
        self.mean = gpytorch.means.ConstantMean(**batch)
        self.kernel = gpytorch.kernels.ScaleKernel(gpytorch.kernels.RBFKernel(**batch), **batch)

    def forward(self, x):
        return gpytorch.distributions.MultivariateNormal(self.mean(x), self.kernel(x))


def build(device="cuda", processes=256, points=128):
    torch.manual_seed(0)
    x = torch.rand(processes, points, 3, device=device)
    y = (6 * x).sin().sum(-1) + 0.1 * torch.randn(processes, points, device=device)

    def step():
        model = Model(x, y).to(device)
        likelihood = gpytorch.mlls.ExactMarginalLogLikelihood(model.likelihood, model)
        optimiser = torch.optim.Adam(model.parameters(), lr=0.1)
        for _ in range(10):
            optimiser.zero_grad()
            losses = -likelihood(model(x), y)
            losses.sum().backward()
            optimiser.step()
        return losses.detach().cpu().numpy()

    return step
