"""A campaign file with one value changed is refused with a message, or gives a campaign that works."""

from copy import deepcopy
from random import Random

import pytest
from django.db import transaction

from campaign.models import Campaign
from campaign.models.campaign import DICE
from injuries.rules import registry
from tests.transfer import playing
from tests.transfer.files import bring_in, export, parsed, written
from tests.transfer.playing import ANY_ANSWER

TRIES = 25
STORY = "hit session hit hit note roll fight edit hit hit treat wait hit undo redo hit hit hit copy undo"
GONE = object()
ODD_VALUES = [GONE, None, True, 0, -1, 1.5, "", "x", "\0", "y" * 300, "NaN", [], [[]], {}, {"id": 1}]
ODD_NUMBERS = [0, -1, 1, 2, 7, 99, -99, 10**5, 2**31, 10**14, -(10**14), 10**30]


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_a_changed_file_is_refused_or_works(cast, ruleset, monkeypatch):
    chance = Random(ruleset)
    monkeypatch.setattr(DICE, "_random", chance)
    table = cast.begin(ruleset=ruleset)
    playing.play(table, [getattr(playing, move) for move in STORY.split()], chance)
    lines = parsed(export(table.gm, table.id))
    accepted = 0

    for _ in range(TRIES):
        with transaction.atomic():
            reply = bring_in(table.outsider, written(changed(lines, chance)), status=(201, 400))
            if "id" in reply:
                accepted += 1
                use(table.outsider, reply["id"])
            else:
                assert reply["file"][0].startswith("This ")
                assert Campaign.objects.count() == 1
            transaction.set_rollback(True)

    assert 0 < accepted < TRIES


def changed(lines, chance):
    """Each kind of place is as likely as any other, however often the file has it."""
    lines, kinds = deepcopy(lines), {}
    for path, holder, key in places(lines):
        kinds.setdefault(path, []).append((holder, key))
    alike = chance.choice(list(kinds.values()))
    holder, key = chance.choice([alike[-1], chance.choice(alike)])
    value = chance.choice(ODD_NUMBERS if type(holder[key]) is int else ODD_VALUES)
    holder[key] = value
    if value is GONE:
        del holder[key]
    return lines


def places(holder, path=""):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = f"{path}.{key}" if isinstance(holder, dict) else path + "[]"
        yield inner, holder, key
        if isinstance(value, dict | list):
            yield from places(value, inner)


def use(gm, campaign_id):
    """The test client raises whatever a view does."""
    campaign, here = Campaign.objects.get(public_id=campaign_id), f"campaigns/{campaign_id}"
    first = gm.get(f"{here}/characters/")["results"][0]["id"]
    pages = [f"/c/{campaign_id}/{rest}" for rest in ("", "history/", "overview/", "recap/?since=2000-01-01")]
    for page in (*pages, f"/characters/{first}/", f"/characters/{first}/history/"):
        assert gm.web.get(page).status_code == 200
    for step, data in [("fight/next", {}), ("rolls", {}), ("clock", {"seconds": 3600, "halt": "never"})]:
        gm.post(f"{here}/{step}/", data, status=ANY_ANSWER)
    for entry in campaign.entries.filter(kind="hit").order_by("-number")[::3]:
        gm.post(f"entries/{entry.public_id}/undo/", {"cascade": True}, status=ANY_ANSWER)
    gm.post(f"{here}/clock/", {"seconds": 60}, status=ANY_ANSWER)
