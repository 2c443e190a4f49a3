"""An export in progress, with play going on over another connection."""

import json
from itertools import cycle, islice

import pytest

from tests.server.process import running_server

BLOWS = [("3 cut", "left_arm"), ("5 cr", "torso"), ("2 imp", "right_leg"), ("4 cr", "left_leg")]


def long_file(gm, entries):
    """A real fight's hits, over and over."""
    campaign = gm.post("campaigns/", name="A long war")["id"]
    party = [gm.post(f"campaigns/{campaign}/characters/", name=f"Orc {n}")["id"] for n in range(6)]
    for damage, location in BLOWS:
        for character in party:
            gm.post(f"characters/{character}/hits/", damage=damage, location=location)
    *lines, _ = map(json.loads, gm.request("GET", f"campaigns/{campaign}/export/").content.splitlines())
    start = next(place for place, line in enumerate(lines) if line.get("kind") == "hit")
    lines, hits = lines[:start], zip(lines[start::2], lines[start + 1 :: 2], strict=True)
    for number, (entry, record) in islice(enumerate(cycle(hits), start=8), entries - 7):
        lines += [entry | {"number": number}, record]
    lines.append({"line": "end", "lines": len(lines)})
    return "\n".join(map(json.dumps, lines)).encode()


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
