from functools import partial

from tests.rules.scene import Scene

patient = partial(Scene, "conditional")
ROLLED = {"procedure": "rolled_damage"}


def struck(scene, potential, type="cr", location="torso", **more):
    """A blow of this Wound Potential, with an average damage roll."""
    return scene.hit(f"0 {type}", location, wound_potential=potential, **more).roll("damage", 10)


def wounded(severity, **sheet):
    return struck(patient(**sheet), severity + 4)


def severity(scene):
    return scene.overview.summary.track["severity"]
