"""An effect from start to end: its cycles, the rolls against it, and getting back the FP that it took."""

from bisect import insort
from collections.abc import Iterator
from typing import Any

from injuries.rules.afflictions import Affliction
from injuries.rules.case import Case
from injuries.rules.causes import Cause
from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.duration import DAY, MINUTE
from injuries.rules.effect import ActiveEffect, Effect, Hazard, amount_of, common_name, roll_of
from injuries.rules.effects import harm, sheet
from injuries.rules.effects.events import EffectEvent, queued_for
from injuries.rules.effects.wording import wording_of
from injuries.rules.errors import RuleError
from injuries.rules.events import Danger, Roll, Timer, Turn
from injuries.rules.mechanics import Mechanic
from injuries.rules.needs import Risk, Urgency

MOST_EFFECTS = 30
FROM_AFAR = 3


class Cycle(EffectEvent, Timer[Case[Any]], tag="effect_cycle"):
    named = "{}: next cycle"
    order = 14
    turn = Turn.START

    def applies(self, case: Case[Any]) -> bool:
        return super().applies(case) and not case.effect(self.effect).fainted

    def danger(self, case: Case[Any]) -> Danger | None:
        effect = case.effect(self.effect)
        comes_with_dose = not (effect.cycles or effect.definition.delay)
        return None if effect.definition.resist or comes_with_dose else harm.danger(case, effect)

    def fire(self, case: Case[Any]) -> None:
        effect = case.effect(self.effect)
        definition = effect.definition
        effect.cycles += 1
        # From the onset and not from now, since a turn in a fight can bring a cycle up a little early.
        following = effect.cycles * (definition.every or 0)
        if effect.cycles != definition.most_cycles and following < (definition.lasts or following + 1):
            self.owe(case, after=max(effect.onset + following - case.now, 1))
        if definition.resist:
            Resist(self.effect).owe(case)
        else:
            harm.take_hold(case, effect)
            _end_if_spent(case, effect)


class Resist(EffectEvent, Roll[Case[Any]]):
    named = "Resist {}"
    order = 15

    def danger(self, case: Case[Any]) -> Danger | None:
        return harm.danger(case, case.effect(self.effect))

    def check(self, case: Case[Any]) -> Check:
        effect = case.effect(self.effect)
        definition, distance = effect.definition, Modifier(FROM_AFAR * effect.from_afar, "half-damage range")
        return case.stat_roll(roll_of(definition.resist), distance, *case.resistance_to(definition.hazard))

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        effect = case.effect(self.effect)
        definition = effect.definition
        if outcome.failure:
            harm.take_hold(case, effect, critical=outcome.critical)
            if definition.affliction and not (definition.every or definition.lasts):
                Expires(self.effect).owe(case, after=outcome.missed_by * MINUTE)
            _end_if_spent(case, effect)
        elif definition.resist_ends or not definition.every:
            end(case, effect, f"{'threw off' if effect.felt else 'resisted'} {wording_of(definition).cause}")
        else:
            case.aside(f"held out against {wording_of(definition).cause}", secret=definition.secret)
            _end_if_spent(case, effect)

    def waive(self, case: Case[Any]) -> None:
        _end_if_spent(case, case.effect(self.effect))


class Expires(EffectEvent, Timer[Case[Any]], tag="effect_ends"):
    named = "{} ends"
    turn = Turn.END

    def fire(self, case: Case[Any]) -> None:
        end(case, case.effect(self.effect))


class EndAttempt(EffectEvent, Roll[Case[Any]], tag="end_effect"):
    order = 13

    def caption(self, case: Case[Any]) -> str:
        return f"Try to {wording_of(case.effect(self.effect).definition).stop}"

    def check(self, case: Case[Any]) -> Check:
        return case.stat_roll(roll_of(case.effect(self.effect).definition.end_roll))

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        effect = case.effect(self.effect)
        stop = wording_of(effect.definition).stop
        if outcome.success:
            end(case, effect, f"managed to {stop}")
        else:
            case.tell(f"failed to {stop}", secret=effect.definition.secret)


