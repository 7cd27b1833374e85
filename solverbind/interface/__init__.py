"""The public functions that take another function, or that report on the installation."""
