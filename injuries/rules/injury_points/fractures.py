"""The fracture roll, and the rolls that a break leads to."""

from injuries.rules import (
    Check,
    Condition,
    ConditionKind,
    DamageType,
    Kind,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    State,
    Wound,
)
from injuries.rules.body import APPENDAGES, EXTREMITIES, HEAD
from injuries.rules.injury_points import bleeding, bones, states, stumps
from injuries.rules.injury_points.bones import Severity
from injuries.rules.injury_points.case import IPCase, SpecialDamage
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.conditions import FRACTURE, PARALYZED, PUNCTURED_LUNG, SHOCK
from injuries.rules.injury_points.hemorrhage import InternalBleeding, SevereBleeding
from injuries.rules.words import article

BREAK_NOTHING = frozenset({DamageType.BURNING, DamageType.CORROSION, DamageType.TOXIC})
CHEST = frozenset({Kind.TORSO, Kind.VITALS})


def check_for(case: IPCase, wound: Wound[Detail]) -> None:
    """Owe the fracture roll, or where no bone can break, what would have come after it."""
    if wound.type in BREAK_NOTHING or case.body[wound.location].kind is Kind.EYE or case.diffuse:
        _bleed_inside_limb(case, wound)
    else:
        case.owe(Fracture(wound.number))


def in_chest(case: IPCase, fracture: Condition) -> bool:
    """Whether it is a compound fracture that can pierce a lung or an artery."""
    return bones.severity(fracture).is_compound and case.body[fracture.location].kind in CHEST


def severe_bleeding(wound: int, severity: Severity) -> SevereBleeding:
    if severity is Severity.COMPOUND_OPEN:
        return SevereBleeding(wound, -2, article(str(severity)))
    return SevereBleeding(wound)


class Fracture(SpecialDamage):
    order = 25

    def applies(self, case: IPCase) -> bool:
        return not stumps.of(case, case.wound(self.wound).location)

    def modifiers(self, case: IPCase) -> list[Modifier]:
        wound = case.wound(self.wound)
        return [
            Modifier(-2 if wound.type.is_piercing else 0, "a bullet"),
            Modifier(4 if wound.detail.fall else 0, "a fall"),
        ]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        site = case.site(wound)
        if outcome.success:
            case.aside(f"broke no bone in the {case.body[site]}", wound=self.wound)
            _bleed_inside_limb(case, wound)
            return
        severity = _severity(case, outcome)
        earlier = [_as_it_stands(case, each) for each in case.conditions(FRACTURE, location=site)]
        bones.break_bone(case, site, max([severity, *earlier]), self.wound)
        case.tell(f"suffered {article(str(severity))} of the {case.body[site]}", wound=self.wound)
        bleeding.start(case, wound)
        if severity.is_open:
            case.owe(severe_bleeding(self.wound, severity))
        else:
            _bleed_inside_limb(case, wound)
        if case.kind(site) in HEAD:
            case.owe(Unconsciousness(self.wound))
        elif case.kind(site) in (Kind.NECK, Kind.SPINE):
            case.owe(Paralysis(self.wound))


class Refracture(Roll[IPCase]):
    """The new fracture roll for using a break that is not splinted. It can only make it worse."""

    label = "Fracture, from using the break"
    order = 25

    location: str

    def applies(self, case: IPCase) -> bool:
        return case.condition(FRACTURE, location=self.location) is not None

    def check(self, case: IPCase) -> Check:
        wound = case.conditions(FRACTURE, location=self.location)[0].wound
        return case.special_damage(case.wound(wound)) if wound else case.ht_roll()

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        fracture = case.conditions(FRACTURE, location=self.location)[0]
        before, part = bones.severity(fracture), case.body[self.location]
        if outcome.success or (severity := _severity(case, outcome)) <= before:
            case.aside(f"made the break in the {part} no worse", wound=fracture.wound)
            return
        wound = case.wound(fracture.wound) if fracture.wound else case.wound_in(self.location)
        bones.break_bone(case, self.location, severity, wound.number)
        case.tell(f"turned the break in the {part} into {article(str(severity))}", wound=wound.number)
        bleeding.start(case, wound)
        if severity.is_open:
            case.owe(severe_bleeding(wound.number, severity))


class Unconsciousness(SpecialDamage):
    label = "Stay conscious with a broken head"
    order = 38

    def applies(self, case: IPCase) -> bool:
        return not case.out

    def modifiers(self, case: IPCase) -> list[Modifier]:
        in_shock = Modifier(-2 if case.has(SHOCK) else 0, "being in shock")
        return [case.weak_from_bloodloss, in_shock, case.traits.against_unconsciousness]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("stayed conscious despite the fracture", wound=self.wound)
        else:
            states.go_unconscious(case)


class Paralysis(SpecialDamage):
    order = 27

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("escaped paralysis", wound=self.wound)
        else:
            case.afflict(PARALYZED, location=case.site(case.wound(self.wound)))
            case.tell("was paralyzed", wound=self.wound)


class PuncturedLung(SpecialDamage):
    order = 27

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("escaped a punctured lung", wound=self.wound)
        else:
            case.afflict(PUNCTURED_LUNG, wound=self.wound)
            case.alarm("suffered a punctured lung", wound=self.wound)


def _severity(case: IPCase, outcome: Outcome) -> Severity:
    if outcome.critical:
        return Severity.COMPOUND_OPEN
    settings = case.settings
    starts = (settings.compound_from, settings.open_from, settings.compound_open_from)
    return Severity(sum(outcome.missed_by >= start for start in starts))


def _as_it_stands(case: IPCase, fracture: Condition) -> Severity:
    """An open fracture that surgery or magic has closed counts as compound."""
    severity = bones.severity(fracture)
    return severity if bones.gaping(case, fracture) else min(severity, Severity.COMPOUND)


def _bleed_inside_limb(case: IPCase, wound: Wound[Detail]) -> None:
    # A head or body wound owes this roll from the start, and the text spares hands and feet.
    if case.kind(wound.location) in APPENDAGES - EXTREMITIES:
        case.owe(InternalBleeding(wound.number))


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(PARALYZED, "From the break down. The GM says whether it ever mends.", State.DOWN),
        ConditionKind(
            PUNCTURED_LUNG, "The GM judges its course. Surgery or magic repairs it.", State.WOUNDED
        ),
    ),
    events=(Fracture, Refracture, Unconsciousness, Paralysis, PuncturedLung),
)