class Recovers(EffectEvent, Timer[Case[Any]], tag="effect_recovery"):
    named = "Regains 1 FP lost to {}"

    def applies(self, case: Case[Any]) -> bool:
        return any(each.number == self.effect for each in case.injuries.effects)

    def fire(self, case: Case[Any]) -> None:
        effect = case.effect(self.effect)
        effect.fp -= 1
        case.set_fp_lost(case.fp_lost - 1)
        case.tally(f"regained {{}} {case.fatigue_unit}")
        if effect.fp:
            self.owe(case, after=effect.definition.recovery or 0)


def check_usable(kind: type[Case[Any]], effect: Effect) -> None:
    """Refuse an effect that rolls against a stat which this kind of case lacks."""
    for field in ("resist", "end_roll"):
        if text := getattr(effect, field):
            kind.stat_named(roll_of(text).stat, field=field)


def has_room(case: Case[Any], definition: Effect) -> bool:
    """Secret ones are counted apart, or a refusal would tell of them."""
    return sum(each.definition.secret == definition.secret for each in case.injuries.effects) < MOST_EFFECTS


def start(
    case: Case[Any],
    definition: Effect,
    *,
    report: bool = True,
    hold_dice: bool = False,
    from_afar: bool = False,
) -> ActiveEffect | None:
    """Gives None if the patient is proof against it. The case needs settling afterward.

    With `hold_dice`, a first cycle that would roll dice at once is left for that settling.
    """
    check_usable(type(case), definition)
    name, secret = definition.name, definition.secret
    if case.dead:
        raise RuleError(f"{name} can do nothing to {'what is destroyed' if case.inanimate else 'the dead'}.")
    if reason := case.immunity_to(definition):
        case.tell(f"was not affected by {name} ({reason})", secret=secret)
        return None
    effect = namesake(case, definition)
    if effect:
        _withdraw_queued(case, effect)
        effect.definition, effect.since, effect.cycles = definition, case.now, 0
        effect.felt &= not effect.ended
        effect.had_turn = effect.ended = False
    else:
        if not has_room(case, definition):
            raise RuleError(f"A sheet holds at most {MOST_EFFECTS} effects. End some first.")
        effect = ActiveEffect(case.next_number(secret=secret), definition, case.now)
        insort(case.injuries.effects, effect, key=lambda each: each.number)
    effect.from_afar = from_afar
    if change := case.world.change:
        # It goes back to the blow that carried it, if one did.
        cause = case.cause or Cause(change, case.now)
        effect.cause = Cause(cause.change, cause.at, wording_of(definition).cause, secret)
    if report:
        began = wording_of(definition).began + (", in secret" if secret else "")
        case.tell(began, sheet.course_of(definition, case.fatigue_unit), secret=secret)
    delay = definition.delay or 0
    if definition.lasts:
        Expires(effect.number).owe(case, after=delay + definition.lasts)
    if delay or (hold_dice and definition.rolls_dice and not definition.resist):
        Cycle(effect.number).owe(case, after=delay)
    else:
        Cycle(effect.number).fire(case)
    return effect


def end(case: Case[Any], effect: ActiveEffect, how: str | None = None) -> None:
    """`how` is reported in place of the effect's own words for its end. If it is empty, nothing is."""
    definition, affliction = effect.definition, effect.affliction
    if how != "":
        case.tell(how or wording_of(definition).ended, secret=definition.secret)
    if definition.secret and effect.felt and (definition.penalty or affliction):
        case.tell("was rid of something unknown")
    effect.ended, effect.fainted = True, False
    _withdraw_queued(case, effect)
    if affliction and (cost := affliction.symptoms.fatigue_after):
        # Never so many that it injures, which could kill with no halt.
        harm.drain(case, effect, min(harm.throw(case, cost, "FP lost"), max(case.fp_left, 0)))
    case.ruleset.combined.after_effect(case, effect)
    if not definition.recovery:
        effect.fp = 0
    elif effect.fp:
        Recovers(effect.number).owe(case, after=(definition.recovery_delay or 0) + definition.recovery)


def try_to_end(case: Case[Any], effect: ActiveEffect) -> None:
    name = effect.definition.name
    if not can_try_to_end(case, effect):
        raise RuleError(f"There is no roll to try against {name} now.")
    case.tell(f"tried to {wording_of(effect.definition).stop}", secret=effect.definition.secret)
    EndAttempt(effect.number).owe(case)


