"""Semi-consciousness, unconsciousness, waking and coma."""

from enum import IntEnum

from injuries.rules import Check, ConditionKind, Danger, Mechanic, Outcome, State, Timer, Turn
from injuries.rules.body import HEAD
from injuries.rules.duration import DAY, MINUTE, MONTH, spoken
from injuries.rules.gurps.character import HTRoll
from injuries.rules.injury_points import shock, states
from injuries.rules.injury_points.aid import slipping
from injuries.rules.injury_points.case import IPCase, Step
from injuries.rules.injury_points.conditions import COMA, SEMI_CONSCIOUS, STABLE, UNCONSCIOUS
from injuries.rules.injury_points.levels import Level
from injuries.rules.origins import origin_of


class Depth(IntEnum):
    DAILY = 0
    MONTHLY = 1
    PERMANENT = 2


class Fading(Step):
    """A semi-conscious patient's shock roll, for whichever injury makes it hardest."""

    needs = (SEMI_CONSCIOUS,)

    def danger(self, case: IPCase) -> Danger | None:
        if states.endangered(case):
            return Danger("is semi-conscious, and a bad roll could stop their heart", treatable=True)
        return None

    def check(self, case: IPCase) -> Check:
        causes = [shock.from_injury(case, wound) for wound in case.wounds]
        if not states.endangered(case):
            # A bruise has no part in a roll that can kill.
            causes += [shock.from_injury(case, bruise) for bruise in case.injuries.bruises]
        return shock.resist(case, min([*causes, shock.from_bloodloss(case)]))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("clung to consciousness")
        elif outcome.critical and states.endangered(case):
            states.stop_heart(case)
        else:
            states.go_unconscious(case)


class SemiConsciousness(Fading):
    label = "Stay conscious"

    def applies(self, case: IPCase) -> bool:
        state = case.condition(SEMI_CONSCIOUS)
        return state is not None and not case.has(STABLE) and (bool(state.stage) or slipping(case))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        case.afflict(SEMI_CONSCIOUS)
        if outcome.critical_success:
            states.stabilize(case)
            case.tell("stabilized without help")
        else:
            super().resolve(case, outcome)


class Overexertion(Fading):
    label = "Stay conscious after an effort"
    turn = Turn.START


class HeartRoll(Step, tag="cardiac_arrest"):
    """One on falling unconscious, and one more 1d6 minutes later unless treatment comes first."""

    label = "Avoid cardiac arrest"

    def applies(self, case: IPCase) -> bool:
        state = case.condition(UNCONSCIOUS)
        if state is None or case.dying or not states.endangered(case):
            return False
        return not state.stage or slipping(case)

    def danger(self, case: IPCase) -> Danger | None:
        if states.seesawing(case):
            return None
        return Danger("is unconscious, and must roll against cardiac arrest", treatable=True)

    def check(self, case: IPCase) -> Check:
        return case.ht_roll(case.traits.against_death)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        state = case.conditions(UNCONSCIOUS)[0]
        if outcome.failure:
            states.stop_heart(case)
        elif state.stage:
            states.stabilize(case)
            states.report(case, "stabilized without help")
        else:
            state.stage = case.roll("Minutes to the next roll against cardiac arrest")
            case.aside(f"kept a pulse, with one more roll to come in {spoken(state.stage * MINUTE)}")


def _sleeping_it_off(case: IPCase) -> bool:
    return case.has(STABLE) and case.has(SEMI_CONSCIOUS, UNCONSCIOUS) and not (case.has(COMA) or case.dying)


def _risks_coma(case: IPCase) -> bool:
    if not (case.life_at_stake and (state := case.condition(UNCONSCIOUS))):
        return False
    causes = set(origin_of(case, state).injuries or ())
    return not causes or not causes <= {bruise.number for bruise in case.injuries.bruises}


class Wakes(Timer[IPCase]):
    label = "Comes round"

    def applies(self, case: IPCase) -> bool:
        return _sleeping_it_off(case)

    def fire(self, case: IPCase) -> None:
        states.recover(case)
        case.tell("came round")


class Waking(Step):
    label = "Time to come round"

    def applies(self, case: IPCase) -> bool:
        return _sleeping_it_off(case) and not case.pending(Wakes)

    def check(self, case: IPCase) -> Check:
        return case.ht_roll()

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.critical_failure and _risks_coma(case):
            case.afflict(COMA)
            case.alarm("sank into a coma")
            return
        worst = max([case.blood_lost, *(wound.points for wound in case.wounds)])
        base = case.settings.time_to_wake(case.settings.level(worst))
        seconds = 0 if outcome.critical_success else max(base * (10 - outcome.margin) // 10, 0)
        seconds = case.nature.time_out(seconds)
        case.owe(Wakes(), after=seconds)
        if seconds:
            working = f"{spoken(base)} for the worst wound", f"{-10 * outcome.margin:+}% for the roll"
            case.aside(f"needed {spoken(seconds)} to come round", *working)


class Coma(HTRoll[IPCase]):
    label = "Wake from the coma"

    def applies(self, case: IPCase) -> bool:
        coma = case.condition(COMA)
        return coma is not None and coma.degree != Depth.PERMANENT and not case.dying

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        coma = case.conditions(COMA)[0]
        critical_sites = {case.kind(wound.location) for wound in case.wounds if wound.level == Level.CRITICAL}
        if outcome.success:
            states.recover(case)
            case.tell("woke from the coma")
        elif outcome.critical and critical_sites & HEAD:
            coma.degree = Depth.PERMANENT.value
            case.alarm("sank into a coma that only a miracle will end")
        elif outcome.critical and coma.degree == Depth.DAILY:
            coma.degree = Depth.MONTHLY.value
            case.tell("sank deeper into the coma, with only one roll a month to wake")
        else:
            case.aside("stayed in the coma")


def reconcile(case: IPCase) -> None:
    if state := case.condition(SEMI_CONSCIOUS):
        case.keep(SemiConsciousness(), after=0 if state.stage else MINUTE)
    if state := case.condition(UNCONSCIOUS):
        case.keep(HeartRoll(), after=state.stage * MINUTE)
        if not (case.life_at_stake or case.dying or case.dead or case.has(STABLE)):
            states.stabilize(case)
    else:
        case.track.relapses = 0
    if coma := case.condition(COMA):
        case.keep(Coma(), after=MONTH if coma.degree else DAY)
    if case.has(STABLE):
        case.keep(Waking())


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(SEMI_CONSCIOUS, "Can mumble, and perhaps crawl.", State.DOWN, name="Semi-conscious"),
        ConditionKind(UNCONSCIOUS, "Helpless.", State.DOWN, out_cold=True),
        ConditionKind(COMA, "An HT roll to come round.", State.DOWN, out_cold=True),
    ),
    events=(SemiConsciousness, Overexertion, HeartRoll, Wakes, Waking, Coma),
    reconcile=reconcile,
)
