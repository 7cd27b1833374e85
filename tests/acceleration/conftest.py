import pytest
from accelerating import take_every_size


@pytest.fixture
def every_size(monkeypatch):
    take_every_size(monkeypatch.setattr)
