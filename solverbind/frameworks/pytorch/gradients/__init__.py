"""The backward passes, in PyTorch's conventions, on our own operators.

Each takes the arguments by name, the outputs, and the outputs' gradients, which are None for an
output that the loss does not use. A gradient is right, or NaN, or refused. None of them waits for
the device.
"""

from typing import Any

from solverbind.frameworks.pytorch.gradients import determinants, direct, singular, spectral

GRADIENTS = {
    f"pose_{gradient.__name__}": gradient
    for gradient in (
        *(direct.product, direct.solve, direct.solve_triangular, direct.cho_solve, direct.inv),
        *(direct.cholesky, direct.qr, determinants.determinant, spectral.eigh, spectral.eig),
        *(singular.svd, singular.polar, singular.pinv),
    )
}


def refusal(name: str, arguments: dict[str, Any]) -> str | None:
    """What has no gradient, if this call has none."""
    if f"pose_{name}" not in GRADIENTS:
        return name
    if name == "qr":
        tall = arguments["a"].dim() > 1 and arguments["a"].shape[-2] > arguments["a"].shape[-1]
        if arguments["pivoting"]:
            return "qr with pivoting"
        if arguments["mode"] == "raw" or (arguments["mode"] == "complete" and tall):
            return f"qr of this shape in mode {arguments['mode']!r}"
    if name == "eigh" and arguments["b"] is not None:
        return "eigh with b"
    return "eigvals as a bare operator" if name == "eig" and arguments["name"] != "eig" else None
