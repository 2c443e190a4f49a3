"""Treat everyone and the party's care, through the API and the pages."""

import re

import pytest
from django.urls import reverse

from campaign.models import Entry
from injuries.rules import registry
from tests.transfer.files import bring_in, contents, export
from tests.views.table.browsing import refused, send, text

SURE = {"first_aid": 30, "physician": 30}


def triage(table, **body):
    status = body.pop("status", 200)
    return table.gm.post(f"campaigns/{table.id}/triage/", body, status=status)


def care(table, **body):
    return table.gm.post(f"campaigns/{table.id}/care/", body)


def afflict(table, character, condition="cardiac_arrest"):
    table.gm.post(f"characters/{character}/treatments/", {"kind": "add_condition", "condition": condition})


def conditions(table, character):
    return {each["kind"] for each in table.sheet(character)["conditions"]}


def form_of(table, path, name):
    """The address of a page's form, and what it would send with its last button."""
    page = table.gm.web.get(path).text
    action, inside = re.search(
        rf'<form id="{name}"[^>]* action="(.*?)"[^>]*>(.*?)</form>', page, re.DOTALL
    ).groups()
    fields = {}
    for tag in re.findall(r"<(?:input|button)[^>]* name=[^>]*>", inside):
        if "checkbox" not in tag or "checked" in tag:
            value = re.search(r'value="(.*?)"', tag)
            fields.setdefault(re.search(r'name="(.*?)"', tag)[1], []).append(value[1] if value else "")
    return action, fields


@pytest.fixture
def doc(table):
    return table.add("Doc", npc=False, skills=SURE)


def test_the_party_is_treated_in_one_entry_that_one_undo_takes_back(cast):
    table = cast.begin(ruleset="hit_points")
    for each in (table.barney, table.arnie, table.orc):
        table.hit(each, "1 cr", "left_arm")
    before, entries = table.sheet(table.barney), Entry.objects.count()
    done = triage(table, healers=[table.arnie])
    assert (done["clock"], done["halted"], Entry.objects.count()) == (120, None, entries + 1)
    assert done["entry"]["headline"] == "gm had the wounded treated, which took 2 minutes"
    assert [len(table.sheet(each)["wounds"]) for each in (table.barney, table.arnie, table.orc)] == [0, 0, 1]
    table.undo(done)
    assert table.sheet(table.barney) == before


def test_it_says_what_is_left_when_nobody_can_help(table):
    afflict(table, table.barney)
    assert triage(table, healers=[table.arnie], status=409)["detail"] == (
        "There is nothing that these healers can do now. "
        "Barney is still in danger from cardiac arrest, and needs CPR and Resuscitate."
    )


def test_it_halts_before_somebody_who_was_left_out_can_die(cast):
    table = cast.begin(ruleset="hit_points")
    doc = table.add("Doc", npc=False, skills=SURE)
    afflict(table, table.barney, "heart_attack")
    table.hit(table.arnie, "2 cr")
    done = triage(table, healers=[doc], characters=[table.arnie])
    assert done["halted"].startswith("Barney")
    assert "dead" not in conditions(table, table.barney)


def test_a_player_rolls_for_their_healer_and_one_tap_goes_on(table):
    table.gm.patch(f"characters/{table.arnie}/", {"skills": {"first_aid": 12}})
    table.hit(table.barney, "2 cut", "left_arm")
    triage(table, healers=[table.arnie], players_roll=True)
    [roll] = [each for each in table.sheet(table.barney)["rolls"] if each["kind"] == "first_aid"]
    table.other.post(f"rolls/{roll['id']}/", {"total": 16})
    assert "Go on treating" in text(table.gm, f"/c/{table.id}/")
    assert send(table.gm, *form_of(table, f"/c/{table.id}/", "go-on-treating")).status_code == 204
    assert Entry.objects.latest("number").reply["orders"]["players_roll"]


