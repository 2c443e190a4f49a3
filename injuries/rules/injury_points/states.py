"""Moving between shock, semi-consciousness, unconsciousness and cardiac arrest.

The first three exclude one another. Each state's own module keeps the rolls that it calls for.
"""

from injuries.rules.gurps.footing import STUNNED
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import (
    CARDIAC_ARREST,
    COMA,
    SEMI_CONSCIOUS,
    SHOCK,
    STABLE,
    UNCONSCIOUS,
)

GIDDY = 4
DEPTHS = (SHOCK, SEMI_CONSCIOUS, UNCONSCIOUS, COMA)


def unstable(case: IPCase) -> bool:
    return case.has(*DEPTHS) and not case.has(STABLE)


def endangered(case: IPCase) -> bool:
    """Whether the state that they are in can stop their heart."""
    return unstable(case) and case.life_at_stake


def standing(case: IPCase) -> dict[str, int]:
    return {each.kind: each.value for each in case.injuries.conditions if each.kind in (*DEPTHS, STABLE)}


def seesawing(case: IPCase) -> bool:
    """An unconscious bleeder steadies and slips with every point lost. Only the first time is news."""
    return case.track.relapses > 1


def report(case: IPCase, text: str) -> None:
    (case.aside if seesawing(case) else case.tell)(text)


def sink(case: IPCase, kind: str, stage: int = 0) -> None:
    """Enter a state in place of any milder one."""
    for milder in (STABLE, *DEPTHS[: DEPTHS.index(kind)]):
        case.cure(milder)
    if kind != SHOCK:
        case.cure(STUNNED)
    case.afflict(kind, stage=stage)


def go_into_shock(case: IPCase, *, unsettles: bool = True) -> None:
    if not case.has(*DEPTHS):
        sink(case, SHOCK)
        case.tell("went into shock")
    elif not (unsettles and destabilize(case)):
        case.aside("was no worse, being in shock already")


def turn_giddy(case: IPCase) -> None:
    if (shock := case.condition(SHOCK)) and not (shock.degree or case.dead):
        shock.degree = GIDDY
        case.tell("turned giddy and weak as the adrenaline wore off")


def go_semi_conscious(case: IPCase, *, unsettles: bool = True) -> None:
    if case.out or case.has(SEMI_CONSCIOUS):
        go_into_shock(case, unsettles=unsettles)
    else:
        sink(case, SEMI_CONSCIOUS, 1)
        case.alarm("became semi-conscious")


def go_unconscious(case: IPCase) -> None:
    if not case.out:
        sink(case, UNCONSCIOUS)
        case.alarm("fell unconscious")


def stop_heart(case: IPCase, why: str = "") -> None:
    if not case.killable:
        if not case.unshakable:
            go_unconscious(case)
    elif not case.has(CARDIAC_ARREST):
        sink(case, UNCONSCIOUS)
        case.afflict(CARDIAC_ARREST)
        case.alarm(f"went into cardiac arrest {why}".strip())


def stabilize(case: IPCase, *, treated: bool = False) -> None:
    case.afflict(STABLE, cause=int(treated))
    if treated:
        case.track.relapses = 0
    case.settle_wounds()


def hurt_again(case: IPCase) -> None:
    """A new wound or lost blood ends stability, except for somebody whose life was never at stake."""
    if case.life_at_stake:
        destabilize(case)


def destabilize(case: IPCase) -> bool:
    """Start the danger over, and say whether there was any stability to lose."""
    if case.dead or not case.cure(STABLE):
        return False
    if (shock := case.condition(SHOCK)) and shock.degree:
        shock.degree = GIDDY
    if unconscious := case.condition(UNCONSCIOUS):
        unconscious.stage = 0
        case.track.relapses += 1
    report(case, "was no longer stable")
    return True


def recover(case: IPCase) -> None:
    for kind in (STABLE, *DEPTHS):
        case.cure(kind)
