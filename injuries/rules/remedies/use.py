"""Using a remedy. The work waits in the patient's queue, and the healer pays once the result is known."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from injuries.rules import energy
from injuries.rules.aiming import aim
from injuries.rules.armor import DR
from injuries.rules.case import Case, Charge
from injuries.rules.checks import Check, Modifier, Outcome, RollUnder
from injuries.rules.damage import MOST_DAMAGE, Amount, Damage, DamageType
from injuries.rules.dice import HighestDice
from injuries.rules.duration import DAY, spoken
from injuries.rules.effect import amount_of
from injuries.rules.errors import RuleError
from injuries.rules.events import Danger, Event, Roll, Timer
from injuries.rules.hit import MOST_WOUNDS, Hit, strike
from injuries.rules.mechanics import Mechanic
from injuries.rules.overview import is_bleeding, state_of
from injuries.rules.remedy import MOST_ENERGY, OnSelf, Remedy, RemedyKind
from injuries.rules.summary import State
from injuries.rules.typed import comparable

LOWEST_SKILL = 3
USUAL_ENERGY = 4
UNCONSCIOUS_PATIENT = -2
FAILED_SPELL_COST = 1
BACKFIRE = Hit(damage=Damage(Amount(dice=1), DamageType.CRUSHING), location=None, dr=DR())


class Use(Struct, frozen=True, omit_defaults=True):
    """One use of a remedy by one healer."""

    remedy: Remedy
    energy: Annotated[int, Meta(ge=1, le=MOST_ENERGY)] = 1
    """What its HP and FP are multiplied by."""
    healer: int | None = None
    own: bool = False
    """The healer is the patient."""
    secret: bool = False
    """The patient's sheet must show neither the remedy's name nor its dice."""
    modifier: int = 0
    hindrance: int = 0

    @property
    def name(self) -> str:
        return "A remedy" if self.secret else self.remedy.name

    @property
    def name_in_a_sentence(self) -> str:
        return "a remedy" if self.secret else self.remedy.name


class RemedyTried(Timer[Case[Any]]):
    """Counts against the same healer's next use of a remedy on this patient, until it falls due."""

    listed = False

    remedy: str
    healer: int | None = None

    def fire(self, case: Case[Any]) -> None:
        """Leaving the queue is all that it does."""


class RemedyWork(Event[Case[Any]]):
    label = "Remedy"
    order = 10
    by_healer = True

    use: Use

    def caption(self, case: Case[Any]) -> str:
        return self.use.name


class RemedyDose(RemedyWork, Timer[Case[Any]]):
    """A remedy that needs no roll."""

    def fire(self, case: Case[Any]) -> None:
        _finish(case, self.use, Outcome())


class RemedyRoll(RemedyWork, Roll[Case[Any]]):
    uses_skill = True

    def check(self, case: Case[Any]) -> Check:
        use, remedy = self.use, self.use.remedy
        missing = case.ruleset.hp_missing(case) if use.own and remedy.on_self is OnSelf.PENALTY else 0
        unconscious = remedy.nature is RemedyKind.POWER and case.out_cold
        return RollUnder(
            remedy.name,
            remedy.skill or 0,
            Modifier(-remedy.repeat_penalty * len(_tries(case, use)), "earlier uses on them in 24 hours"),
            Modifier(-missing, "the healer's own missing HP"),
            Modifier(UNCONSCIOUS_PATIENT if unconscious else 0, "an unconscious patient"),
            Modifier(use.hindrance, "the healer's own state"),
            Modifier(use.modifier, "the circumstances"),
        )

    def danger(self, case: Case[Any]) -> Danger | None:
        if self.use.remedy.nature is not RemedyKind.POWER:
            return None
        trial = case.copy(HighestDice())
        _backfire(trial)
        return Danger("may not survive healing that goes wrong", fatal=True) if trial.dead else None

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        _finish(case, self.use, outcome)