def test_the_work_goes_on_by_itself_once_the_last_healer_has_rolled_on_a_page(table):
    for each in (table.barney, table.arnie):
        table.gm.patch(f"characters/{each}/", {"skills": {"first_aid": 14}})
        table.hit(each, "2 cut", "left_arm")
    triage(table, players_roll=True)
    rolls = [roll for each in (table.barney, table.arnie) for roll in table.sheet(each)["rolls"]]
    first, last = (each["id"] for each in rolls if each["kind"] == "first_aid")
    send(table.gm, reverse("answer-roll", args=[first]), {"total": 9})
    assert Entry.objects.latest("number").kind == "roll"
    send(table.gm, reverse("answer-roll", args=[last]), {"total": 9})
    assert "The healers have done what they can." in text(table.gm, f"/c/{table.id}/triage/")


def test_a_rescue_never_gives_a_healer_two_patients(table, doc):
    def rescue(patient, status=200):
        body = {"kind": "cpr", "healer": doc, "rescue": True}
        return table.gm.post(f"characters/{patient}/treatments/", body, status=status)

    table.hit(table.orc, "2 cut", "left_arm")
    table.gm.post(f"characters/{table.orc}/treatments/", {"kind": "first_aid", "healer": doc})
    for each in (table.barney, table.arnie):
        afflict(table, each)
    rescue(table.barney)
    assert table.sheet(table.orc)["under_way"] == []
    assert "busy" in rescue(table.arnie, 409)["detail"]
    table.wait("1h")
    assert "CPR by Doc (" not in text(table.gm, f"/c/{table.id}/")


def test_the_page_ticks_the_party_and_a_stale_one_is_asked_again(table, doc):
    for each in (table.barney, table.orc):
        table.hit(each, "2 cut", "left_arm")
    action, form = form_of(table, f"/c/{table.id}/triage/", "treat-everyone")
    assert set(form["healers[]"]) == set(form["characters[]"]) == {"", table.barney, table.arnie, doc}
    assert send(table.gm, action, form).status_code == 204
    assert "The healers have done what they can." in text(table.gm, action)
    assert "nobody was treated" in str(refused(send(table.gm, action, form)))


def test_every_hurt_npc_can_be_ticked_though_few_are_shown_in_detail(table, monkeypatch):
    monkeypatch.setattr("campaign.views.table.triage.MOST_NPCS_IN_DETAIL", 1)
    table.hit(table.orc, "2 cut", "left_arm")
    afflict(table, table.lurker)
    page = table.gm.web.get(f"/c/{table.id}/triage/").text
    assert re.findall(r'id="casualty-(.*?)"', page) == [table.lurker, table.orc]
    assert ("NPCs (2)" in page, page.count("Helps most")) == (True, 1)


def test_a_halt_offers_the_rescue_in_one_tap(table, doc):
    afflict(table, table.barney)
    assert "about to die" in table.wait("1h")["halted"]
    board = text(table.gm, f"/c/{table.id}/")
    assert "In danger from cardiac arrest. May die now." in board
    assert "CPR by Doc" in board
    send(table.gm, *form_of(table, f"/c/{table.id}/", f"/characters/{table.barney}/actions/cpr/"))
    assert [(each["kind"], each["healer"]) for each in table.sheet(table.barney)["under_way"]] == [
        ("cpr", doc)
    ]


def test_a_halt_for_two_names_each_danger_once(table):
    for each in (table.barney, table.arnie):
        afflict(table, each)
    table.wait("1h")
    assert text(table.gm, f"/c/{table.id}/").count("is about to die") == 2


def test_a_halt_offers_to_end_the_effect_that_is_to_blame(table):
    table.gm.post(f"characters/{table.barney}/effects/", {"preset": "suffocation", "secret": True})
    assert table.wait("1h")["halted"]
    assert "End: Suffocation" in text(table.gm, f"/c/{table.id}/")
    for path in (f"/c/{table.id}/triage/", f"/characters/{table.barney}/"):
        assert "lack of air" not in text(table.owner, path).partition("In danger from")[2][:60]


