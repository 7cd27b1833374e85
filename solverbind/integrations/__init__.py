"""The public functions: each of linalg's, wrapped once so that PyTorch and Dask can take the call."""
