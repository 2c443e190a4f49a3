"""What follows from a blow. Each kind of roll is owed once, for the worst that the blow did."""

from collections.abc import Sequence

from injuries.rules import Kind
from injuries.rules.gurps import trauma
from injuries.rules.semi_cumulative import knockdown, limbs, mortal
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.harm import Harm
from injuries.rules.semi_cumulative.pain import Impairment
from injuries.rules.semi_cumulative.parts import HEAD_AND_NECK
from injuries.rules.semi_cumulative.severity import Severity

TENDER = HEAD_AND_NECK | {Kind.VITALS}


def suffer(case: SemiCase, harms: Sequence[Harm], *, worst_before: int) -> None:
    """`worst_before` is the severity of the worst wound from before this blow, or 0."""
    for harm in harms:
        if harm.wound:
            limbs.maim(case, case.wound(harm.wound))
        mortal.kill_outright(case, harm)
    if case.dead or case.nature.supernatural_durability:
        return
    worst = max(harms, key=lambda harm: harm.severity)
    mortal.hurt_organs(case, worst)
    if worst.severity >= Severity.MASSIVE:
        case.owe(mortal.Breaking(wound=worst.wound, gawdawful=worst.severity >= Severity.GAWDAWFUL))
    if not case.feels_pain:
        return
    if worst.severity > worst_before:
        trauma.shock(case, min(worst.severity.value, trauma.WORST_SHOCK))
    _stagger(case, harms)
    if worst.wound and worst.severity >= Severity.MODERATE:
        case.owe(Impairment(worst.wound))


def stagger_modifier(case: SemiCase, harm: Harm) -> int | None:
    tender = case.kind_of(case.body[harm.location]) in TENDER
    return knockdown.modifier_for(harm.severity, head_or_vitals=tender)


def _stagger(case: SemiCase, harms: Sequence[Harm]) -> None:
    modifiers = {}
    for harm in harms:
        if (modifier := stagger_modifier(case, harm)) is not None:
            modifiers[harm] = modifier
    if modifiers:
        harm = min(modifiers, key=lambda harm: (modifiers[harm], -harm.severity))
        case.owe(knockdown.Knockdown(wound=harm.wound, modifier=modifiers[harm]))
        case.owe(knockdown.Stun(wound=harm.wound, modifier=modifiers[harm]))
