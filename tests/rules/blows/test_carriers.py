"""What rides on a hit goes in just when the ruleset's own armor rule lets that hit through."""

import pytest
from msgspec.structs import replace

from injuries.rules.effect import Effect
from injuries.rules.prognosis.secrets import without_secrets
from tests.rules.scene import Scene

VENOM = Effect(name="Venom", delay=60, damage="1 tox")


@pytest.mark.parametrize(
    ("key", "armor", "damage", "options", "through"),
    [
        ("hit_points", "5", "6 imp", {}, True),
        ("conditional", "5", "6 imp", {}, False),
        ("conditional", "5", "7 imp", {}, True),
        ("conditional", "0", "0 imp", {"wound_potential": 3}, True),
        ("hit_points", "3/3", "3(2) imp", {}, False),
        ("injury_points", "3/3", "3(2) imp", {}, True),
    ],
)
def test_an_effect_starts_with_a_wound_and_not_without(key, armor, damage, options, through):
    scene = Scene(key, armor={"torso": armor}).hit(damage, effect=VENOM, **options)
    if "damage" in scene.owed:
        scene.roll("damage", 10)

    assert (bool(scene.wounds), bool(scene.effects)) == (through, through)


@pytest.mark.parametrize(
    ("armor", "total", "through"),
    [(4, 10, False), (4, 5, True), (3, 10, True), (3, 15, False), (0, 18, True)],
)
def test_an_effect_waits_for_the_damage_roll(armor, total, through):
    scene = Scene("conditional", armor={"torso": armor}).hit("1d imp", effect=VENOM)
    scene.case = scene.case.copy(scene.world.dice)
    scene.roll("damage", total)

    assert (bool(scene.wounds), scene.effects) == (through, ["Venom"] * through)


def test_a_players_prognosis_knows_nothing_of_a_secret_effect_that_waits():
    plain, poisoned = (
        Scene("conditional", armor={"torso": 4}).hit("1d imp", effect=effect).case
        for effect in (None, replace(VENOM, secret=True))
    )

    assert without_secrets(poisoned).injuries == plain.injuries != poisoned.injuries


def test_a_follow_up_stays_outside_armor_that_stopped_its_carrier():
    assert not Scene("conditional", armor={"torso": 5}).hit("6 imp, 4 burn").wounds
