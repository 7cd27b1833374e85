"""Puts our kernels and the vendor's routines in order."""

from solverbind.planning import Driver


def ranked(native: Driver | None, vendor: list[Driver], *, native_first: bool) -> list[Driver]:
    if native is None:
        return vendor
    return [native, *vendor] if native_first else [*vendor, native]