def can_try_to_end(case: Case[Any], effect: ActiveEffect) -> bool:
    trying = any(isinstance(due.event, EndAttempt) for due in queued_for(case, effect))
    return bool(effect.definition.end_roll) and not (effect.ended or trying or case.out_cold)


def next_harm(case: Case[Any]) -> list[tuple[int, Effect]]:
    """When each effect that does damage or takes FP next has a cycle."""
    coming = ((due.at, case.effect(due.event.effect).definition) for due in case.pending(Cycle))
    return [(at, each) for at, each in coming if each.damage or (each.fatigue and not each.stops_at_zero)]


def when_struck(case: Case[Any]) -> None:
    for effect in case.effects:
        if effect.affliction is Affliction.DAZE:
            end(case, effect, f"was jolted out of {effect.definition.name}")


def namesake(case: Case[Any], definition: Effect) -> ActiveEffect | None:
    """The one that it would replace. One that has ended counts, since it may still hold FP.

    A secret one never meets an open one.
    """
    if definition.stacks:
        return None
    name = common_name(definition.name).casefold()
    alike = (each for each in case.injuries.effects if each.definition.secret == definition.secret)
    return next((each for each in alike if common_name(each.definition.name).casefold() == name), None)


def _has_cycles_left(case: Case[Any], effect: ActiveEffect) -> bool:
    return any(isinstance(due.event, Cycle | Resist) for due in queued_for(case, effect))


def _withdraw_queued(case: Case[Any], effect: ActiveEffect) -> None:
    queued = queued_for(case, effect)
    case.injuries.dues = [due for due in case.injuries.dues if due not in queued]


def _end_if_spent(case: Case[Any], effect: ActiveEffect) -> None:
    definition = effect.definition
    more = _has_cycles_left(case, effect)
    if not (more or case.dead or effect.ended or (definition.lingers and (effect.felt or definition.lasts))):
        end(case, effect, None if definition.every else "")


def reconcile(case: Case[Any]) -> None:
    """FP that magic or the GM gives back are first the ordinary ones, and then those of the oldest effect."""
    state = case.injuries
    if not state.effects:
        return
    left = case.fp_lost
    for effect in sorted(state.effects, key=lambda each: each.since, reverse=True):
        effect.fp = min(effect.fp, left)
        left -= effect.fp
    state.effects = [each for each in state.effects if not case.dead and (not each.ended or each.fp)]


def _begin_turn(case: Case[Any]) -> None:
    for effect in case.effects:
        effect.had_turn |= effect.since == case.now


def _end_round(case: Case[Any]) -> None:
    """An effect that began after the patient's turn counts its seconds from their next."""
    for effect in case.effects:
        if effect.since == case.now and not effect.had_turn:
            effect.since, effect.had_turn = effect.since + 1, True
            for due in queued_for(case, effect):
                due.at += due.at > case.now


def _thaw(case: Case[Any], seconds: int) -> None:
    for effect in case.injuries.effects:
        effect.since += seconds


def _risks(case: Case[Any]) -> Iterator[Risk]:
    for effect in case.effects:
        definition = effect.definition
        if definition.hazard is Hazard.AIR:
            yield Risk(Urgency.MINUTES, "lack of air", definition.secret, effect.number)
        elif can_kill(case, effect):
            pace = max(definition.every or 0, effect.onset - case.now)
            yield Risk(
                Urgency.of_losses(pace), wording_of(definition).cause, definition.secret, effect.number
            )


def can_kill(case: Case[Any], effect: ActiveEffect) -> bool:
    """One that only tires counts from when a day of it could take more FP than they have."""
    definition = effect.definition
    if definition.hazard is Hazard.AIR or not definition.harms:
        return definition.harms
    if not _has_cycles_left(case, effect):
        return False
    if definition.damage:
        return True
    cycles = min(DAY, definition.lasts or DAY) // (definition.every or DAY)
    if definition.most_cycles:
        cycles = min(cycles, definition.most_cycles - effect.cycles)
    return max(cycles, 1) * amount_of(definition.fatigue).highest > case.fp_left


MECHANIC = Mechanic(
    events=(Cycle, Resist, Expires, EndAttempt, Recovers),
    reconcile=reconcile,
    penalties=sheet.penalties,
    begin_turn=_begin_turn,
    end_round=_end_round,
    thaw=_thaw,
    risks=_risks,
)
