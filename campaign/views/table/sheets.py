"""What a sheet says, for the present or for a moment in the history."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from campaign.access import Sight, Viewer
from campaign.figures import drawing
from campaign.figures.shapes import figure_of
from campaign.models import Character
from campaign.views.table.cards import badges_of
from campaign.views.table.rolls import Ask, asks_of, seen_by_roll_all
from injuries.rules.body import ALL
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.duration import forecast, spoken
from injuries.rules.fields import Field, Role, fields_of, spell
from injuries.rules.overview import Overview, overview, worst_first
from injuries.rules.rolls import place_in_queue
from injuries.rules.state import Bruise, Condition, Wound
from injuries.rules.summary import Chart, Gauge, Grade, State
from injuries.rules.threats import threats

MOST_COMING = 6


class Row(NamedTuple):
    """An injury or a condition."""

    id: str
    name: str
    particulars: str
    outlook: str = ""
    grade: Grade = Grade.NONE
    letter: str = ""
    bruise: bool = False


class Nudge(NamedTuple):
    """A gauge's − or + button."""

    kind: str
    sign: str
    words: str
    offered: bool
    """If not, it keeps its place empty, so that its neighbor does not slide under the finger."""


@dataclass
class Glimpse:
    """All that a viewer with a one-word view is told."""

    character: Character
    state: State
    label: str


@dataclass
class Sheet(Glimpse):
    viewer: Viewer
    case: Case[Any]
    overview: Overview
    now: int
    """The game time as the viewer knows it."""

    @cached_property
    def asks(self) -> list[Ask]:
        """The viewer's own come first."""
        return sorted(asks_of(self.viewer, self.character, self.case), key=lambda ask: not ask.mine)

    @property
    def rolls_seen(self) -> str:
        return seen_by_roll_all(self.viewer, {self.character: self.case})

    @property
    def gauges(self) -> list[tuple[Gauge, list[Nudge]]]:
        kinds, case = self.case.ruleset.action_kinds, self.case
        return [
            (
                gauge,
                [
                    Nudge(key, sign, words, kinds[key].offered(case))
                    for key, sign, words in ((gauge.less, "−", "one less"), (gauge.more, "+", "one more"))
                    if key and not case.dead and self.viewer.may_do(kinds[key], self.character)
                ],
            )
            for gauge in self.overview.summary.gauges
        ]

    @cached_property
    def injuries(self) -> list[Row]:
        return [self._injury(each) for each in worst_first(self.case)]

    @property
    def badges(self) -> tuple[tuple[str, str], ...]:
        return badges_of(self.overview)

    @property
    def conditions(self) -> list[Row]:
        """Death sorts first, and makes the others moot."""
        rows = self._conditions(lasting=False)
        return rows[:1] if self.state is State.DEAD else rows

    @property
    def lasting(self) -> list[Row]:
        return self._conditions(lasting=True)

    @property
    def figure(self) -> str:
        body = self.case.body
        wounds = [each for each in reversed(worst_first(self.case)) if isinstance(each, Wound)]
        letters = {each.location or body.center.key: _letter(self.case, each) for each in wounds}
        figure = figure_of(body)
        return drawing.large(figure, self.overview.spots, letters) if figure else ""

    @property
    def tiles(self) -> list[tuple[str, Grade]]:
        """In place of a figure."""
        grades = {key: max(spot.wound, spot.bruise) for key, spot in self.overview.spots.items()}
        return [(each.label, grades.get(each.key, Grade.NONE)) for each in self.case.body.locations]

    @property
    def coming(self) -> list[tuple[str, str]]:
        case = self.case
        dues = sorted(
            (due for due in case.injuries.dues if due.at > case.now and due.event.listed), key=place_in_queue
        )
        lines = dict.fromkeys((due.event.title(), spoken(max(due.at - self.now, 1))) for due in dues)
        return list(lines)[:MOST_COMING]

    @property
    def chart(self) -> Chart | None:
        return self.case.ruleset.chart(self.case)

    @property
    def stats(self) -> list[tuple[str, str, str]]:
        case = self.case
        notes = case.ruleset.stat_notes(case)
        values = [(field, getattr(case.stats, field.attribute)) for field in fields_of(case.ruleset.stats)]
        return [
            (field.label, "" if value is None else spell(field, value), notes.get(field.key, ""))
            for field, value in values
            if value is not None or field.key in notes
        ]

    @property
    def traits(self) -> str:
        """With the skills."""
        case = self.case
        return ", ".join(
            unusual(case.ruleset.traits, case.traits) + unusual(case.ruleset.skills, case.skills)
        )

    @property
    def armor(self) -> list[tuple[str, str]]:
        return armor_lines(self.case)

    @property
    def attacks(self) -> list[tuple[str, str]]:
        show = self.case.ruleset.show_damage
        return [
            (each["name"], each["damage"] and show(Damage.parse(each["damage"])))
            for each in self.character.attacks
        ]

    def _injury(self, injury: Wound[Any] | Bruise) -> Row:
        case = self.case
        said = case.ruleset.describe(case, injury)
        outlook = ". ".join(filter(None, [said.outlook, _gone_by(said.healed_at, case.now)]))
        kind = injury.type.label.lower() if isinstance(injury, Wound) else ""
        return Row(
            self.character.id_of(injury.number),
            name_injury(case, injury),
            " · ".join(filter(None, [said.size, kind, said.notation, *said.notes])),
            outlook[:1].upper() + outlook[1:],
            case.ruleset.levels[injury.level],
            _letter(case, injury),
            isinstance(injury, Bruise),
        )

    def _conditions(self, *, lasting: bool) -> list[Row]:
        case, kinds = self.case, self.case.ruleset.condition_kinds
        return [
            Row(
                self.character.id_of(each.number),
                name_condition(case, each),
                " · ".join(filter(None, [case.ruleset.explain(case, each), each.note])),
                "" if each.note else case.ruleset.advise(case, each),
            )
            for each in sorted(case.injuries.conditions, key=lambda each: -kinds[each.kind].state)
            if kinds[each.kind].lasting == lasting
        ]


