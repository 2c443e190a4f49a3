"""Bodies that catch fire or explode. A major wound is one of more than half their HP, in any ruleset."""

from typing import Any

from msgspec.structs import replace

from injuries.rules.body import Kind
from injuries.rules.case import DEAD, Case
from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.corrections import correcting
from injuries.rules.damage import DamageType
from injuries.rules.duration import SECOND
from injuries.rules.effect import Effect, StatRoll
from injuries.rules.effects import course
from injuries.rules.effects.fire import fire_of
from injuries.rules.events import Danger, Roll, Timer
from injuries.rules.mechanics import Mechanic
from injuries.rules.origins import Aftereffect, Origin, ledger_of, note
from injuries.rules.state import Condition, Wound

ALWAYS_IGNITES = 10
"""In HP of injury."""
HOT_OR_VITAL = -3
BLAST_DICE = 6


class Ignites(Timer[Case[Any]]):
    listed = False

    wound: int

    def applies(self, case: Case[Any]) -> bool:
        fire = _ablaze(case)
        alight = any(each.definition.damage == fire.damage for each in case.effects)
        return not alight and course.has_room(case, fire)

    def fire(self, case: Case[Any]) -> None:
        case.tell("caught fire", wound=self.wound)
        if effect := course.start(case, _ablaze(case), report=False):
            note(case, Origin(effect.number, self.key(), [self.wound]))


class Ignition(Roll[Case[Any]]):
    label = "Avoid catching fire"
    order = 44

    wound: int
    modifier: int = 0

    def applies(self, case: Case[Any]) -> bool:
        return Ignites(self.wound).applies(case)

    def check(self, case: Case[Any]) -> Check:
        return _ht_roll(case, Modifier(self.modifier, "being Flammable"))

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.aside("did not catch fire", wound=self.wound)
        else:
            case.keep(Ignites(self.wound))


class Explosion(Roll[Case[Any]]):
    label = "Avoid exploding"
    order = 19
    deadly = True

    wound: int

    def danger(self, case: Case[Any]) -> Danger:
        return Danger("may explode", fatal=True)

    def check(self, case: Case[Any]) -> Check:
        check = _ht_roll(case)
        check.about += ", where only a critical failure counts"
        return check

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        if outcome.critical_failure:
            case.die("in an explosion")
        else:
            case.aside("did not explode", wound=self.wound)


def _ablaze(case: Case[Any]) -> Effect:
    """It burns from the next second, so that a preview need not roll its dice."""
    return replace(fire_of(case, "ablaze"), delay=SECOND)


def _ht_roll(case: Case[Any], *modifiers: Modifier) -> Check:
    return case.stat_roll(case.stand_in(StatRoll("HT", 0)), *modifiers)


def _is_major(case: Case[Any], points: int) -> bool:
    return 2 * points > case.ruleset.points_for(case, case.full_hp)


def _after_harm(case: Case[Any], wound: Wound[Any], points: int) -> None:
    nature, source = case.nature, case.source
    if not (source and (nature.combustible or nature.flammable or nature.explosive)):
        return
    hot, major = source.type is DamageType.BURNING or source.explosion, _is_major(case, points)
    if nature.explosive and major:
        case.keep(Explosion(wound.number))
    if hot and nature.combustible and points >= max(case.ruleset.points_for(case, ALWAYS_IGNITES), 1):
        case.keep(Ignites(wound.number))
    elif major and nature.flammable:
        vital = case.body[wound.location].kind is Kind.VITALS
        case.keep(Ignition(wound.number, HOT_OR_VITAL * (hot + vital)))
    elif major and hot and nature.combustible:
        case.keep(Ignition(wound.number))


def _lit_by(case: Case[Any]) -> dict[int, list[int]]:
    """For each fire that a wound lit, and each burn from one, that wound."""
    return {each.number: each.injuries or [] for each in ledger_of(case).origins if each.by == Ignites.key()}


def _trace_burns(case: Case[Any]) -> None:
    """A burn outlasts its fire, so it keeps the origin too."""
    if case.injuries.effects and (lit := _lit_by(case)):
        for effect in case.injuries.effects:
            if effect.wound and effect.wound not in lit and effect.number in lit:
                note(case, Origin(effect.wound, Ignites.key(), lit[effect.number]))


def _take_back_fire(case: Case[Any], injury: Any) -> None:
    lit = [number for number, wounds in _lit_by(case).items() if wounds == [injury.number]]
    for effect in case.effects:
        if effect.number in lit:
            course.end(case, effect, "")
    for burn in [each for each in case.wounds if each.number in lit and each.number > injury.number]:
        with correcting(case, burn.number):
            case.ruleset.erase(case, burn)


def _after_death(case: Case[Any]) -> None:
    if case.nature.explosive:
        times = max(case.full_hp // 10, 1)
        blast = f"{BLAST_DICE}d" + (f"×{times}" if times > 1 else "")
        case.tell(f"exploded, for {blast} cr ex to everything around")


def _could_cause(case: Case[Any], injury: Any, effect: Aftereffect, by: str | None) -> bool | None:
    blew_up = isinstance(effect, Condition) and effect.kind == DEAD and by == Explosion.key()
    if blew_up or isinstance(effect, Ignition | Explosion):
        return injury is not None and _is_major(case, injury.points)
    return None


MECHANIC = Mechanic(
    events=(Ignites, Ignition, Explosion),
    reconcile=_trace_burns,
    before_removal=_take_back_fire,
    after_harm=_after_harm,
    after_death=_after_death,
    rule_on_cause=_could_cause,
)
