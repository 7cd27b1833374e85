"""Programs that know nothing of solverbind. `build` returns a step that gives a NumPy array."""
