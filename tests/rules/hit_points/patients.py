from functools import partial

from tests.rules.scene import Scene

patient = partial(Scene, "hit_points")


def hurt(points, **sheet):
    """Somebody who has lost so many HP, with no rolls owed for it."""
    return patient(**sheet).do("add_wound", points=points, location="torso")


def hp(scene):
    return scene.overview.summary.track["hp"]
