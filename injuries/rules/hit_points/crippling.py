"""Crippling, and the roll after the fight for how long it lasts."""

from injuries.rules import Check, ConditionKind, Kind, Location, Mechanic, Outcome, Roll, Wound
from injuries.rules.body import EXTREMITIES, LIMBS
from injuries.rules.duration import MINUTE, MONTH
from injuries.rules.gurps import parts
from injuries.rules.gurps.parts import CRIPPLED
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import DISABLED
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.words import plural

# The stages of the condition. One that was added by hand has none, and stays until it is removed.
UNDECIDED, TEMPORARY, LASTING = 1, 2, 3

LONGEST_FIGHT = 10 * MINUTE
"""The roll falls due by itself after this long, for tables that never end a fight in the app."""

# The months that a physician saves, from this tech level up.
MONTHS_SAVED = {7: 3, 6: 2, 5: 1}

SHARE_OF_HP = {**dict.fromkeys(LIMBS, 2), **dict.fromkeys(EXTREMITIES, 3), Kind.EYE: 10}


class Crippling(Roll[HitPointCase]):
    label = "How long crippling lasts"

    location: str

    def applies(self, case: HitPointCase) -> bool:
        return case.condition(CRIPPLED, location=self.location) is not None

    def check(self, case: HitPointCase) -> Check:
        check = case.ht_roll(case.traits.to_recover)
        check.about += f" for the {case.body[self.location]}"
        return check

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        part = case.body[self.location]
        if outcome.critical_failure:
            disable(case, part)
        elif outcome.failure:
            months = case.roll("Months crippled")
            case.afflict(CRIPPLED, location=part.key, stage=LASTING)
            case.owe(parts.Mends(part.key, months), after=months * MONTH)
            case.tell(f"lost the use of the {part} for {plural(months, 'month')}")
        elif parts.mends_at(case, part.key) is None:
            case.afflict(CRIPPLED, location=part.key, stage=TEMPORARY)
            case.tell(f"lost the use of the {part} only until back at full HP")
        else:
            case.afflict(CRIPPLED, location=part.key, stage=LASTING)
            case.aside(f"took no further lasting harm to the {part}")

    def waive(self, case: HitPointCase) -> None:
        self.resolve(case, Outcome())


def least_to_cripple(case: HitPointCase, kind: Kind) -> int | None:
    return case.stats.hp // SHARE_OF_HP[kind] + 1 if kind in SHARE_OF_HP else None


def cripples(case: HitPointCase, wound: Wound[Detail], location: str | None = None) -> bool:
    """Whether a wound is large enough to cripple its part, and is on this one if one is given."""
    part = case.body.whole(case.body[wound.location])
    least = least_to_cripple(case, part.whole_kind)
    large = least is not None and wound.points >= least
    return large and case.can_be_crippled(wound) and location in (None, part.key)


def cripple(case: HitPointCase, part: Location, wound: Wound[Detail]) -> None:
    if parts.is_gone(case, part) or (
        part.kind is not Kind.EYE and case.condition(DISABLED, location=part.key)
    ):
        return
    if earlier := case.condition(CRIPPLED, location=part.key):
        wound.detail.found = earlier.stage
    crippled = case.afflict(CRIPPLED, location=part.key, stage=UNDECIDED)
    case.set_cause(crippled.number, case.cause_of(wound.number))
    case.tell(f"had the {part} crippled", wound=wound.number)


def disable(case: HitPointCase, part: Location) -> None:
    disabled = case.afflict(DISABLED, location=part.key)
    if crippled := case.condition(CRIPPLED, location=part.key):
        case.set_cause(disabled.number, case.cause_of(crippled.number))
    case.cure(CRIPPLED, location=part.key)
    case.tell(f"lost the use of the {part} for good")


def severs(case: HitPointCase, wound: Wound[Detail], location: str | None) -> bool:
    """Whether it could have taken that part off. Only a fall's wound shows how large the blow was."""
    least = least_to_cripple(case, case.body[wound.location].whole_kind) or 0
    return cripples(case, wound, location) and (
        case.traits.brittle or not wound.detail.fall or wound.points >= 2 * least
    )


def end_fight(case: HitPointCase) -> None:
    for due in case.pending(Crippling):
        due.at = min(due.at, case.now)


def _shorten_by_care(case: HitPointCase) -> None:
    """It counts once, whenever a physician first takes the case."""
    most = next((months for level, months in MONTHS_SAVED.items() if case.tech_level >= level), 0)
    for due in case.pending(parts.Mends) if most and case.track.physician else ():
        saved, due.event.months = min(most, due.event.months - 1), 0
        if saved > 0:
            due.at = max(due.at - saved * MONTH, case.now)
            part = case.body[due.event.location]
            case.tell(f"had {plural(saved, 'month')} taken off the healing of the {part} by a physician")


def reconcile(case: HitPointCase) -> None:
    _shorten_by_care(case)
    for condition in case.conditions(CRIPPLED):
        part = condition.location
        if not condition.stage or not part:
            continue
        # What does not heal makes no roll: it works again once it is repaired.
        if condition.stage == TEMPORARY or not case.heals_by_rest:
            if not case.hp_lost:
                parts.restore(case, part)
            continue
        # Death empties the queue, so somebody who is brought back rolls again.
        if case.feels and parts.mends_at(case, part) is None:
            condition.stage = UNDECIDED
        if condition.stage == UNDECIDED and all(
            due.event.location != part for due in case.pending(Crippling)
        ):
            case.owe(Crippling(part), after=LONGEST_FIGHT)


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(DISABLED, "The part is useless for good.", located=True, lasting=True, broken=True),
    ),
    events=(Crippling,),
    reconcile=reconcile,
    end_fight=end_fight,
)
