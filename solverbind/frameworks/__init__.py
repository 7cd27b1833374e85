"""What users call: linalg's functions, wrapped once for PyTorch and Dask, and the reports."""
