"""What one cycle of an effect does: damage, lost FP and healing, each by the ruleset's own rules."""

from typing import Any

from injuries.rules.aiming import aim
from injuries.rules.case import Case, source_of_effect
from injuries.rules.causes import Agent
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.dice import HighestDice
from injuries.rules.effect import ActiveEffect, Hazard, amount_of, damage_of
from injuries.rules.effects.wording import public_cause, wording_of
from injuries.rules.events import Danger
from injuries.rules.facts import Weight
from injuries.rules.harming import harming, proof_against
from injuries.rules.hit import MOST_WOUNDS, Dose, Hit
from injuries.rules.origins import EFFECT, tracing
from injuries.rules.sources import Source
from injuries.rules.wear import wear_down
from injuries.rules.words import plural

EXERTING = (Hazard.COLD, Hazard.HEAT, Hazard.EXERTION)
FP_FOR_HEATSTROKE = "1d"
TRIAL_WORK = 4
INJURED_BY = "took {} HP of injury from "


def take_hold(case: Case[Any], effect: ActiveEffect, *, critical: bool = False) -> None:
    """A cycle that was not resisted. `critical` is for a critical failure to resist it."""
    definition = effect.definition
    if not effect.felt and definition.secret and (definition.penalty or definition.affliction):
        what = definition.affliction.label.lower() if definition.affliction else f"{definition.penalty:+}"
        case.tell(f"came under something unknown ({what})")
    effect.felt = True
    if case.world.change:
        case.cause, case.agent = effect.cause, Agent.of(effect.cause)
    # The rolls that follow from the harm are the patient's own, even after a secret roll to resist.
    with case.tended_by(None, secret=False), case.dice_in_secret(definition.secret):
        if definition.damage:
            _damage(case, effect)
        if definition.fatigue and not case.dead:
            heatstroke = critical and definition.hazard is Hazard.HEAT
            drain(
                case, effect, throw(case, FP_FOR_HEATSTROKE if heatstroke else definition.fatigue, "FP lost")
            )
        if definition.heal and not case.dead:
            effect.unhealed += throw(case, definition.heal, "HP healed")
            if case.ruleset.heal(case, effect.unhealed) or not case.injuries_on_sheet:
                effect.unhealed = 0


def danger(case: Case[Any], effect: ActiveEffect) -> Danger | None:
    """Tries the worst that the next cycle can do on a copy of the patient, so it holds under any rules."""
    definition = effect.definition
    if not (definition.damage or definition.fatigue):
        return None
    trial = case.copy(HighestDice(), reports=False)
    case.world.work += TRIAL_WORK
    take_hold(trial, trial.effect(effect.number), critical=bool(definition.resist))
    trial.ruleset.combined.reconcile(trial)
    fate = "be destroyed by" if case.inanimate else "die of"
    return (
        Danger(f"may {fate} {public_cause(effect)}", fatal=True, to_the_undying=True) if trial.dead else None
    )


def throw(case: Case[Any], text: str, label: str) -> int:
    amount = amount_of(text)
    return max(amount.total(case.roll(label, amount.dice, amount.sides) if amount.dice else 0), 0)


def drain(case: Case[Any], effect: ActiveEffect, points: int) -> None:
    """Take FP, which the effect then holds. Those that the patient does not have become injury."""
    hazard, before = effect.definition.hazard, case.fp_lost
    if hazard in EXERTING:
        points = case.cost_of_exertion(points)
    if effect.definition.stops_at_zero:
        points = min(points, max(case.fp_left, 0))
    if not (points and case.tires):
        return
    if lost := min(points, case.most_fp_lost - before):
        case.tally(f"lost {{}} {case.fatigue_unit} to {public_cause(effect)}", lost)
    if 0 < case.fp_left <= points and _drains_on(effect):
        case.alarm(f"ran out of {case.fatigue_unit} from {public_cause(effect)}")
    with tracing(case, EFFECT):
        overdrawn = case.deplete(points)
    effect.fp += case.fp_lost - before
    # Lack of air kills in its own time.
    if overdrawn and hazard is not Hazard.AIR:
        injure(case, effect, DamageType.TOXIC, overdrawn)


def _drains_on(effect: ActiveEffect) -> bool:
    """Whether more cycles are to come and do harm past 0 FP, so that the table may want to stop it first."""
    definition = effect.definition
    more = not effect.ended and effect.cycles != definition.most_cycles
    return more and definition.harms and definition.hazard is not Hazard.AIR


def injure(case: Case[Any], effect: ActiveEffect, type: DamageType, hit_points: int) -> None:
    """Add to the effect's one wound. Its size follows the total, so that no rounding is lost on the way."""
    ruleset, name = case.ruleset, public_cause(effect)
    case.tally(INJURED_BY + name, hit_points)
    wound = next((each for each in case.wounds if each.number == effect.wound), None)
    before, effect.injury = effect.injury, effect.injury + hit_points
    points = effect.unmarked + ruleset.points_for(case, effect.injury) - ruleset.points_for(case, before)
    effect.unmarked = points = min(points, MOST_DAMAGE - (wound.points if wound else 0))
    if points <= 0 or (not wound and len(case.wounds) >= MOST_WOUNDS):
        effect.unmarked = max(points, 0)
        return
    level = wound and wound.level
    source = Source(type, source_of_effect(effect.definition).switches)
    with tracing(case, EFFECT, effect.wound), harming(case, source):
        grown = ruleset.aggravate(case, Dose(effect, wound, type, points, f"of {name}"))
    if grown:
        effect.wound, effect.unmarked = grown.number, 0
        if grown.level != level:
            # Only the size that it has come to is news.
            for fact in case.log.facts:
                if fact.wound == grown.number and fact.text.endswith(f" from {name}"):
                    fact.weight = Weight.ROUTINE
            report = case.tell if level else case.aside
            report(f"had {case.named(grown)} from {name}", wound=grown.number)


def _damage(case: Case[Any], effect: ActiveEffect) -> None:
    definition = effect.definition
    blow = aim(case, Hit(damage=damage_of(definition.damage), large_area=definition.armor))
    stopped = min(blow.dr.total_against(blow.divisor), blow.amount) if definition.armor else 0
    points, working = blow.amount - stopped, [*blow.working, *([f"DR stops {stopped}"] if stopped else [])]
    source = source_of_effect(definition)
    proof = proof_against(case, source)
    points, adjusted = (0, [proof]) if proof else case.nature.adjust(source, points)
    working += adjusted
    if len(working) > 1 or blow.dice:
        dose = f"{plural(points, 'point')} of damage" if points else "no damage"
        case.aside(f"took {dose} from {wording_of(definition).cause}", *working, secret=definition.secret)
    if worn := wear_down(case, blow):
        case.tally(f"lost up to {{}} DR of armor to {public_cause(effect)}", max(worn.values()))
    toxin = blow.type is DamageType.TOXIC and not definition.physical
    if blow.type is DamageType.FATIGUE or (toxin and case.ruleset.toxins_tire):
        drain(case, effect, points)
    elif points and blow.hit.damage.wounds:
        injure(case, effect, blow.type, points)
