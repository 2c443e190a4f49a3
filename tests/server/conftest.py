import pytest

from tests.server.process import running_server


@pytest.fixture(scope="package")
def shared_server():
    """Two workers, so that whatever a test finds also holds across processes."""
    with running_server("--workers", "2") as server:
        yield server


@pytest.fixture
def own_server():
    """For a test that stops the server, or harms it."""
    with running_server() as server:
        yield server
