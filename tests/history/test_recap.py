import pytest

from campaign.history.recap.markdown import as_markdown
from campaign.history.recap.shapes import Note, Recap
from tests.history.scenes import note, start_session


def recap(table, person, **period):
    return person.get(f"campaigns/{table.id}/recap/", period)


def test_a_recap_says_who_was_hurt_and_how_badly(table):
    session = start_session(table, "The ford")
    table.hit(table.barney, "1 cut", "face", attacker=table.lurker)
    table.hit(table.arnie, "4 cut", attacker=table.orc)  # 6 IP on 10 HP
    table.hit(table.arnie, "1 cut", "left_arm", attacker=table.orc)
    table.undo(table.hit(table.barney, "30 imp"))
    made = recap(table, table.owner, session=session)
    assert [(each["name"], each["sentence"]) for each in made["hurt"]] == [
        ("Barney", "Hit once by someone."),
        ("Arnie", "Hit twice by Orc."),
    ]
    assert made["worst_wound"].startswith("Arnie: Serious wound")
    assert made["worst_wound"].endswith("torso, from Orc.")
    assert made["closest_call"].startswith("Arnie was left wounded")
    assert "Serious wound, torso" in made["still_open"][1]["matters"]


def test_what_is_open_is_as_the_fight_left_it(table):
    fight = table.gm.post(f"campaigns/{table.id}/fight/")["entry"]["id"]
    table.hit(table.arnie, "4 cut")
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    before = recap(table, table.gm, fight=fight)
    table.gm.post(f"characters/{table.arnie}/treatments/", {"kind": "heal_fully"})
    table.hit(table.barney, "20 cut")
    note(table, table.gm, "Later")
    assert recap(table, table.gm, fight=fight) == before
    assert [each["name"] for each in before["still_open"]] == ["Arnie"]


def test_a_recap_needs_a_period_and_an_empty_one_says_so(table):
    table.gm.get(f"campaigns/{table.id}/recap/", status=400)
    assert recap(table, table.gm, until="2001-01-01")["title"] == "Nothing to recap"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**bold** <b> [a](b)", r"\*\*bold\*\* \<b\> \[a\](b)"),
        ("one\n\n# two", r"one \# two"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        ("see http://a.test, @everyone", r"see http\://a.test, \@everyone"),
        ("At 14:06, well-armed.", "At 14:06, well-armed."),
    ],
)
def test_typed_text_stays_text_in_markdown(typed, written):
    assert as_markdown(Recap("A", notes=[Note("ann", typed, False)])).endswith(f"- **ann**: {written}\n")
