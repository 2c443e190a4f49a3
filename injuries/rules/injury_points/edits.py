"""Changes by hand. They go straight on the sheet, and provoke none of a blow's rolls."""

from typing import Annotated, Any

from injuries.rules import Bruise, Condition, ConditionKind, DamageType, Mechanic, State, Wound, about, edits
from injuries.rules.case import DEAD
from injuries.rules.corrections import correcting
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.edits import Edit, size_in
from injuries.rules.fields import LocationKey
from injuries.rules.injury_points import (
    arrest,
    bleeding,
    bones,
    bruises,
    causes,
    crippling,
    fractures,
    hemorrhage,
    states,
    stumps,
)
from injuries.rules.injury_points import conditions as kinds
from injuries.rules.injury_points.bones import Severity
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.origins import HAND, origin_of, tracing
from injuries.rules.words import article


class AddBruise(Edit):
    label = "Add a bruise"
    help = "It replaces any bruise in that location."

    points: Annotated[int, size_in("IP")]
    location: LocationKey | None = None

    def perform(self, case: Any) -> None:
        with correcting(case):
            bruise = bruises.record(case, self.location, self.points)
            case.tell(f"was given {case.named(bruise)} by hand", wound=bruise.number)


class SetBloodloss(edits.SetBloodloss):
    unit = "IP"

    points: Annotated[int, about("IP of blood lost", low=0, high=MOST_DAMAGE)]


class AddFracture(Edit):
    label = "Add or change a fracture"

    location: LocationKey
    compound: Annotated[bool, about("Compound")] = False
    open: Annotated[bool, about("Open")] = False

    def perform(self, case: Any) -> None:
        severity = Severity(self.compound + Severity.OPEN * self.open)
        with tracing(case, HAND):
            wound = _add_fracture(case, self.location, severity)
        case.tell(
            f"was given {article(str(severity))} of the {case.body[self.location]} by hand", wound=wound
        )


def write_wound(case: IPCase, location: str | None, type: DamageType, points: int) -> Wound[Detail]:
    wound = case.record_wound(location, type, points)
    wound.detail.settled = True
    if crippling.cripples(case, wound):
        crippling.cripple(case, wound)
    if case.kills_outright(wound):
        case.die("instantly")
    return wound


def resize(case: IPCase, injury: Injury, points: int) -> None:
    """A correction: the injury was that much larger or smaller from the start."""
    change, injury.points = points - injury.points, points
    if isinstance(injury, Bruise):
        injury.original += change
        return
    crippled_before, fatal_before = crippling.cripples(case, injury), case.kills_outright(injury)
    injury.detail.original += change
    if (not fatal_before or (change > 0 and case.gives_out)) and case.kills_outright(injury):
        case.die("instantly")
    if not crippled_before and crippling.cripples(case, injury):
        crippling.cripple(case, injury)
    if change < 0 and injury.detail.original < case.threshold(injury.location):
        _hand_over(case, injury)
    if change < 0 and not causes.bleeds(case, injury):
        bleeding.stop_from(case, injury)
    if change < 0 and injury.detail.original < SERIOUS_STARTS:
        _put_back(case, injury, stability=False)


def erase(case: IPCase, injury: Injury) -> None:
    if isinstance(injury, Wound):
        bleeding.stop_from(case, injury)
        _hand_over(case, injury)
        for fracture in case.conditions(kinds.FRACTURE, wound=injury.number):
            bones.clear(case, fracture.location)
        _put_back(case, injury, stability=True)
    case.remove(injury)


def amend(case: IPCase, withdrawn: list[Condition]) -> None:
    for condition in withdrawn:
        if condition.kind == kinds.FRACTURE:
            bones.mend(case, condition.location)
            for wound in _wounds_at(case, condition.location):
                if not wound.type.is_sharp:
                    bleeding.stop_from(case, wound)
        elif condition.kind == kinds.AMPUTATED:
            for wound in _wounds_at(case, condition.location):
                if crippling.cripples(case, wound):
                    crippling.cripple(case, wound)
        elif condition.kind == kinds.CARDIAC_ARREST and not case.dying:
            arrest.revive(case)
        elif condition.kind in states.DEPTHS and not case.has(*states.DEPTHS):
            states.recover(case)


def _hand_over(case: IPCase, wound: Wound[Detail]) -> None:
    """A part that an older wound had crippled or broken already stays so."""
    crippling.hand_over(case, wound)
    for fracture in case.conditions(kinds.FRACTURE, wound=wound.number):
        if older := set(origin_of(case, fracture).injuries or ()) - {wound.number}:
            there = (each.number for each in _wounds_at(case, fracture.location) if each.number in older)
            fracture.wound = max(there, default=None)


