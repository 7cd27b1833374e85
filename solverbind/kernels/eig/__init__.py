"""The general eigenproblem: one fused kernel for small matrices, and a kernel a stage above."""
