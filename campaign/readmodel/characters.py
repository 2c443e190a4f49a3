"""A character as one viewer may see them.

The model, the case and the viewer are kept under private names, which a template cannot read. Whatever takes
work is a property, so that a card on the board pays only for what it shows.
"""

from functools import cached_property
from typing import Any, ClassVar

from django.http import Http404

from campaign.access import Sight, Viewer
from campaign.figures.drawing import Drawing, Thumbnail, draw_thumbnail, draw_wounds
from campaign.figures.shapes import figure_of
from campaign.models import Character
from campaign.readmodel import wording
from campaign.readmodel.bars import Bar, read_bars
from campaign.readmodel.effects import VisibleEffect, read_attacks, read_effects
from campaign.readmodel.items import (
    GaugeButton,
    UpcomingEvent,
    VisibleCondition,
    VisibleInjury,
    VisibleRoll,
    VisibleTreatment,
    read_condition,
    read_injury,
    read_roll,
    read_treatment,
)
from campaign.readmodel.reminders import reminders_in
from injuries.rules import energy
from injuries.rules.armor import DR
from injuries.rules.body import Location
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.duration import spoken
from injuries.rules.effects.sheet import FatigueOwed, fatigue_owed
from injuries.rules.events import Action
from injuries.rules.gurps.footing import STUNNED
from injuries.rules.overview import overview, worst_first
from injuries.rules.remedies.wording import summary_of
from injuries.rules.remedy import Remedy
from injuries.rules.rolls import place_in_queue
from injuries.rules.state import SECRET_NUMBERS
from injuries.rules.summary import Chart, Gauge, Grade, Penalty, State

MOST_COMING = 6


def read_character(
    viewer: Viewer, character: Character, case: Case[Any], *, now: int | None = None
) -> "VisibleCharacter":
    """Give `now` when the viewer's clock is ahead of the case's, as it is during a hidden NPC's turn."""
    if not (sight := viewer.sight(character)):
        raise Http404
    return (VisibleSheet if sight is Sight.FULL else VisibleCharacter)(viewer, character, case, now=now)


class VisibleCharacter:
    """What anybody who can see the character knows: the name and a one-word state, with no numbers."""

    in_full: ClassVar[bool] = False
    shows_vitals = False
    """Whether a card has numbers: the viewer may see them, and the character lives."""

    def __init__(
        self, viewer: Viewer, character: Character, case: Case[Any], *, now: int | None = None
    ) -> None:
        self._viewer, self._character, self._case = viewer, character, case
        self._overview = overview(case)
        self.now = case.now if now is None else now
        self.id, self.name, self.portrait = character.public_id, character.name, character.portrait
        self.npc, self.hidden = character.npc, character.hidden
        self.status, self.in_play = str(character.status), character.is_active
        self.state, self.state_label = self._overview.state, self._overview.label
        self.state_tone = int(self._overview.tone)
        self.destroyed = case.inanimate and self.state is State.DEAD
        self.mine = viewer.owns(character)
        self.may_hit = self.in_play and viewer.may_hit(character)

    @property
    def owner(self) -> str | None:
        return self._character.owner_name or None

    @property
    def fallen_npc(self) -> bool:
        """Down, dying or dead, and not one of the party."""
        return self.state >= State.DOWN and not self._character.on_players_side

    @cached_property
    def thumbnail(self) -> Thumbnail:
        return draw_thumbnail(self._case.body, self._overview if self.in_full else None)

    @cached_property
    def rolls(self) -> list[VisibleRoll]:
        """The rolls owed now, in the order that they fell due."""
        viewer, character, case = self._viewer, self._character, self._case
        dues = viewer.owed(case) if self.in_full else viewer.to_answer(character, case)
        return [read_roll(viewer, character, case, due) for due in dues]

    @cached_property
    def under_way(self) -> list[VisibleTreatment]:
        viewer, character, case = self._viewer, self._character, self._case
        return [
            read_treatment(viewer, character, case, due, self.now)
            for due in viewer.under_way(character, case)
        ]

    def may_do(self, action: type[Action[Any]]) -> bool:
        """Whether the action applies now, and the viewer is allowed it."""
        return self._viewer.may_do(action, self._character) and action.offered(self._case)

    @property
    def action_kinds(self) -> list[type[Action[Any]]]:
        """All of the ruleset's, whether or not they apply."""
        return list(self._case.ruleset.action_kinds.values())