def test_players_see_only_what_they_may(cast):
    table = cast.begin(players_see_party=False)
    for each in (table.barney, table.arnie, table.orc, table.lurker):
        afflict(table, each)
    page = text(table.owner, f"/c/{table.id}/triage/")
    assert (page.count("In danger from"), "Arnie" in page) == (1, True)
    markup = table.owner.web.get(f"/c/{table.id}/triage/").text
    assert re.findall(r'id="prognosis-(.*?)"', markup) == [table.barney]
    assert not any(word in markup for word in (f"casualty-{table.orc}", table.LURKER, "Treat everyone"))


def test_treating_somebody_hidden_reads_as_time_passing(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.lurker, "1 cr")
    done = triage(table, healers=[table.lurker], characters=[table.lurker])
    assert done["entry"]["headline"] == "gm passed 1 minute"


def test_treatment_leads_the_sheet_of_somebody_in_danger(table):
    afflict(table, table.barney)
    afflict(table, table.barney, "cpr")
    page = table.gm.web.get(f"/characters/{table.barney}/").text
    assert re.search(r'id="urgent"[^>]*>\s*<section id="treat"', page)
    buttons = re.findall(r'class="(?:button )?(\w*)"[^>]*>(Resuscitate|Stop CPR)<', page)
    assert buttons == [("primary", "Resuscitate"), ("danger", "Stop CPR")]


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_hospitals_surgeon_is_given_once(cast, key):
    table = cast.begin(ruleset=key)
    care(table, preset="march")
    admitted = care(table, preset="hospital", skill=15)
    assert {each["id"] for each in admitted["characters"]} == {table.barney, table.arnie}
    assert table.owner.get(f"campaigns/{table.id}/")["care"] == {"preset": "hospital", "skill": 15}
    table.hit(table.barney, "4 cut", "left_arm")
    assert "Hospital surgeon" in text(table.gm, f"/characters/{table.barney}/actions/first_aid/")
    done = triage(table, healers=["staff"], halt="never")
    assert done["entry"]["headline"].startswith("gm had the wounded treated")
    table.undo(admitted, data={"cascade": True})
    assert table.gm.get(f"campaigns/{table.id}/")["care"] == {"preset": "march", "skill": None}


def test_staff_give_a_single_treatment_only_while_the_party_is_with_them(table):
    afflict(table, table.barney)
    path, body = f"characters/{table.barney}/treatments/", {"kind": "cpr", "healer": "staff"}
    assert "no staff" in str(table.gm.post(path, body, status=400))
    care(table, preset="ambulance")
    assert table.gm.post(path, body)["characters"][0]["under_way"][0]["kind"] == "cpr"


def test_in_camp_the_partys_own_physician_gives_care(cast):
    table = cast.begin(ruleset="hit_points")
    table.add("Doc", npc=False, skills={"physician": 14})
    care(table, preset="camp")
    assert table.model(table.barney).patient.track["physician"] == 14


def test_care_is_refused_a_skill_that_it_has_no_use_for(table):
    assert "skill" in table.gm.post(
        f"campaigns/{table.id}/care/", {"preset": "camp", "skill": 14}, status=400
    )


def test_care_and_triage_survive_an_export(table):
    care(table, preset="hospital", skill=14)
    table.hit(table.barney, "2 cut", "left_arm")
    triage(table, halt="never")
    copy = bring_in(table.outsider, export(table.gm, table.id))
    assert copy["care"] == {"preset": "hospital", "skill": 14}
    assert contents(table.outsider, copy["id"]) == contents(table.gm, table.id)


def test_the_partys_wagon_is_nobodys_healer(cast):
    table = cast.begin(ruleset="hit_points")
    wagon = table.add("Wagon", npc=False, body="object", skills=SURE)
    table.hit(table.barney, "31 cut")

    options = table.gm.get(f"characters/{table.barney}/prognosis/", {"within": "1m"})["options"]
    triage(table)

    assert wagon not in [each["healer"] for each in options]
    assert wagon not in Entry.objects.latest("number").reply["orders"]["healers"]
