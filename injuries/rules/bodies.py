"""Ready-made bodies. Where two locations share a roll, the right one comes first, for 1-3 on a die."""

from injuries.rules.body import Body, Kind, Location
from injuries.rules.words import label_of

SKULL_DR = 2


def _part(key: str, kind: Kind, *rolls: int, parent: str | None = None) -> Location:
    return Location(key, label_of(key), kind, rolls, parent, SKULL_DR if kind is Kind.SKULL else 0)


def _head(*, face: tuple[int, ...] = (5,), neck: tuple[int, ...]) -> tuple[Location, ...]:
    return (
        _part("skull", Kind.SKULL, 3, 4),
        _part("eye", Kind.EYE),
        _part("face", Kind.FACE, *face),
        _part("neck", Kind.NECK, *neck),
    )


def _trunk(*rolls: int) -> tuple[Location, ...]:
    return (
        _part("torso", Kind.TORSO, *rolls),
        _part("vitals", Kind.VITALS, parent="torso"),
        _part("spine", Kind.SPINE, parent="torso"),
    )


def _arm(side: str, *rolls: int) -> tuple[Location, ...]:
    return (
        _part(f"{side}_arm", Kind.ARM, *rolls),
        _part(f"{side}_elbow", Kind.ELBOW, parent=f"{side}_arm"),
        _part(f"{side}_hand", Kind.HAND, 15),
    )


def _leg(side: str, *rolls: int) -> tuple[Location, ...]:
    return (
        _part(f"{side}_leg", Kind.LEG, *rolls),
        _part(f"{side}_knee", Kind.KNEE, parent=f"{side}_leg"),
        _part(f"{side}_foot", Kind.FOOT, 16),
    )


def _upright(*torso: int) -> tuple[Location, ...]:
    return (
        *_head(neck=(17, 18)),
        *_trunk(*torso),
        _part("groin", Kind.GROIN, 11),
        *_arm("right", 8),
        *_arm("left", 12),
        *_leg("right", 6, 7),
        *_leg("left", 13, 14),
    )


HUMANOID = Body("humanoid", _upright(9, 10))

WINGED = Body("winged", (*_upright(10), _part("right_wing", Kind.WING, 9), _part("left_wing", Kind.WING, 9)))

QUADRUPED = Body(
    "quadruped",
    (
        *_head(neck=(6,)),
        *_trunk(9, 10, 11),
        _part("groin", Kind.GROIN, 12),
        _part("right_foreleg", Kind.LEG, 7, 8),
        _part("left_foreleg", Kind.LEG, 7, 8),
        _part("right_hind_leg", Kind.LEG, 13, 14),
        _part("left_hind_leg", Kind.LEG, 13, 14),
        _part("right_forefoot", Kind.FOOT, 15),
        _part("left_forefoot", Kind.FOOT, 15),
        _part("right_hind_foot", Kind.FOOT, 16),
        _part("left_hind_foot", Kind.FOOT, 16),
        _part("tail", Kind.TAIL, 17, 18),
    ),
)

SERPENT = Body(
    "serpent", (*_head(neck=(6, 7, 8)), *_trunk(*range(9, 15)), _part("tail", Kind.TAIL, *range(15, 19)))
)

OBJECT = Body("object", (_part("body", Kind.TORSO, *range(3, 19)),))

PRESETS = {body.name: body for body in (HUMANOID, QUADRUPED, WINGED, SERPENT, OBJECT)}
