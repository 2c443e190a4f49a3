"""Penalties from injuries and from shock. Among injuries only the worst counts, for the body or a limb."""

from collections.abc import Iterator
from typing import NamedTuple

from injuries.rules import Penalty
from injuries.rules.body import HEAD
from injuries.rules.gurps.footing import STUN_PENALTY, STUNNED, pace
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.conditions import AMPUTATED, CRIPPLED, SEMI_CONSCIOUS, SHOCK
from injuries.rules.injury_points.levels import BODY_PENALTIES, LIMB_PENALTIES, Level

ADRENALINE = 2
SEMI_CONSCIOUSNESS = 6


class Hurt(NamedTuple):
    penalty: int
    mental: bool
    """Whether it also touches mental attributes and skills."""
    source: Injury | str
    """The injury, or the words for bloodloss or fatigue."""


def penalties(case: IPCase) -> list[Penalty]:
    if case.dead:
        return []
    return [*_of_body(case), *_of_state(case), *_of_limbs(case)]


def to_tasks(case: IPCase, *, mental: bool) -> int:
    """All that injuries, shock and effects take off a physical or a mental task."""
    worst = max((hurt.penalty for hurt in _hurts(case) if hurt.mental or not mental), default=0)
    worst -= case.hindrance
    if case.has(SEMI_CONSCIOUS):
        return -worst - SEMI_CONSCIOUSNESS
    if shock := case.condition(SHOCK):
        return -worst - (shock.degree or (ADRENALINE if mental else 0))
    return -worst


def current_move(case: IPCase) -> int | None:
    """The semi-conscious need a roll to move at all."""
    worst = max((hurt.penalty for hurt in _hurts(case)), default=0)
    return None if case.has(SEMI_CONSCIOUS) else pace(case, max(case.stats.move - worst, 0))


def exhausted(case: IPCase) -> bool:
    fatigue = case.injuries.fatigue
    return fatigue is not None and fatigue.level == Level.CRITICAL


def _hurts(case: IPCase) -> Iterator[Hurt]:
    for injury in _injuries(case):
        critical = injury.level == Level.CRITICAL
        if critical or not case.on_limb(injury):
            mental = critical or case.kind(injury.location) in HEAD
            yield Hurt(case.halve_pain(BODY_PENALTIES[injury.level]), mental, injury)
    if blood := case.injuries.bloodloss:
        penalty = case.halve_pain(BODY_PENALTIES[blood.level])
        yield Hurt(penalty, blood.level == Level.CRITICAL, f"{blood.level.capitalize()} bloodloss")
    if fatigue := case.injuries.fatigue:
        yield Hurt(BODY_PENALTIES[fatigue.level], exhausted(case), f"{fatigue.level.capitalize()} fatigue")


def _of_body(case: IPCase) -> Iterator[Penalty]:
    hurts = [(each.penalty, each.mental, _cause(case, each.source)) for each in _hurts(case) if each.penalty]
    if not hurts:
        return
    penalty, mental, cause = max(hurts)
    if mental:
        yield Penalty(-penalty, "to Move, all skills and active attribute rolls", cause)
        return
    yield Penalty(-penalty, "to Move, DX and physical skills", cause)
    if of_the_head := [(penalty, cause) for penalty, mental, cause in hurts if mental]:
        penalty, cause = max(of_the_head)
        yield Penalty(-penalty, "to mental attributes and skills", cause, general=False)


def _of_state(case: IPCase) -> Iterator[Penalty]:
    if case.has(SEMI_CONSCIOUS):
        yield Penalty(-SEMI_CONSCIOUSNESS, "to anything they try", "Semi-conscious")
    elif (shock := case.condition(SHOCK)) and shock.degree:
        yield Penalty(-shock.degree, "to everything but HT", "Shock")
    elif shock:
        yield Penalty(-ADRENALINE, "to mental tasks and new shock rolls", "Shock", general=False)
    if case.has(STUNNED):
        yield STUN_PENALTY
    if exhausted(case):
        yield Penalty(None, "Every action takes drugs or a Physical Will roll", "Critical fatigue")


def _of_limbs(case: IPCase) -> Iterator[Penalty]:
    """A joint counts with its limb. A hand or foot counts by itself."""
    limbs: dict[str, Penalty] = {}
    on_limbs = (injury for injury in _injuries(case) if case.on_limb(injury))
    for injury in sorted(on_limbs, key=lambda injury: injury.points):
        limb = case.body.whole(case.body[injury.location])
        if penalty := case.halve_pain(LIMB_PENALTIES[injury.level]):
            limbs[limb.key] = Penalty(-penalty, f"to use the {limb}", _cause(case, injury), general=False)
    for condition in (*case.conditions(CRIPPLED), *case.conditions(AMPUTATED)):
        part = case.body[condition.location]
        limb = case.body.whole(part)
        cause = f"{condition.kind.capitalize()} {part}"
        limbs[limb.key] = Penalty(None, f"Cannot use the {limb}", cause, general=False)
    yield from limbs.values()


def _injuries(case: IPCase) -> list[Injury]:
    return [*case.wounds, *case.injuries.bruises]


def _cause(case: IPCase, source: Injury | str) -> str:
    return source if isinstance(source, str) else case.named(source).partition(" ")[2]