def _put_back(case: IPCase, wound: Wound[Detail], *, stability: bool) -> None:
    """Return a patient to the state that the latest wound found them in, if it has made them worse.

    Any wound at all ends stability, so that comes back only when the wound goes altogether.
    """
    found = wound.detail.found
    if not found or wound is not case.wounds[-1] or not case.has(*states.DEPTHS):
        return
    deeper = [
        each for each in case.injuries.conditions if each.kind in states.DEPTHS and each.number > wound.number
    ]
    if any(wound.number not in (origin_of(case, each).injuries or ()) for each in deeper):
        return
    if deeper:
        states.recover(case)
        for kind in (each for each in states.DEPTHS if each in found):
            case.afflict(kind).value = found[kind]
    if stability and kinds.STABLE in found and (deeper or not case.dying):
        states.stabilize(case, treated=bool(found[kinds.STABLE]))
        for condition in case.injuries.conditions:
            condition.value = found.get(condition.kind, condition.value)


def impose(case: IPCase, kind: str, location: str | None, note: str) -> None:
    """Add a condition at its mildest, with whatever it cannot do without."""
    where = location or ...
    if not case.condition(kind, location=where):
        _bring_about(case, kind, location)
    added = case.conditions(kind, location=where)[0]
    added.note = note or added.note


def _bring_about(case: IPCase, kind: str, location: str | None) -> None:
    site = location or ""
    if kind in (kinds.SEVERE_BLEEDING, kinds.INTERNAL_BLEEDING):
        hemorrhage.begin(case, kind, case.wound_in(site), 1)
    elif kind in (kinds.PRESSURE, kinds.TOURNIQUET, kinds.CLOTTED):
        flow = case.condition(kinds.SEVERE_BLEEDING, location=location)
        wound = flow.wound if flow and flow.wound else case.wound_in(site).number
        if kind != kinds.PRESSURE:
            hemorrhage.end_severe(case, wound)
        case.afflict(kind, location=location, wound=wound, degree=int(kind == kinds.PRESSURE))
    elif kind == kinds.AMPUTATED:
        stumps.take_off(case, location)
    elif kind == kinds.PUNCTURED_LUNG:
        case.afflict(kind, wound=case.wound_in(case.body.center.key).number)
    elif kind == kinds.FRACTURE:
        _add_fracture(case, site, Severity.SIMPLE)
    elif kind in (kinds.SHOCK, kinds.SEMI_CONSCIOUS):
        states.recover(case)
        case.afflict(kind)
    elif kind in (kinds.UNCONSCIOUS, kinds.COMA, kinds.CARDIAC_ARREST):
        states.sink(case, kinds.UNCONSCIOUS)
        case.afflict(kind)
        # A sleep spell or a knockout by the GM's word should not risk the heart.
        if not case.dying:
            states.stabilize(case)
    else:
        case.afflict(kind, location=location)


def lift(case: IPCase, condition: Condition) -> None:
    """Remove a condition, with whatever makes no sense without it."""
    case.injuries.conditions.remove(condition)
    kind = condition.kind
    if kind == kinds.FRACTURE:
        bones.mend(case, condition.location)
        for roll in (fractures.Paralysis, fractures.Unconsciousness, fractures.PuncturedLung):
            case.cancel(roll, wound=condition.wound)
    elif kind == kinds.AMPUTATED:
        for wound in _wounds_at(case, condition.location):
            case.cancel(hemorrhage.SevereBleeding, wound=wound.number)
    elif kind == kinds.SEVERE_BLEEDING:
        case.cure(kinds.PRESSURE, wound=condition.wound)
    elif kind in (kinds.SHOCK, kinds.SEMI_CONSCIOUS, kinds.UNCONSCIOUS):
        states.recover(case)
    elif kind in (kinds.CARDIAC_ARREST, kinds.RESPIRATION_LOSS) and not case.dying:
        arrest.revive(case)
        if case.out:
            states.stabilize(case)
    elif kind == DEAD:
        arrest.revive(case)
        states.recover(case)


def _wounds_at(case: IPCase, location: str | None) -> list[Wound[Detail]]:
    return [wound for wound in case.wounds if case.site(wound) == location]


def _add_fracture(case: IPCase, location: str, severity: Severity) -> int | None:
    """An open fracture needs a wound for surgery to close."""
    wounded = _wounds_at(case, location)
    wound = case.wound_in(location).number if wounded or severity.is_open else None
    bones.break_bone(case, location, severity, wound)
    return wound


MECHANIC = Mechanic(
    conditions=(
        ConditionKind("infection", "The GM judges its course.", State.HURT),
        ConditionKind("organ_damage", "The GM judges its effects.", State.HURT, located=True),
    ),
    actions=(AddBruise, SetBloodloss, AddFracture),
    order=90,
)
