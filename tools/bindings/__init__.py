"""Generates the raw bindings from the tables of signatures in `tables/`."""