class VisibleSheet(VisibleCharacter):
    """The whole sheet, less whatever is the GM's alone. A viewer without full sight is refused one."""

    in_full = True

    def __init__(
        self, viewer: Viewer, character: Character, case: Case[Any], *, now: int | None = None
    ) -> None:
        viewer.require_numbers(character)
        super().__init__(viewer, character, case, now=now)
        self.revision, self.basic_speed = character.revision, character.basic_speed
        self.attacks, self.notes = read_attacks(viewer, character), character.notes
        self.gm_notes = character.gm_notes if viewer.is_gm else None
        self.profile, self.stats = case.profile, case.stats
        self.traits, self.skills = case.traits, case.skills
        self.bloodloss, self.fatigue = case.injuries.bloodloss, case.injuries.fatigue
        self.fatigue_unit = case.fatigue_unit
        self.dead = self.state is State.DEAD
        self.shows_vitals = not self.dead
        self.headline, self.general_penalty = self._overview.headline, self._overview.penalty
        summary = self._overview.summary
        self.measure = summary.headline
        """The ruleset's own total, such as `4 of 10 HP`, if it has one."""
        self.penalties, self.warnings, self.track = summary.penalties, summary.warnings, summary.track

    # The lists on the sheet. What is kept from players is left out here, and the rest is derived from these.

    @property
    def reminders(self) -> list[str]:
        """What the GM should have in mind for a hit: their own notes, and what an import left to them."""
        if not self._viewer.is_gm:
            return []
        return [*filter(None, [self.gm_notes]), *reminders_in(self.notes)]

    @cached_property
    def wounds(self) -> list[VisibleInjury]:
        return [
            read_injury(self._viewer, self._character, self._case, each)
            for each in self._case.injuries.wounds
        ]

    @cached_property
    def bruises(self) -> list[VisibleInjury]:
        return [
            read_injury(self._viewer, self._character, self._case, each)
            for each in self._case.injuries.bruises
        ]

    @cached_property
    def conditions(self) -> list[VisibleCondition]:
        return [read_condition(self._character, self._case, each) for each in self._case.injuries.conditions]

    @cached_property
    def effects(self) -> list[VisibleEffect]:
        return read_effects(self._viewer, self._character, self._case)

    @cached_property
    def fatigue_owed(self) -> list[FatigueOwed]:
        return fatigue_owed(self._case, secrets=self._viewer.is_gm)

    @property
    def upcoming(self) -> list[UpcomingEvent]:
        case = self._case
        known = (due for due in case.injuries.dues if self._viewer.is_gm or due.number < SECRET_NUMBERS)
        dues = (due for due in known if due.at > case.now and due.event.listed)
        return [
            UpcomingEvent(due.event.key(), due.event.caption(case), due.at)
            for due in sorted(dues, key=place_in_queue)
        ]

    @property
    def locations(self) -> list[tuple[Location, DR]]:
        return [(each, self._case.dr(each)) for each in self._case.body.locations]

    @property
    def energy_reserve(self) -> int | None:
        return energy.reserve_left(self._case) if energy.reserve_size(self._case) else None

    @property
    def chart(self) -> Chart | None:
        return self._case.ruleset.chart(self._case)

    # For a card

    @cached_property
    def bars(self) -> list[Bar]:
        return read_bars(self._overview)

    @property
    def dodge(self) -> int | None:
        """None for somebody who cannot dodge, and in a ruleset that keeps no Dodge."""
        return None if self._case.inanimate or self.state >= State.DOWN else self._overview.summary.dodge

    @property
    def dr(self) -> str:
        """On the torso, or the nearest thing to one, less what has worn away."""
        dr = self._case.dr(self._case.body.center)
        return self._case.ruleset.show_dr(dr) if dr.total else "0"

    @cached_property
    def card_headline(self) -> str:
        """The headline, less what the first bar says."""
        bar = self.bars[0]
        return self.headline.removeprefix(f"{bar.left} of {bar.most} {bar.label}").lstrip(", ")

    @property
    def badges(self) -> list[tuple[str, str]]:
        """The label and tone of each urgent condition."""
        return [
            (kind.label, "danger" if kind.bleeding or kind.state >= State.DOWN else "warning")
            for kind in self._overview.badges
            if kind.state is not State.DEAD
        ]

    @property
    def stunned(self) -> bool:
        """It does not matter to somebody who is down."""
        return self.state < State.DOWN and self._case.has(STUNNED)

    @cached_property
    def other_penalties(self) -> list[Penalty]:
        """Those that `general_penalty` leaves out. They do not matter to somebody who is down."""
        others = [each for each in self.penalties if each.value is None or not each.general]
        return sorted(others, key=lambda each: each.general) if self.state < State.DOWN else []

    @cached_property
    def roll_count(self) -> int:
        """The length of `rolls`, without the work of finding their targets."""
        return len(self._viewer.owed(self._case))

    # For the sheet's page

    @property
    def move(self) -> int | None:
        """None for somebody who cannot walk, and in a ruleset that keeps no Move."""
        return None if self._case.inanimate or self.state >= State.DOWN else self._overview.summary.move

    @cached_property
    def injuries(self) -> list[VisibleInjury]:
        """Wounds and bruises together, the worst first."""
        by_id = {each.id: each for each in (*self.wounds, *self.bruises)}
        ids = (self._character.id_of(each.number) for each in worst_first(self._case))
        return [by_id[each] for each in ids if each in by_id]

    @property
    def passing_conditions(self) -> list[VisibleCondition]:
        """The worst first. Death makes the others moot."""
        conditions = self._worst_conditions(lasting=False)
        return conditions[:1] if self.dead else conditions

    @property
    def lasting_conditions(self) -> list[VisibleCondition]:
        return self._worst_conditions(lasting=True)

    @property
    def coming_up(self) -> list[tuple[str, str]]:
        """The next few of `upcoming`, each with its wait, and without repeats."""
        lines = dict.fromkeys((each.label, spoken(max(each.at - self.now, 1))) for each in self.upcoming)
        return list(lines)[:MOST_COMING]

    @cached_property
    def gauges(self) -> list[tuple[Gauge, list[GaugeButton]]]:
        return [(gauge, self._buttons(gauge)) for gauge in self._overview.summary.gauges]

    @property
    def drawing(self) -> Drawing | None:
        """None for a body that no figure is like, which shows its `tiles` instead."""
        body = self._case.body
        worst_last = (each for each in reversed(self.injuries) if not each.bruise)
        letters = {each.location or body.center.key: each.letter for each in worst_last}
        figure = figure_of(body)
        return draw_wounds(figure, self._overview.spots, letters) if figure else None

    @property
    def tiles(self) -> list[tuple[str, Grade]]:
        grades = {key: max(spot.wound, spot.bruise) for key, spot in self._overview.spots.items()}
        return [(each.label, grades.get(each.key, Grade.NONE)) for each in self._case.body.locations]

    @property
    def stat_lines(self) -> list[tuple[str, str, str]]:
        return wording.stat_lines(self._case)

    @property
    def traits_and_skills(self) -> list[str]:
        mook = ["Mook"] if self.profile.mook else []
        return mook + wording.non_defaults(self.traits) + wording.non_defaults(self.skills)

    @property
    def armor_lines(self) -> list[tuple[str, str]]:
        return wording.armor_lines(self._case)

    @property
    def attack_lines(self) -> list[tuple[str, str]]:
        show = self._case.ruleset.show_damage
        return [
            (wording.name_attack(each), each["damage"] and show(Damage.parse(each["damage"])))
            for each in self.attacks
        ]

    @property
    def can_treat(self) -> bool:
        return self._case.can_treat

    @property
    def remedy_lines(self) -> list[tuple[Remedy, str]]:
        return [(each, summary_of(each, self._case.fatigue_unit)) for each in self.profile.remedies]

    def _worst_conditions(self, *, lasting: bool) -> list[VisibleCondition]:
        conditions = (each for each in self.conditions if each.lasting == lasting)
        return sorted(conditions, key=lambda each: -each.state)

    def _buttons(self, gauge: Gauge) -> list[GaugeButton]:
        case, kinds = self._case, self._case.ruleset.action_kinds
        return [
            GaugeButton(key, sign, label, kinds[key].offered(case))
            for key, sign, label in ((gauge.less, "−", "one less"), (gauge.more, "+", "one more"))
            if key and not case.dead and self._viewer.may_do(kinds[key], self._character)
        ]
