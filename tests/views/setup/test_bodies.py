"""The editor for hit locations."""

import pytest

from campaign.models import Character
from injuries.rules import registry
from injuries.rules.bodies import HUMANOID
from tests.views.setup.page import Page
from tests.views.setup.test_characters import armor, everything, form

SPARE = f"body.locations.{len(HUMANOID.locations)}"


def editor(table):
    return Page.open(table.gm, f"/characters/{table.barney}/body/")


def box(key, column):
    return f"body.locations.{list(HUMANOID.by_key).index(key)}.{column}"


def body(table):
    return everything(table, table.barney)[-2]


def test_two_editors_keep_both_changes_though_the_rows_have_shifted(table):
    one, other = editor(table), editor(table)
    one.send({box("eye", "remove"): "true", box("neck", "natural"): "1", f"{SPARE}.label": "Horn"})
    other.send({box("neck", "label"): "Throat", f"{SPARE}.label": "Tail"})
    assert (body(table)["neck"].label, body(table)["neck"].natural) == ("Throat", 1)
    assert body(table).by_key.keys() ^ HUMANOID.by_key.keys() == {"eye", "horn", "tail"}


def test_saving_again_after_a_conflict_keeps_the_other_changes(table):
    one, other = editor(table), editor(table)
    one.send({box("eye", "remove"): "true", box("neck", "label"): "Gullet", f"{SPARE}.label": "Horn"})
    page = other.send({box("neck", "label"): "Throat", f"{SPARE}.label": "Tail"})
    assert (page.status, body(table)["neck"].label) == (409, "Gullet")
    assert page.text.count("Saved now: Gullet") == 1
    page.send()
    assert body(table)["neck"].label == "Throat"
    assert body(table).by_key.keys() ^ HUMANOID.by_key.keys() == {"eye", "horn", "tail"}


def test_a_location_edited_while_it_was_removed_comes_back_only_when_saved_again(table):
    one, other = editor(table), editor(table)
    one.send({box("eye", "remove"): "true"})
    page = other.send({box("eye", "label"): "Eyestalk"})
    assert (page.status, "eye" in body(table).by_key) == (409, False)
    page.send()
    assert (body(table)["eye"].label, body(table)["eye"].kind) == ("Eyestalk", "eye")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({box("neck", "rolls"): "19–25"}, "3d cannot roll 19. Give totals from 3 to 18."),
        ({box("neck", "rolls"): "2"}, "3d cannot roll 2."),
        ({"body.dice": "2"}, "2d cannot roll 17. Give totals from 2 to 12."),
        ({f"{SPARE}.label": "right  ARM"}, "Another location has this name."),
    ],
)
def test_impossible_rolls_and_repeated_names_are_refused(table, typed, message):
    page = editor(table).send(typed)
    assert (page.status, body(table)) == (422, "humanoid")
    assert message in page.text


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_arms_renamed_to_wings_are_wings_and_take_their_injuries_along(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    table.gm.patch(f"characters/{table.barney}/", {"armor": {"right_arm": "1"}})
    table.hit(table.barney, "9 cut", "right_arm")
    before = table.sheet(table.barney)
    editor(table).send({box("right_arm", "label"): "Right wing", box("left_arm", "label"): "Left wing"})

    hit_form = Page.open(table.gm, f"/characters/{table.barney}/hit/").html
    assert 'data-location="right_wing"' in hit_form
    assert 'data-location="right_arm"' not in hit_form
    after = table.sheet(table.barney)
    assert [each["location"] for each in after["wounds"]] == ["right_wing"]
    assert (after["state"], len(after["rolls"])) == (before["state"], len(before["rolls"]))
    assert "right_arm" not in str(after)
    assert "right arm" not in Page.open(table.gm, f"/characters/{table.barney}/").text.lower()
    assert armor(table, table.barney) == {"torso": "2/3", "right_wing": "1"}
    assert body(table)["right_elbow"].parent == "right_wing"

    editor(table).send({f"{SPARE}.label": "Right arm"})
    assert [body(table)[key].label for key in ("right_arm", "right_wing")] == ["Right arm", "Right wing"]


def test_a_part_called_something_else_keeps_its_key_until_another_takes_its_old_name(table):
    table.hit(table.barney, "3 cut", "right_arm")
    editor(table).send({box("right_arm", "label"): "दायाँ हाथ"})
    assert body(table)["right_arm"].label == "दायाँ हाथ"
    editor(table).send({f"{SPARE}.label": "Right arm"})
    assert table.sheet(table.barney)["wounds"][0]["location"] == "दायाँ_हाथ"
    assert body(table)["right_arm"].label == "Right arm"


def test_undoing_a_renaming_puts_the_wound_back(table):
    table.hit(table.barney, "3 cut", "right_arm")
    editor(table).send({box("right_arm", "label"): "Right wing"})
    table.undo({"entry": table.gm.get(f"campaigns/{table.id}/history/")["results"][0]})
    assert (body(table), table.sheet(table.barney)["wounds"][0]["location"]) == ("humanoid", "right_arm")


def test_going_on_to_the_hit_locations_keeps_what_was_typed(table):
    page = form(table, table.barney).send({"stats.hp": "13", "_to_body": "yes"})
    assert (page.path, table.sheet(table.barney)["stats"]["hp"]) == (editor(table).path, 13)


def test_a_new_character_goes_straight_on_to_a_body_of_its_own(table):
    blank = Page.open(table.gm, f"/c/{table.id}/characters/new/?npc=1")
    several = blank.fields | {"name": "Spider", "count": "3", "_to_body": "yes"}
    assert "Make one" in table.gm.web.post(f"{blank.path}?npc=1", several).text
    page = blank.send({"name": "Spider", "_to_body": "yes"})
    assert page.path == f"/characters/{Character.objects.get(name__startswith='Spider').public_id}/body/"
