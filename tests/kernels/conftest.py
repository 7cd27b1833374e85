import pytest

from solverbind.planning import request


@pytest.fixture
def native(gpu):
    return {"device": gpu, "driver": "native"}


@pytest.fixture
def tune(monkeypatch):
    """Moves a threshold, so that a small case takes the route of a large one."""
    request._plan.cache_clear()
    yield monkeypatch.setattr
    request._plan.cache_clear()
