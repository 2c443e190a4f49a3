"""The sample campaign tells its story under today's rules. It is played once, and each test gets a copy."""

from datetime import timedelta
from itertools import pairwise

import pytest
from django.utils import timezone

from campaign.actions.campaigns import create_campaign
from campaign.actions.sample.table import StoryError, Table
from campaign.actions.write import Submission
from campaign.models import Attempt, Campaign, Kind, Record
from campaign.roster import open_cases
from injuries.rules.duration import WEEK
from injuries.rules.summary import State
from tests.replay import run_once
from tests.transfer.files import bring_in, contents, export
from tests.views.setup.page import Page


@pytest.fixture
def sample(cast):
    return Campaign.objects.get(public_id=run_once("sample", lambda: cast.gm.post("campaigns/sample/")["id"]))


@pytest.fixture
def sheets(cast, sample):
    ids = sample.characters.values_list("name", "public_id")
    return {name: cast.gm.get(f"characters/{each}/") for name, each in ids}


def records(name):
    return Record.objects.filter(character__name=name).select_related("entry").order_by("number")


def test_it_was_played_on_three_past_evenings_a_week_apart(sample):
    sessions = sample.sessions.order_by("pk")
    times = list(sample.entries.order_by("number").values_list("created", flat=True))

    assert [later.started - each.started for each, later in pairwise(sessions)] == [timedelta(weeks=1)] * 2
    assert times == sorted(times)
    assert times[-1] < timezone.now()
    for session in sessions:
        own = sample.entries.filter(session=session).order_by("number").values_list("created", flat=True)
        assert (own.first(), own.last()) == (session.started, session.ended)
        assert session.ended - session.started == timedelta(hours=3)
        assert len(set(own)) == len(own)


def test_brannoch_takes_weeks_to_heal_and_keeps_a_scar_from_the_axe(sample):
    [case] = open_cases(sample, sample.characters.filter(name="Brannoch")).values()
    [scar] = case.conditions("permanent_injury")
    blow = sample.entries.get(number=case.cause_of(scar.number).change)
    healed = records("Brannoch").filter(number__gt=blow.number, state=State.UNHURT).first()

    assert (blow.actor.name, blow.text, scar.location) == ("Tollman 2", "Axe", "left_arm")
    assert healed.entry.clock - blow.clock > 2 * WEEK


def test_wick_only_just_survives_the_poison_and_old_pell_is_killed(sheets):
    rolls = [roll for record in records("Wick") for roll in record.log.get("rolls", [])]

    assert [roll["total"] for roll in rolls if roll["kind"] == "resist"] == [13, 8]
    assert [(roll["kind"], roll["margin"]) for roll in rolls if roll.get("close")] == [("cardiac_arrest", 0)]
    assert "healed by magic" in str([record.log for record in records("Wick")])
    assert (sheets["Wick"]["state"], sheets["Wick"]["effects"]) == ("unhurt", [])
    assert [name for name, sheet in sheets.items() if sheet["state"] == "dead"] == ["Old Pell"]


def test_it_stops_in_mid_fight_with_a_shot_to_take_and_a_roll_owed(cast, sample, sheets):
    fight = cast.gm.get(f"campaigns/{sample.public_id}/")["fight"]
    pikemen = [sheets[f"Pikeman {number}"] for number in (1, 2, 3)]
    owed = [(name, roll["kind"]) for name, sheet in sheets.items() for roll in sheet["rolls"]]

    assert (len(fight["order"]), fight["turn"]) == (6, sheets["Wick"]["id"])
    assert fight["shared"] == [[each["id"] for each in pikemen]]
    assert [each["state"] for each in pikemen] == ["hurt", "unhurt", "down"]
    assert owed == [("Brannoch", "shock")]


def test_brannoch_is_in_danger_and_ilsabet_can_save_him(cast, sample, sheets):
    triage = Page.open(cast.gm, f"/c/{sample.public_id}/triage/").text

    assert "In danger from shock and blood loss" in triage
    assert "by Ilsabet" in triage
    assert "internal_bleeding" in [each["kind"] for each in sheets["Brannoch"]["conditions"]]
    assert [each["doses"] for each in sheets["Ilsabet"]["remedies"]] == [None, 2]


def test_the_gm_has_a_secret_a_hidden_foe_and_an_encounter_ready(cast, sample):
    path = f"campaigns/{sample.public_id}/"
    [riders] = cast.gm.get(f"{path}encounters/")["results"]

    assert sample.entries.filter(kind=Kind.NOTE, audience="gm").count() == 1
    assert [each.name for each in sample.characters.active().filter(hidden=True)] == ["The Toll-Keeper"]
    assert len(cast.gm.post(f"{path}encounters/{riders['id']}/play/")["fight"]["order"]) == 8


def test_it_takes_little_of_the_allowance_for_writes(cast, sample):
    assert Attempt.objects.get(key=f"writes {cast.gm.user.pk}").expires < timezone.now() + timedelta(
        minutes=5
    )


def test_it_exports_and_imports_whole(cast, sample):
    copy = bring_in(cast.outsider, export(cast.gm, sample.public_id))["id"]

    assert contents(cast.outsider, copy) == contents(cast.gm, sample.public_id)


def test_the_story_stops_at_a_roll_that_the_rules_do_not_ask_for(cast):
    table = Table(create_campaign(cast.gm.user, Submission({"name": "Caravan"})))
    table.add({"name": "Barney", "npc": False})

    with pytest.raises(StoryError, match="Barney owes no roll for shock"):
        table.roll("Barney", shock=10)
