"""One module a decomposition: the ways to compute it, and their order for a shape and device."""
