"""What a patient's wounds, pain and fatigue cost them at the table."""

from injuries.rules import Kind, Penalty
from injuries.rules.arithmetic import divide_up
from injuries.rules.gurps import footing, trauma
from injuries.rules.gurps.trauma import Pain
from injuries.rules.semi_cumulative import pain, poison
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.parts import Part
from injuries.rules.semi_cumulative.severity import Severity, severity_of


def penalties(case: SemiCase) -> list[Penalty]:
    if case.dead:
        return []
    hurt, gawdawful = pain.worst_pain(case), _gawdawful_blows(case)
    sore = pain.sore_limbs(case)
    found = [
        *trauma.penalties(case),
        *trauma.pain_penalty(hurt, case.traits, "wounds"),
        *_slowed(case, hurt, sore, gawdawful=bool(gawdawful)),
    ]
    if gawdawful:
        effect = "to skill for anyone who uses it" if case.inanimate else "to DX"
        found.append(Penalty(-gawdawful, effect, "Gawdawful wound" if gawdawful == 1 else "Gawdawful wounds"))
    if hurt is Pain.TERRIBLE:
        found.append(Penalty(None, "HT roll before any physical action", "Terrible pain"))
    if case.fp_left <= 0 and not case.inanimate:
        found.append(Penalty(None, "HT roll to do anything but talk or rest", f"{case.fp_left} FP"))
    for part in pain.usable(case, sore):
        found.append(Penalty(None, f"Will roll to use the {part}", "Pain", general=False))
    found += [Penalty(None, each.note, "Symptoms") for each in poison.showing(case)]
    return found


def _gawdawful_blows(case: SemiCase) -> int:
    """The further wounds of a finer-grained blow add up, cripple and bleed, and do nothing else."""
    wounds = [wound for wound in case.wounds if severity_of(wound) >= Severity.GAWDAWFUL]
    return len({wound.detail.comes_with or wound.number for wound in wounds})


def current_move(case: SemiCase) -> int | None:
    slowed = _slowed(
        case, pain.worst_pain(case), pain.sore_limbs(case), gawdawful=bool(_gawdawful_blows(case))
    )
    return footing.pace(case, divide_up(case.stats.move, 2 if slowed else 1))


def current_dodge(case: SemiCase) -> int:
    halved = _why_halved(case, pain.worst_pain(case), gawdawful=bool(_gawdawful_blows(case)))
    return footing.defense(case, divide_up(case.stats.dodge, 2 if halved else 1))


def _why_halved(case: SemiCase, hurt: Pain, *, gawdawful: bool) -> str:
    """Move and Dodge are halved once, however many causes there are."""
    causes = {
        f"{hurt.name.lower()} pain": hurt >= Pain.SEVERE,
        "Gawdawful wound": gawdawful,
        "under a third of FP": 3 * case.fp_left < case.stats.fp,
    }
    return ", ".join(name for name, holds in causes.items() if holds)


def _slowed(case: SemiCase, hurt: Pain, sore: list[Part], *, gawdawful: bool) -> list[Penalty]:
    move, dodge = divide_up(case.stats.move, 2), divide_up(case.stats.dodge, 2)
    if cause := _why_halved(case, hurt, gawdawful=gawdawful):
        effect = f"Move and Dodge halved, to {move} and {dodge}"
        return [Penalty(None, effect, cause[0].upper() + cause[1:])]
    if any(part.kind is Kind.LEG for part in sore):
        return [Penalty(None, f"Move halved, to {move}", "Pain with a wounded leg")]
    return []
