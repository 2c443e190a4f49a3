from datetime import timedelta

import pytest
from django.db.models import F

from campaign.models import Entry
from injuries.rules.damage import Damage
from tests.views.table.browsing import attack_chips, preview, refused, send


def apply(table, character, form, person=None):
    return send(person or table.gm, f"/characters/{character}/hit/", form)


def test_a_preview_shows_the_working_and_the_rolls_and_saves_nothing(table):
    words, _ = preview(table.gm, table.barney, damage="9", type="cut", location="torso")
    for expected in ("4 × 1.5 = 6", "Shock: Roll 10 or less (50%)", "Apply: Serious wound"):
        assert expected in words
    assert table.sheet(table.barney)["wounds"] == []


def test_a_live_refresh_of_the_form_gives_the_state(table):
    page = table.gm.web.get(f"/characters/{table.barney}/hit/", headers={"X-Live": "true"})
    assert "Unhurt" in page.text


def test_apply_lands_the_dice_and_the_place_that_the_preview_rolled(table):
    words, form = preview(table.gm, table.arnie, damage="1d+1", type="cut", location="random")
    assert apply(table, table.arnie, form)["HX-Redirect"] == f"/c/{table.id}/"
    [entry, *_] = table.gm.get(f"campaigns/{table.id}/history/")["results"]
    fact = entry["parts"][0]["facts"][0]
    assert fact["text"] in words
    assert "; ".join(fact["working"]) in words
    assert attack_chips(table.gm, table.barney)[0] == {
        "damage": "1d+1",
        "type": "cut",
        "location": "random",
        "attack": "",
    }


def test_another_hit_joins_those_previewed_and_leaves_them_as_they_were(table):
    _, first = preview(table.gm, table.barney, damage="9", type="cut", location="torso")
    _, both = preview(
        table.gm, table.barney, damage="2", type="imp", location="torso", dr="0", _earlier=first["_apply"]
    )
    apply(table, table.barney, both)
    assert [wound["points"] for wound in table.sheet(table.barney)["wounds"]] == [6, 4]


def test_a_typed_type_beats_the_one_left_selected(table):
    words, _ = preview(table.gm, table.arnie, damage="2 imp", type="cut", location="torso")
    assert "2 imp" in words


def test_a_burst_and_fragments_are_one_entry(table):
    each = {
        "_target": [table.barney, table.arnie],
        f"_fragments.{table.arnie}": "2",
        f"_distance.{table.arnie}": "1",
    }
    words, _ = preview(table.gm, table.barney, damage="3 cr ex [1d]", location="torso", **each)
    assert "Apply: 4 hits" in words
    words, _ = preview(
        table.gm, table.barney, damage="1 pi", location="random", count="3", _target=table.barney
    )
    assert "Apply: 3 hits" in words


@pytest.mark.parametrize(
    ("field", "typed"), [("damage", "2d+"), ("damage", "-3"), ("dr", "thick"), ("count", "0")]
)
def test_bad_input_is_refused_by_field(table, field, typed):
    form = {"damage": "4", "type": "cut", "location": "torso", field: typed}
    response = send(table.gm, f"/characters/{table.barney}/hit/preview/", form)
    assert (response.status_code, list(refused(response)["fields"])) == (422, [field])


@pytest.mark.parametrize("sent", ["", "[1]", "{", '{"hits": 3}'])
def test_an_apply_that_no_preview_made_is_refused(table, sent):
    assert apply(table, table.barney, {"_apply": sent}).status_code == 422


@pytest.mark.parametrize("damage", ["2d+1 cut", "6dx2(2) pi+", "4d cr ex [2d]"])
def test_a_saved_attack_fills_the_form_with_all_of_its_damage(table, damage):
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [{"name": "Axe", "damage": damage}]})
    [chip] = attack_chips(table.gm, table.barney)
    words, _ = preview(table.gm, table.barney, **chip)
    assert str(Damage.parse(damage)) in words


def test_a_player_is_offered_no_attack_of_an_npc_or_of_the_gm(table):
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [{"name": "Axe", "damage": "2d cut"}]})
    table.hit(table.barney, "1d cut", attacker=table.lurker, attack="Claw")
    assert attack_chips(table.owner, table.barney) == []


def test_the_dice_follow_the_forms_seed_and_only_dice_can_be_rolled_again(table):
    blow = {"damage": "3d100 cr", "location": "random", "count": "6"}
    words, first = preview(table.gm, table.barney, **blow, _seed="0.5")
    assert "Roll again" in words
    assert preview(table.gm, table.barney, **blow, _seed="0.5")[1] == first
    assert preview(table.gm, table.barney, **blow, _seed="0.25")[1] != first
    assert "Roll again" not in preview(table.gm, table.barney, damage="3 cr", location="torso")[0]


def test_two_peoples_hits_at_the_same_moment_both_count(table):
    people = (table.gm, table.owner)
    forms = [preview(each, table.barney, damage="9", type="cut", location="torso")[1] for each in people]
    for person, form in zip(people, forms, strict=True):
        assert apply(table, table.barney, form, person).status_code == 200
    assert len(table.sheet(table.barney)["wounds"]) == 2


@pytest.mark.parametrize("since", ["new armor", "a hit a minute ago", "a hit, and this is a retry"])
def test_a_hit_is_refused_when_the_sheet_is_no_longer_the_one_previewed(table, since):
    _, form = preview(table.gm, table.barney, damage="9", type="cut", location="torso")
    if since == "new armor":
        table.gm.patch(f"characters/{table.barney}/", {"armor": {"torso": "9"}})
    else:
        table.hit(table.barney, "1 cr")
    if "minute" in since:
        Entry.objects.update(created=F("created") - timedelta(minutes=1))
    headers = {"HX-Request": "true"} | ({"X-Retry": "true"} if "retry" in since else {})

    response = table.gm.web.post(f"/characters/{table.barney}/hit/", form, headers=headers)

    assert refused(response)["message"] == "Barney's sheet has changed since the preview."
    assert table.sheet(table.barney)["wounds"] == []


def test_a_late_hit_counts_when_only_others_have_changed(table):
    _, form = preview(table.gm, table.barney, damage="9", type="cut", location="torso")
    table.hit(table.arnie, "1 cr")
    table.gm.web.post(f"/characters/{table.barney}/hit/", form, headers={"X-Retry": "true"})
    assert len(table.sheet(table.barney)["wounds"]) == 1


def test_a_preview_of_several_targets_says_that_rolls_are_to_come(table):
    words, _ = preview(
        table.gm, table.barney, damage="9 cut", location="torso", _target=[table.barney, table.arnie]
    )
    assert words.count("before any rolls") == 2
