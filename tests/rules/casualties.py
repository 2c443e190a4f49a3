"""Patients in danger under each ruleset, for the prognosis to be tried on."""

from tests.rules.scene import Scene


def shot():
    """Semi-conscious, and bleeding inside and out."""
    scene = Scene("injury_points").hit("8 pi").roll("internal_bleeding", 17).roll("shock", 14)
    return scene.pass_all()


def given(key, condition, damage, **more):
    return Scene(key, **more).hit(damage).pass_all().do("add_condition", condition=condition).pass_all()


CASUALTIES = {
    "shot": shot,
    "shot, with the rolls still open": lambda: Scene("injury_points").hit("12 pi"),
    "cardiac arrest": lambda: given("injury_points", "cardiac_arrest", "6 cr"),
    "mortal wound": lambda: given("hit_points", "mortally_wounded", "21 cr"),
    "bleeding out": lambda: Scene("hit_points", settings={"bleeding": True}).hit("10 cut").pass_all(),
    "on fire": lambda: Scene("hit_points").under("ablaze"),
    "cold": lambda: Scene("hit_points").under("cold"),
    "conditional mortal wound": lambda: Scene("conditional").hit("25 cr").pass_all(),
    "cobra": lambda: Scene("conditional").under("snake_venom"),
    "hemorrhage": lambda: given("semi_cumulative", "hemorrhage", "3 cut"),
    "massive cut": lambda: Scene("semi_cumulative").hit("14 cut").pass_all(),
    "fatal wound": lambda: (
        given("endless_horizons", "nauseated", "1 cr").do("sicken", wound_points=27).pass_all()
    ),
}