def would_help(remedy: Remedy, case: Case[Any]) -> bool:
    """Whether the patient has anything that it treats."""
    heal = case.ruleset.action_kinds.get("heal")
    tired = case.fp_spent_on_magic + case.injuries.reserve_spent if remedy.magic_only else case.fp_lost
    return not case.dead and bool(
        ((remedy.heal or remedy.heals_all) and heal and heal.offered(case))
        or (remedy.fatigue and tired)
        or (remedy.stops_bleeding and is_bleeding(case))
        or (remedy.stabilizes and state_of(case) >= State.WOUNDED)
    )


def usual_energy(remedy: Remedy, healer: Case[Any]) -> int:
    """What is put in when the healer does not say: up to 4, as far as they can pay."""
    affordable = energy.available(healer, reserve=remedy.reserve) + remedy.energy_saved
    return max(min(remedy.most_energy or 1, USUAL_ENERGY, affordable), 1)


def begin_use(case: Case[Any], healer: Case[Any], use: Use, *, overdraw: bool) -> None:
    """Take the dose, and queue the work. A refusal changes nothing."""
    remedy = use.remedy
    work = RemedyRoll(use) if remedy.skill else RemedyDose(use)
    _check_healer(healer, use, overdraw=overdraw)
    _check_patient(case, work)
    if remedy.doses is not None:
        left = replace(remedy, doses=remedy.doses - 1)
        kept = tuple(left if each == remedy else each for each in healer.profile.remedies)
        healer.profile = replace(healer.profile, remedies=kept)
    details = [
        f"{use.energy} energy" if remedy.most_energy else "",
        "" if remedy.doses is None else f"{remedy.doses - 1} left",
        f"takes {spoken(remedy.seconds)}" if remedy.seconds else "",
    ]
    detail = f" ({', '.join(filter(None, details))})" if any(details) else ""
    verb = "cast" if remedy.nature is RemedyKind.SPELL else "used"
    healer.tell(f"{verb} {remedy.name}{' on themselves' if use.own else ''}{detail}")
    if not use.own:
        case.tell(f"was {'being ' if remedy.skill or remedy.seconds else ''}given {use.name_in_a_sentence}")
    with case.tended_by(use.healer, secret=use.secret):
        case.owe(work, after=remedy.seconds)


def _check_healer(healer: Case[Any], use: Use, *, overdraw: bool) -> None:
    remedy = use.remedy
    if not healer.can_treat:
        raise RuleError("This healer is in no state to treat anyone.")
    if remedy.doses == 0:
        raise RuleError(f"No doses of {remedy.name} are left.", field="remedy")
    if use.own and remedy.on_self is OnSelf.NEVER:
        raise RuleError(f"{remedy.name} works only on others.", field="character")
    if use.energy > (remedy.most_energy or 1):
        limit = f"at most {remedy.most_energy}" if remedy.most_energy else "no choice of"
        raise RuleError(f"{remedy.name} takes {limit} energy.", field="energy")
    cost, left = remedy.cost_of(use.energy), energy.available(healer, reserve=remedy.reserve)
    utmost = energy.available(healer, reserve=remedy.reserve, overdraw=True)
    if cost > (utmost if overdraw else left):
        advice = " To go ahead, choose to go below 0 FP." if cost <= utmost else ""
        raise RuleError(f"That costs {cost} energy, and the healer has {left}.{advice}", field="energy")


def _check_patient(case: Case[Any], work: RemedyWork) -> None:
    use, remedy = work.use, work.use.remedy
    if case.dead:
        raise RuleError("No remedy helps the dead.", field="character")
    if case.dormant:
        raise RuleError("There is nothing to treat until the body comes back.", field="character")
    if any(due.event.use.healer == use.healer for due in case.pending(RemedyWork)):
        raise RuleError("This healer's last remedy for them is still under way. Finish or stop it first.")
    if remedy.once_daily and (tries := _tries(case, use)):
        wait = spoken(max(max(tries) - case.now, 1))
        raise RuleError(f"{remedy.name} can be tried on them again in {wait}.", field="character")
    if isinstance(work, RemedyRoll) and (target := work.check(case).target or 0) < LOWEST_SKILL:
        raise RuleError(f"The roll would be against {target}, and nothing below {LOWEST_SKILL} can be tried.")