def sheet_of(viewer: Viewer, character: Character, case: Case[Any], *, now: int | None = None) -> Glimpse:
    glance = overview(case)
    if viewer.sight(character) is Sight.FULL:
        return Sheet(
            character, glance.state, glance.label, viewer, case, glance, case.now if now is None else now
        )
    return Glimpse(character, glance.state, glance.label)


def unusual(declared: type[Struct], values: Struct) -> list[str]:
    """The traits or skills that differ from their defaults."""
    return [
        _name_value(field, value)
        for field in fields_of(declared)
        if (value := getattr(values, field.attribute)) != field.default
    ]


def _name_value(field: Field, value: Any) -> str:
    if field.role is Role.FLAG:
        return field.label
    # The grades of a flag are names in themselves: "Very Fit".
    return spell(field, value) if field.default is False else f"{field.label} {spell(field, value)}"


def name_injury(case: Case[Any], injury: Wound[Any] | Bruise) -> str:
    return _placed(case, case.ruleset.name_injury(injury), injury.location)


def name_condition(case: Case[Any], condition: Condition) -> str:
    return _placed(case, case.ruleset.condition_kinds[condition.kind].label, condition.location)


def armor_lines(case: Case[Any]) -> list[tuple[str, str]]:
    """What is worn, as it was entered: each DR, and where."""
    show, worn = case.ruleset.show_dr, case.profile.armor
    everywhere = "Elsewhere" if len(worn) > 1 else "All over"
    places: dict[str, list[str]] = {}
    for key in sorted(worn, key=lambda key: key == ALL):
        exceptions = (
            f"{show(dr)} against {name}{' (a switch)' if threats(name).switches else ''}"
            for name, dr in worn[key].against.items()
        )
        text = ", ".join([show(worn[key].dr), *exceptions])
        places.setdefault(text, []).append(everywhere if key == ALL else case.body[key].label)
    return [(", ".join(where).capitalize(), text) for text, where in places.items()]


def _gone_by(moment: int | None, now: int) -> str:
    if moment is None:
        return ""
    return "Should be gone by " + forecast(moment, now).replace("Day ", "day\N{NO-BREAK SPACE}")


def _placed(case: Case[Any], name: str, location: str | None) -> str:
    return f"{name}, {case.body[location]}" if location else name


def _letter(case: Case[Any], injury: Wound[Any] | Bruise) -> str:
    """The initial and, where that is shared, the letter that sets it apart: Sr for Serious, Sv for Severe."""
    level = injury.level
    rivals = [other for other in case.ruleset.levels if other != level and other[0] == level[0]]
    own = (
        letter for at, letter in enumerate(level) if not any(each.startswith(letter, at) for each in rivals)
    )
    return (level[0] + (next(own, "") if rivals else "")).capitalize()
