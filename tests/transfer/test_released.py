"""Files that released versions wrote, named for their format. They must go on opening, so never edit one."""

from pathlib import Path

import pytest

from tests.history.pages import assert_claims_only_what_format_1_kept, read_history
from tests.transfer.files import bring_in, parsed

FILES = sorted(Path(__file__).with_name("released").glob("*.jsonl"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.split(".")[0])
def test_a_released_file_opens_whole_and_plays_on(cast, file):
    gm, lines = cast.gm, parsed(file.read_bytes())
    public_id = bring_in(gm, file.read_bytes())["id"]
    campaign = f"campaigns/{public_id}"

    history = gm.get(f"{campaign}/history/")["results"]
    entries = [line for line in lines if line["line"] == "entry"]
    assert [each["kind"] for each in history] == [each["kind"] for each in entries[::-1]][: len(history)]
    assert all(gm.get(f"entries/{each['id']}/board/")["characters"] for each in history[:10])
    recap = gm.get(f"{campaign}/recap/", {"since": "2000-01-01"})
    assert "Barney" in [each["name"] for each in recap["hurt"]]

    cast.owner.post(f"invites/{gm.post(f'{campaign}/invites/')['code']}/accept/")
    assert cast.LURKER in str(read_history(gm, public_id, entries=slice(0)))
    assert cast.LURKER not in str(read_history(cast.owner, public_id, entries=slice(0)))
    if lines[0]["version"] == 1:
        assert_claims_only_what_format_1_kept(gm, public_id)

    # The last line before the end is a hit on Barney.
    [part] = history[0]["parts"]
    barney = f"characters/{part['character']}/"
    assert wounds(gm.get(barney)) == wounds(lines[-2]["injuries"])
    week = gm.post(f"{campaign}/clock/", {"seconds": "1w", "halt": "never"})
    assert week["clock"] == entries[-1]["clock"] + 7 * 24 * 3600
    gm.post(f"entries/{week['entry']['id']}/undo/")
    assert wounds(gm.get(barney)) == wounds(lines[-2]["injuries"])


def wounds(sheet):
    return [(each["location"], each["level"], each["points"]) for each in sheet["wounds"]]
