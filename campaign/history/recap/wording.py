"""A recap's totals in words, for its page and its Markdown alike."""

from typing import NamedTuple

from msgspec.structs import replace

from campaign.history.credit import Total
from campaign.history.recap.shapes import Totals
from injuries.rules.words import listed, plural


class Line(NamedTuple):
    """`Took` `14 IP` `from` Ogre and Goblin."""

    verb: str
    amount: str
    preposition: str = ""
    by: tuple[Total, ...] = ()

    @property
    def by_whom(self) -> str:
        """`from Ogre`, or `from Ogre (8) and Goblin (6)`."""
        names = [f"{each.name} ({each.points})" if len(self.by) > 1 else each.name for each in self.by]
        return f"{self.preposition} {listed(names)}" if names else ""


def word_totals(totals: Totals, unit: str) -> list[Line]:
    """A line for each total that is known, and is not nothing."""
    lines = []
    dealt = _join(" in ", _amount(totals.dealt, unit), _count(totals.blows, "blow"))
    if deeds := _join(", ", dealt, _count(totals.downed, "foe", "downed")):
        lines.append(Line("Dealt" if totals.dealt else "Landed", deeds))
    if (taken := totals.taken) and taken.points:
        lines.append(Line("Took", f"{taken.points} {unit}", "from", tuple(taken.by)))
    if (healed := totals.healed) and healed.points:
        lines.append(Line("Healed", f"{healed.points} {unit}", "by", tuple(healed.by)))
    if (had := totals.treatments) and had.points:
        lines.append(Line("Had", plural(had.points, "treatment"), "from", tuple(had.by)))
    healing = _amount(totals.healing_given, f"{unit} of healing")
    if care := _join(", ", _count(totals.treatments_given, "treatment"), healing):
        lines.append(Line("Gave", care))
    return lines


def word_party(totals: Totals, unit: str) -> list[Line]:
    """Without the care that they gave, which is mostly the care that they had."""
    return word_totals(replace(totals, treatments_given=0, healing_given=0), unit)


def _amount(points: int | None, unit: str) -> str:
    return f"{points} {unit}" if points else ""


def _count(count: int, noun: str, *more: str) -> str:
    return " ".join([plural(count, noun), *more]) if count else ""


def _join(between: str, *phrases: str) -> str:
    return between.join(filter(None, phrases))
