import pytest

from campaign.models import Character
from campaign.roster import open_cases
from injuries.rules import registry
from tests.views.setup.page import Page

SPIDER = {
    "name": "spider",
    "dice": 2,
    "locations": [
        {"label": "Head", "kind": "skull", "rolls": [2, 3, 4, 12], "natural": 1},
        {"label": "Abdomen", "rolls": [5, 6, 7, 8]},
        {"label": "Silk gland", "kind": "vitals", "parent": "abdomen"},
        {"label": "Legs 1.2", "key": "no. 1", "kind": "leg", "rolls": [9, 10, 11]},
    ],
}


def form(table, character, person=None):
    return Page.open(person or table.gm, f"/characters/{character}/edit/")


def everything(table, character):
    model = table.model(character)
    case = open_cases(model.campaign, [model])[model]
    return model.card(), case.stats, case.traits, case.skills, case.profile.body, case.profile.armor


def armor(table, character):
    return {place: str(worn) for place, worn in everything(table, character)[-1].items()}


def test_the_gm_makes_a_pc_with_armor_and_an_attack(table):
    Page.open(table.gm, f"/c/{table.id}/characters/new/").send(
        {
            "name": "Wick",
            "stats.hp": "12",
            "armor.all": "1",
            "armor.arms": "2/3, cr 1",
            "attacks.0.name": "Bow",
            "attacks.0.damage": "1D+2 Imp",
        }
    )
    wick = Character.objects.get(name="Wick")
    assert (wick.npc, wick.hidden, wick.patient.stats["hp"]) == (False, False, 12)
    assert wick.attacks == [{"name": "Bow", "damage": "1d+2 imp"}]
    assert armor(table, wick.public_id) == {"all": "1", "arms": "2/3, cr 1"}


def test_a_new_npc_starts_hidden_and_rolls_for_itself(table):
    Page.open(table.gm, f"/c/{table.id}/characters/new/?npc=1").send({"name": "Troll"})
    troll = Character.objects.get(name="Troll")
    assert (troll.npc, troll.hidden, troll.patient.auto_roll) == (True, True, True)


def test_a_player_makes_and_edits_their_own_without_the_gms_fields(table):
    Page.open(table.owner, f"/c/{table.id}/characters/new/?npc=1").send({"name": "Wick"})
    wick = Character.objects.get(name="Wick", owner=table.owner.user, npc=False).public_id
    table.gm.patch(f"characters/{wick}/", {"gm_notes": "A spy"})
    page = form(table, wick, table.owner)
    assert "A spy" not in page.html
    page.send({"notes": "Tall"})
    assert (table.model(wick).notes, table.model(wick).gm_notes) == ("Tall", "A spy")
    assert form(table, wick, table.other).status == 403


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_saving_unchanged_loses_nothing(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    spider = table.add(
        "Spider",
        body=SPIDER,
        armor={"all": "3*", "head": "6, cr 2, fire 9", "no. 1": "0", "wings": "1"},
        attacks=[{"name": "Bite", "damage": "1d-1 imp"}, {"name": "Web", "damage": ""}],
        notes="Two\n\nlines & <more>",
        gm_notes="Hungry",
        basic_speed="6.25",
    )
    for character in (spider, table.barney):
        before = everything(table, character)
        assert form(table, character).send().path == f"/characters/{character}/"
        assert Page.open(table.gm, f"/characters/{character}/body/").send().status == 200
        assert everything(table, character) == before


def test_errors_keep_everything_that_was_typed(table):
    typed = {"name": "Barnaby", "stats.hp": "0", "armor.left_foot": "thick", "attacks.0.damage": "2d+"}
    page = form(table, table.barney).send(typed)
    assert page.status == 422
    assert typed.items() <= page.fields.items()
    assert all(
        error in page.text for error in ("Give at least 1.", 'Cannot read "thick"', 'Cannot read "2d+"')
    )
    assert table.model(table.barney).name == "Barney"


def test_a_hit_does_not_make_the_form_stale(table):
    page = form(table, table.barney)
    table.hit(table.barney, "9 cut")
    page.send({"notes": "Limps"})
    assert table.model(table.barney).notes == "Limps"


def test_emptied_boxes_take_off_armor_and_attacks(table):
    table.gm.patch(f"characters/{table.barney}/", {"attacks": [{"name": "Axe", "damage": "2d cut"}]})
    form(table, table.barney).send({"armor.torso": "", "attacks.0.name": "", "attacks.0.damage": ""})
    assert (armor(table, table.barney), table.model(table.barney).attacks) == ({}, [])


def test_redrawing_for_another_body_saves_nothing(table):
    page = form(table, table.barney).send({"body": "quadruped", "_redraw": "1"})
    assert "armor.tail" in page.fields
    assert "armor.left_arm" not in page.fields
    assert table.model(table.barney).patient.body == "humanoid"


def test_the_rulesets_readings_show_beside_the_values(cast):
    table = cast.begin(ruleset="conditional")
    table.gm.patch(f"characters/{table.barney}/", {"attacks": [{"name": "Axe", "damage": "2d cut"}]})
    text = form(table, table.barney).text
    assert all(reading in text for reading in ("Robustness 4", "(AP ", "(WP "))


def test_locations_are_renamed_added_and_removed(table):
    spider = table.add("Spider", body=SPIDER, armor={"abdomen": "4"})
    Page.open(table.gm, f"/characters/{spider}/body/").send(
        {
            "body.locations.1.label": "Belly",
            "body.locations.2.remove": "true",
            "body.locations.4.label": "Sting",
            "body.locations.4.rolls": "2 - 4,12",
        }
    )
    body = everything(table, spider)[-2]
    assert [each.label for each in body.locations] == ["Head", "Belly", "Legs 1.2", "Sting"]
    assert (body["sting"].rolls, armor(table, spider)) == ((2, 3, 4, 12), {"abdomen": "4"})


def test_bad_rolls_for_a_location_are_kept_with_their_error(table):
    page = Page.open(table.gm, f"/characters/{table.barney}/body/").send({"body.locations.3.rolls": "17, x"})
    assert (page.status, page.fields["body.locations.3.rolls"]) == (422, "17, x")
    assert "Give a whole number." in page.text
