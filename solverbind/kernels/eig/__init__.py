"""The general eigenproblem (geev): one fused kernel for small matrices, else one per stage."""
