"""Patients to start scenes from. Unless a test says otherwise, HP and HT are 10, so damage equals IP."""

from tests.rules.scene import Scene


def patient(**sheet):
    return Scene("injury_points", **sheet)


def burned(points, location="torso", **sheet):
    """A burn neither bleeds nor breaks bones, which leaves shock by itself."""
    return patient(**sheet).hit(f"{points} burn", location)


def in_shock(**sheet):
    return burned(6, **sheet).roll("internal_bleeding", 3).roll("shock", sheet.get("ht", 10) + 1)


def semi_conscious(**sheet):
    """With the first roll to stay conscious still owed, at Physical Will."""
    return burned(6, **sheet).roll("internal_bleeding", 3).roll("shock", 15)


def unconscious(**sheet):
    """With the first roll against cardiac arrest still owed."""
    return burned(6, **sheet).roll("internal_bleeding", 3).roll("shock", 18)


def broken(total, location="left_arm", **sheet):
    """A 6 IP crushing wound with this fracture roll: 11 is simple, 13 compound, 15 open, 17 compound open."""
    return patient(**sheet).hit("6 cr", location, lethality=1).roll("fracture", total)


def bandaged(scene):
    """Pass the owed rolls and stop the regular bleeding, with no time going by."""
    scene.pass_all()
    return remove(scene, "bleeding") if "bleeding" in scene.conditions else scene


def spurting(total, die, location="left_arm"):
    """An open fracture with this roll against severe bleeding, and no other bleeding."""
    return bandaged(broken(15, location).roll("severe_bleeding", total, dice=[die]))


def remove(scene, kind):
    return scene.do("remove_condition", condition=scene.case.condition(kind).number)


def explained(scene, kind):
    return scene.case.ruleset.explain(scene.case, scene.case.condition(kind))


def described(scene):
    return scene.case.ruleset.describe(scene.case, (scene.wounds or scene.bruises)[0])


def treated(scene, kind, total, *, minutes=1, then=(), **values):
    """A treatment at skill 12, to its end. `then` is the dice for what else falls due at that moment."""
    return scene.do(kind, skill=12, **values).wait(minutes=minutes, dice=[total, *then])


def treatment_target(scene, kind, **values):
    scene.do(kind, **values)
    [due] = [due for due in scene.dues if due.event.key() == kind]
    return due.event.check(scene.case).target
