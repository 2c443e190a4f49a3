"""Wounds healing a level at a time, and blood coming back."""

from collections.abc import Iterator
from typing import Annotated, Any

from injuries.rules import Action, Check, Mechanic, Modifier, Outcome, Roll, RollUnder, Timer, Wound, about
from injuries.rules.duration import DAY, HOUR, MINUTE, MONTH, SECOND, WEEK
from injuries.rules.gurps.care import PHYSICIAN, nursing
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.nature import Regeneration
from injuries.rules.needs import Activity, Regimen
from injuries.rules.semi_cumulative import bleeding
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import HEMORRHAGE
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.severity import severity_of

DEPRIVED = -4
# The lowest TL of each row, from the highest.
HEALER_INTERVALS = {
    12: DAY // 2,
    11: DAY,
    10: 2 * DAY,
    9: 3 * DAY,
    6: WEEK,
    5: 2 * WEEK,
    4: 3 * WEEK,
    0: MONTH,
}
# So many levels off every wound, so often.
REGENERATION = {
    Regeneration.SLOW: (1, 3 * DAY),
    Regeneration.REGULAR: (1, 6 * HOUR),
    Regeneration.FAST: (1, 6 * MINUTE),
    Regeneration.VERY_FAST: (1, 6 * SECOND),
    Regeneration.EXTREME: (2, SECOND),
}
BLOOD_REGENERATION = {Regeneration.SLOW: 12 * HOUR, Regeneration.REGULAR: HOUR}


def improve(case: SemiCase, wound: Wound[Detail], levels: int = 1) -> None:
    """A wound that heals into a full row does not combine until that row is next hit."""
    name, severity = case.name(wound), severity_of(wound).lowered(levels)
    for condition in case.conditions(HEMORRHAGE, wound=wound.number):
        bleeding.stop(case, condition)
    if severity is None:
        case.tell(f"recovered from the {name}", wound=wound.number)
        case.remove(wound)
    else:
        wound.level, wound.points = severity.key, severity.nearest(wound.points // 2**levels, case.stats.hp)
        case.tell(f"had the {name} heal to a {severity.noun}", wound=wound.number)


def recovery_check(case: SemiCase) -> RollUnder:
    return case.ht_roll(
        Modifier(DEPRIVED * case.track.deprived, "too little rest, food or water"),
        nursing(case.track.physician),
        case.traits.to_recover,
    )


class Recovery(Roll[SemiCase]):
    label = "Weekly recovery"
    order = 60

    wound: int

    def check(self, case: SemiCase) -> Check:
        return recovery_check(case)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        if outcome.success:
            improve(case, wound)
        else:
            case.aside(f"saw no change in the {case.name(wound)}", wound=self.wound)


class HealerRoll(Roll[SemiCase]):
    label = "Healer's roll"
    order = 65

    pace: int

    def check(self, case: SemiCase) -> Check:
        return RollUnder(PHYSICIAN, case.track.physician or 0)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.success and (wound := max(_mending(case), key=severity_of, default=None)):
            improve(case, wound, case.settings.healer_levels)
        else:
            case.aside("got no better for the healer's care")


class Regenerates(Timer[SemiCase]):
    order = 5

    pace: int

    def fire(self, case: SemiCase) -> None:
        levels, _ = REGENERATION[case.traits.regeneration]
        for wound in list(filter(case.regenerates, case.wounds)):
            improve(case, wound, levels)


class BloodRecovery(Roll[SemiCase]):
    label = "Recover lost blood"
    order = 60

    def applies(self, case: SemiCase) -> bool:
        return case.blood_lost > 0 and case.heals_by_rest and not case.nature.regenerates

    def check(self, case: SemiCase) -> Check:
        return case.ht_roll(case.traits.to_recover)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.success:
            _regain_blood(case, 2 if outcome.critical else 1)
        else:
            case.aside("regained no blood that day")


class BloodRegenerates(Timer[SemiCase]):
    label = "Regains 1 FP of blood"

    pace: int

    def fire(self, case: SemiCase) -> None:
        _regain_blood(case, 1)


class SetCare(Action[SemiCase]):
    label = "Rest and care"
    help = "Sets rest and the weekly recovery rolls from now on."
    for_party = True

    rested: Annotated[
        bool, about("Has enough rest, food and water", "Without them, -4 to recover, and no FP come back.")
    ] = True
    physician: (
        Annotated[
            int,
            about(
                "Healer's Physician skill",
                "A healer rolls too, and from skill 12 gives +1 to recover. Leave blank for none.",
                low=1,
                high=HIGHEST_LEVEL,
            ),
        ]
        | None
    ) = None

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and not case.inanimate

    @classmethod
    def initial(cls, case: SemiCase) -> dict[str, Any]:
        return {"rested": not case.track.deprived, "physician": case.track.physician}

    def perform(self, case: SemiCase) -> None:
        case.track.deprived, case.track.physician = not self.rested, self.physician
        healer = f"a healer with Physician {self.physician}" if self.physician else "no healer"
        case.tell(f"had {'enough' if self.rested else 'too little'} rest, food and water, and {healer}")


def reconcile(case: SemiCase) -> None:
    mending = _mending(case)
    case.keep_only(Recovery, [(Recovery(wound.number), WEEK) for wound in mending])
    _keep_every(case, HealerRoll, _healer_interval(case) if mending and case.track.physician else None)
    regeneration = REGENERATION.get(case.traits.regeneration)
    _keep_every(
        case,
        Regenerates,
        regeneration[1] if regeneration and any(map(case.regenerates, case.wounds)) else None,
    )
    _keep_every(case, BloodRegenerates, _blood_interval(case))
    case.keep(BloodRecovery(), after=DAY)


def _mending(case: SemiCase) -> list[Wound[Detail]]:
    return [wound for wound in case.wounds if not case.is_held(wound)]


def _keep_every(
    case: SemiCase, kind: type[HealerRoll | Regenerates | BloodRegenerates], seconds: int | None
) -> None:
    case.keep_only(kind, [(kind(seconds), seconds)] if seconds else [])


def _healer_interval(case: SemiCase) -> int:
    return next(seconds for lowest, seconds in HEALER_INTERVALS.items() if case.tech_level >= lowest)


def _blood_interval(case: SemiCase) -> int | None:
    """From Fast Regeneration up, blood is more fatigue to rest off, once the ordinary kind is gone."""
    regeneration = case.traits.regeneration
    if not case.blood_lost or regeneration is Regeneration.NONE:
        return None
    return BLOOD_REGENERATION.get(regeneration) or (
        None if case.fp_lost > case.fp_held else case.rest_interval()
    )


def _regain_blood(case: SemiCase, points: int) -> None:
    points = min(points, case.blood_lost)
    case.set_blood_lost(case.blood_lost - points)
    case.tally("regained {} FP of lost blood", points)


def _regimen(case: SemiCase, wanted: Regimen) -> Iterator[SetCare]:
    yield SetCare(wanted.activity is not Activity.STRENUOUS, wanted.physician)


MECHANIC = Mechanic(
    events=(Recovery, HealerRoll, Regenerates, BloodRecovery, BloodRegenerates),
    actions=(SetCare,),
    order=40,
    reconcile=reconcile,
    regimen=_regimen,
)
