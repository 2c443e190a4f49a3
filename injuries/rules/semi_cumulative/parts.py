"""The columns of the wound chart: the head, the torso, and each limb, hand and foot."""

from typing import NamedTuple

from injuries.rules import Kind, Location, Wound
from injuries.rules.body import APPENDAGES, HEAD
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.declarations import Detail

HEAD_AND_NECK = HEAD | {Kind.NECK}


class Part(NamedTuple):
    label: str
    kind: Kind
    key: str | None = None
    """The location's key, for a limb, hand or foot."""

    def __str__(self) -> str:
        return self.label.lower()


THE_HEAD = Part("Head", Kind.FACE)
THE_TORSO = Part("Torso", Kind.TORSO)


def part_at(case: SemiCase, key: str | None) -> Part:
    location = case.body.whole(case.body[key])
    kind = case.kind_of(location)
    if kind in APPENDAGES:
        return Part(location.label, kind, location.key)
    return THE_HEAD if kind in HEAD_AND_NECK else THE_TORSO


def parts_of(case: SemiCase) -> dict[Part, Location]:
    """Each part, with the location that stands for it. For the head, that is the face."""
    found: dict[Part, Location] = {}
    for location in case.body.locations:
        part = part_at(case, location.key)
        if part not in found or (location.kind is part.kind and found[part].kind is not part.kind):
            found[part] = location
    return found


def wounds_on(case: SemiCase, part: Part) -> list[Wound[Detail]]:
    places = {key for key in {wound.location for wound in case.wounds} if part_at(case, key) == part}
    return [wound for wound in case.wounds if wound.location in places]