def _tries(case: Case[Any], use: Use) -> list[int]:
    """When each of this healer's recent uses of the remedy on this patient stops counting."""
    return [due.at for due in case.pending(RemedyTried) if due.event == _mark(use)]


def _mark(use: Use) -> RemedyTried:
    return RemedyTried(comparable(use.remedy.name), use.healer)


def _finish(case: Case[Any], use: Use, outcome: Outcome) -> None:
    remedy, power = use.remedy, use.remedy.nature is RemedyKind.POWER
    # The rolls that follow are the patient's own, whoever the healer is.
    with case.tended_by(None, secret=False):
        counted = remedy.once_daily or (remedy.skill and remedy.repeat_penalty)
        if counted and (outcome.success or not power):
            case.owe(_mark(use), after=DAY)
        if outcome.success:
            _take_effect(case, use)
        elif outcome.critical and power:
            case.tell(f"was harmed by {use.name_in_a_sentence}, which went wrong")
            _backfire(case)
        else:
            mishap = ", which went wrong as the GM sees fit" if outcome.critical else ""
            case.tell(f"got no help from {use.name_in_a_sentence}{mishap}")
        if (cost := _cost(case, use, outcome)) and use.own:
            energy.spend(case, cost, reserve=remedy.reserve)
        elif cost:
            case.charges.append(Charge(use.healer, cost, remedy.reserve))


def _cost(case: Case[Any], use: Use, outcome: Outcome) -> int:
    cost = use.remedy.cost_of(use.energy)
    match use.remedy.nature:
        case RemedyKind.SPELL if outcome.critical_success:
            return 0
        case RemedyKind.SPELL if outcome.failure and not outcome.critical:
            return min(cost, FAILED_SPELL_COST)
        case RemedyKind.POWER if outcome.failure:
            return _throw(case, use, Amount(dice=1), "FP that the failure costs the healer")
    return cost


def _take_effect(case: Case[Any], use: Use) -> None:
    remedy, ruleset, before = use.remedy, case.ruleset, len(case.log.facts)
    if remedy.stops_bleeding and is_bleeding(case):
        ruleset.stop_bleeding(case)
    if remedy.heals_all:
        ruleset.heal_all(case)
    elif remedy.heal:
        ruleset.heal(case, _restored(case, use, remedy.heal, "HP healed"))
    if remedy.stabilizes:
        ruleset.stabilize(case)
    if remedy.fatigue:
        points = _restored(case, use, remedy.fatigue, "FP restored")
        regained = case.regain_fp(points, spent_on_magic=remedy.magic_only)
        if remedy.magic_only:
            energy.refill(case, points - regained)
    if len(case.log.facts) == before:
        case.tell(f"was no better for {use.name_in_a_sentence}")


def _restored(case: Case[Any], use: Use, text: str, label: str) -> int:
    """Each point of energy has its own dice."""
    each = amount_of(text)
    whole = replace(each, dice=each.dice * use.energy, adds=each.adds * use.energy)
    return min(max(_throw(case, use, whole, label), 1), MOST_DAMAGE)


def _throw(case: Case[Any], use: Use, amount: Amount, label: str) -> int:
    with case.dice_in_secret(use.secret):
        return amount.total(case.roll(label, amount.dice, amount.sides) if amount.dice else 0)


def _backfire(case: Case[Any]) -> None:
    if len(case.wounds) < MOST_WOUNDS:
        strike(case, aim(case, BACKFIRE))


MECHANIC = Mechanic(events=(RemedyTried, RemedyDose, RemedyRoll))
