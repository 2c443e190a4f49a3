import html
import re

from tests.views.setup.page import Page
from tests.views.table.browsing import attack_chips, preview, refused, send, text


def test_each_presets_form_applies_just_that_preset(table):
    presets = {
        each["key"]: each["effect"] for each in table.gm.get(f"campaigns/{table.id}/presets/")["results"]
    }

    for key in ("snake_venom", "cold", "thirst", "on_fire", "bonus", "drunk"):
        path = f"/c/{table.id}/effects/new/?preset={key}&on={table.barney}"
        Page.open(table.gm, path).send(to=path)
        assert table.sheet(table.barney)["effects"][-1]["definition"] == presets[key]


def test_the_form_asks_whom_it_is_for(table):
    response = send(table.gm, f"/c/{table.id}/effects/new/", {"name": "Gloom"})

    assert "whom it is for" in refused(response)["message"]


def test_a_saved_attack_and_again_carry_the_effect(table):
    arrow = {"name": "Arrow", "damage": "2 imp", "effect": "snake_venom"}
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [arrow]})
    [chip] = attack_chips(table.gm, table.arnie)

    words, apply = preview(table.gm, table.arnie, **chip)
    send(table.gm, f"/characters/{table.arnie}/hit/", apply)

    assert "was exposed to Cobra venom" in words
    assert "First cycle in 1 minute" in text(table.other, f"/characters/{table.arnie}/")
    assert {each["effect"] for each in attack_chips(table.gm, table.arnie)} == {chip["effect"]}


def test_editing_a_character_keeps_the_effect_of_an_attack(table):
    dart = {"name": "Dart", "damage": "1 pi", "effect": {"name": "Sleep", "lasts": 60}}
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [dart]})

    Page.open(table.gm, f"/characters/{table.orc}/edit/").send({"attacks.0.damage": "2 pi"})

    assert table.sheet(table.orc)["attacks"] == [dart | {"damage": "2 pi"}]


def test_only_a_burn_that_can_ignite_offers_to(table):
    assert "catches fire" not in preview(table.gm, table.arnie, damage="2 burn", location="torso")[0]
    words, apply = preview(table.gm, table.arnie, damage="3 burn", location="torso")

    send(table.gm, f"/characters/{table.arnie}/hit/", apply | {"_ignites": "true"})

    assert "catches fire" in words
    assert [each["name"] for each in table.sheet(table.arnie)["effects"]] == ["On fire"]


def test_a_step_that_reaches_a_harmful_cycle_warns_first(table):
    table.gm.post(f"campaigns/{table.id}/effects/", {"preset": "hunger"})

    board = html.unescape(table.gm.web.get(f"/c/{table.id}/").text)

    assert re.findall(r'\?step=.*?">\+(.*?)<', board) == ["1 day", "1 week"]
    assert "Hunger: Barney, Arnie." in text(table.gm, f"/c/{table.id}/clock/")
