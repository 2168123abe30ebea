import pytest

from tests.loopback.host import hosting


@pytest.fixture
async def host(tmp_path):
    async with hosting(tmp_path) as host:
        yield host
    assert "loopback.test.token" not in host.output
