"""From DR as other programs give it to armor."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules.armor import DR, Armor
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.errors import RuleError
from injuries.rules.threats import PIERCING, threats
from injuries.rules.typed import is_mark, straighten
from injuries.sheets.values import folded

# Together these keep a location's armor short enough to type.
MOST_SWITCHES = 3
LONGEST_SWITCH = 24

EVERYTHING = "all"

Layer = Mapping[str, int]
"""Points of DR against `EVERYTHING`, and what is added to them against each thing that the file names."""


def stacked(layers: Iterable[Layer]) -> Layer:
    points: Counter[str] = Counter()
    for layer in layers:
        points.update(layer)
    return {name: each for name, each in points.items() if each}


class Protection(Struct, frozen=True):
    layer: Layer = {}
    flexible: Layer = {}
    """The part of it that is flexible."""
    doubts: tuple[str, ...] = ()
    """Sentences on what had to be assumed."""
    special: Layer = {}
    """The points that have qualities, by those qualities: `{"ablative": 30}`."""

    @classmethod
    def parse(cls, written: str, first_against: str = "", second_against: str = "") -> "Protection":
        """Read `4`, `2*`, `12/5*`, `5F` or `2+4/2*`. Footnote marks are passed over."""
        bare = re.sub(r"\[[^\]]*\]|[\s*]|(?<=[0-9])F", "", written)
        terms = [re.fullmatch(r"(-?[0-9]{1,9})(?:/([0-9]{1,9}))?", term) for term in bare.split("+") if term]
        if not all(terms):
            return cls(doubts=(f'DR "{written}" could not be read, so it is 0.',))
        first = sum(int(term[1]) for term in terms if term)
        second = sum(int(term[2] or term[1]) for term in terms if term)
        layer = {EVERYTHING: first, second_against or DamageType.CRUSHING.value: second - first}
        if first_against:
            layer = {EVERYTHING: second, first_against: first - second}
        doubt = f"DR {first}/{second} does not say what the {second} is against, so it is taken as crushing."
        sure = first == second or first_against or second_against
        doubts = [] if sure else [doubt]
        if re.search(r"[0-9]F", written):
            doubts.append(f'DR "{written}" is for the front only, but is applied to every hit.')
        return cls(stacked([layer]), layer if "*" in written else {}, tuple(doubts))

    @property
    def total(self) -> int:
        return self.layer.get(EVERYTHING, 0)

    @property
    def most(self) -> int:
        return sum(points for points in self.layer.values() if points > 0)

    def having(self, layers: Iterable[tuple[str, int]]) -> "Protection":
        """With the qualities, if any, that so many of its points have."""
        special = ({qualities: points} for qualities, points in layers if qualities)
        return replace(self, special=stacked([self.special, *special]))

    def qualities(self, natural: int) -> str:
        """Those of the whole armor. A location cannot keep layers that wear in different ways."""
        return next((name for name, points in self.special.items() if points == self.total - natural), "")

    def armor(self, natural: int) -> Armor:
        """The armor left after taking off natural DR. Its usual DR is the one that most damage types meet."""
        whole, flexible = _spread(self.layer), _spread(self.flexible)

        def worn(*names: str) -> DR:
            points = min(max(sum(whole[name] for name in names) - natural, 0), MOST_DAMAGE)
            soft = DR.flexible(min(max(sum(flexible[name] for name in names), 0), points)).soft
            return DR(points - soft, soft)

        by_type = {type: worn(EVERYTHING, type) for type in DamageType}
        families = [type for type in DamageType if type not in PIERCING or type is DamageType.PIERCING]
        commonest = max(families, key=lambda type: [by_type[each] for each in families].count(by_type[type]))
        plain = sum(by_type[type] == worn(EVERYTHING) for type in families)
        base = (EVERYTHING,) if 2 * plain > len(families) - 2 else (EVERYTHING, commonest)
        usual = worn(*base)
        against = {
            type.value: dr
            for type, dr in by_type.items()
            if dr != (usual if type in families else by_type[DamageType.PIERCING])
        }
        switches = {name: worn(*base, name) for name in _switches(whole)[:MOST_SWITCHES]}
        against |= {name: dr for name, dr in switches.items() if dr != usual}
        return replace(Armor.parse(f"0 {self.qualities(natural)}"), dr=usual, against=against)

    def all_doubts(self) -> list[str]:
        """The doubts, plus one for each DR that the armor cannot hold."""
        kept = {*DamageType, EVERYTHING, *_switches(_spread(self.layer))[:MOST_SWITCHES]}
        return [
            *self.doubts,
            *(
                f'DR {points:+} against "{name}" is not applied.'
                for name, points in self.layer.items()
                if points and not ((meant := _meanings(name)) and kept.issuperset(meant))
            ),
        ]


def _spread(layer: Layer) -> Counter[str]:
    """The DR against each single damage type or switch. Names that overlap add up."""
    points: Counter[str] = Counter()
    for written, each in layer.items():
        points.update(dict.fromkeys(_meanings(written), each))
    return points


def _switches(points: Counter[str]) -> list[str]:
    return sorted(name for name, each in points.items() if each and name not in {*DamageType, EVERYTHING})


def _meanings(written: str) -> list[str]:
    if written == EVERYTHING:
        return [EVERYTHING]
    kept = (each if each.isalpha() or is_mark(each) or each in "+-/&" else " " for each in _listed(written))
    found = threats("".join(kept))
    switches = [name[:LONGEST_SWITCH].strip() for name in found.switches]
    return [*found.types, *filter(_can_be_typed, switches)]


def _listed(written: str) -> str:
    return re.sub(" ?[,;] ?", "/", straighten(folded(written)))


def _can_be_typed(switch: str) -> bool:
    with suppress(RuleError):
        return Armor.parse(f"0, {switch} 1").against.keys() == {switch} and not threats(switch).types
    return False
