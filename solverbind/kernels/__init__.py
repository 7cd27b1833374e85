"""Our device code, beside the Python that records its launches."""
