"""The public functions: NumPy's rules for shapes, types and options."""
