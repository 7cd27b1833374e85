import pytest


@pytest.fixture
def native(gpu):
    return {"device": gpu, "driver": "native"}
