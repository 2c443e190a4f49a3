"""Play the main job on an installed copy: `python -m tests.server.installed ENV/bin/woundbook`."""

import re
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

from tests.server.client import PASSWORD, SESSION_COOKIE, Account, submit
from tests.server.process import Server


def signed_up(server, link, name):
    browser = requests.Session()
    submit(browser, link, username=name, password=PASSWORD)
    token = server.manage("token", name).stdout.splitlines()[-1]
    return Account(server.url, name, token, browser.cookies[SESSION_COOKIE])


def play(server):
    gm = signed_up(server, re.search(r"http\S+/link/\S+", server.output)[0], "Gwen")
    player = signed_up(server, server.manage("adduser", "Pat").stdout.split()[-1], "Pat")
    campaign = gm.post("campaigns/", name="Caravan", ruleset="injury_points")
    player.join(campaign, invited_by=gm)
    barney = gm.post(
        f"campaigns/{campaign['id']}/characters/", name="Barney", owner="Pat", armor={"torso": "2/3"}
    )

    with closing(player.watch(campaign)) as stream:
        assert stream.next() == "changed"
        hit = gm.post(f"characters/{barney['id']}/hits/", damage=9, type="cut", location="torso")
        assert stream.next() == "changed"
    assert [wound["level"] for wound in player.get(f"characters/{barney['id']}/")["wounds"]] == ["serious"]

    board = player.http.get(f"{server.url}/c/{campaign['id']}/").text
    assert "Barney" in board
    assert {
        requests.get(server.url + path).status_code for path in re.findall(r'"(/static/[^"]+)"', board)
    } == {200}

    gm.post(f"entries/{hit['entry']['id']}/undo/")
    assert player.get(f"characters/{barney['id']}/")["wounds"] == []
    assert gm.request("GET", "schema/").ok


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        closing(Server(Path(folder), {"DATABASE_URL": ""}, program=(sys.argv[1],))) as installed,
    ):
        installed.start()
        try:
            play(installed)
        except Exception as error:
            error.add_note(installed.output)
            raise
    print(f"{sys.argv[1]} plays the main job.")
