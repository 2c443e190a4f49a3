"""An export in progress, with play going on over another connection."""

import pytest

from tests.server.process import running_server
from tests.transfer.benchmark import long_file


@pytest.fixture
def gm():
    with running_server() as server:
        yield server.account()


def test_an_export_shows_one_moment_and_holds_up_no_write(gm):
    # Long notes make it larger than the sockets' buffers, so that the server has to wait for the reader.
    file = long_file(gm, 700).replace(b'"kind": "hit"', b'"note": "%s", "kind": "hit"' % (b"x" * 20_000))
    campaign = gm.request("POST", "campaigns/import/", files={"file": file}).json()["id"]
    orc = gm.get(f"campaigns/{campaign}/characters/")["results"][0]["id"]
    before = gm.request("GET", f"campaigns/{campaign}/export/").content

    with gm.request("GET", f"campaigns/{campaign}/export/", stream=True) as download:
        start = download.raw.read(100)
        gm.post(f"characters/{orc}/hits/", damage="3 cut")
        assert start + download.raw.read() == before

    assert gm.request("GET", f"campaigns/{campaign}/export/").content != before
