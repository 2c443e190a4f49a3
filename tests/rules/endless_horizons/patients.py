from tests.rules.scene import Scene


def patient(**sheet):
    """With average abilities: 35 HP, 10 effort, and nothing added to any check."""
    return Scene("endless_horizons", **sheet)


def hurt(lost, wound_points=0, **sheet):
    """So many HP below normal, with no rolls owed."""
    scene = patient(**sheet).do("add_wound", points=lost, location="torso")
    return scene.do("set_wound_points", wound=scene.wound.number, points=wound_points)


def totals(scene):
    track = scene.overview.summary.track
    return track["hp"], track["max_hp"]


def needs(scene, kind):
    """The lowest d10 that makes an owed check."""
    check = scene.due(kind).event.check(scene.case)
    return check.target - check.bonus
