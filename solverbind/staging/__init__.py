"""Executors that copy a call's arrays between the host and a GPU."""
