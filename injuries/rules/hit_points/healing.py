"""Getting hit points back, whatever brings them, and the changes to HP that need no roll."""

from typing import Annotated

from injuries.rules import Action, Mechanic, Who, Wound, about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.fields import WoundNumber, hp_healed
from injuries.rules.hit_points import dying, loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import BLEEDING, INCAPACITATED, STILL
from injuries.rules.hit_points.declarations import Detail

HitPoints = Annotated[int, about("HP", low=1, high=MOST_DAMAGE)]


class Healing(Action[HitPointCase]):
    heals_freely = True

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return not case.dead and case.hp_lost > 0


class Heal(Healing):
    help = "Magic, a potion or technology. Like all healing, it is multiplied for 20 HP or more."
    who = Who.ANYONE

    points: Annotated[int, hp_healed("HP", high=MOST_DAMAGE)] = 1
    wound: WoundNumber | None = None

    def perform(self, case: HitPointCase) -> None:
        heal(case, self.points * case.scale, "from healing", first=self.wound, magic=True)


class RegainHp(Healing):
    label = "Regain HP"
    help = "Exactly this many, with no multiplier."

    points: HitPoints = 1

    def perform(self, case: HitPointCase) -> None:
        heal(case, self.points, "", magic=True)


class LoseHp(Action[HitPointCase]):
    label = "Lose HP"
    help = "For hunger, disease or the cost of a spell: no armor, shock or knockdown."

    points: HitPoints = 1

    def perform(self, case: HitPointCase) -> None:
        loss.lose(case, self.points, "other causes")


def heal(
    case: HitPointCase,
    points: int,
    how: str,
    *,
    first: int | None = None,
    tally: bool = False,
    magic: bool = False,
    resting: bool = False,
    regenerating: bool = False,
) -> int:
    """Restore HP and report it. `how` reads after "regained 2 HP". Gives the HP restored.

    Only `magic` can end a mortal wound or a coma.
    """
    if regenerating:
        wounds, most = list(filter(case.regenerates, case.wounds)), case.hp_regenerable
    else:
        wounds = [each for each in case.wounds if not (resting and case.is_held(each))]
        most = case.hp_mendable if resting else case.hp_lost
    points = min(points, most)
    text = f"regained {{}} HP {how}".rstrip()
    if tally:
        case.tally(text, points)
    else:
        case.tell(text.format(points or "no more"), wound=first)
    if points:
        _restore(case, points, first, wounds)
        case.track.eased += points
        if magic and not case.depth:
            dying.save(case, "was out of danger")
        improve(case)
    return points


def _restore(case: HitPointCase, left: int, first: int | None, wounds: list[Wound[Detail]]) -> None:
    """Heal the wound numbered `first`, then the oldest ones, then lost blood."""
    for wound in sorted(wounds, key=lambda wound: wound.number != first):
        if not left:
            break
        healed = min(left, wound.points)
        left -= healed
        wound.points -= healed
        wound.level = case.level_for(wound.points)
        if not wound.points:
            case.aside(f"was healed of the wound{case.where(wound.location)}", wound=wound.number)
            case.remove(wound)
    case.set_blood_lost(case.blood_lost - left)


def improve(case: HitPointCase) -> None:
    """End the states that the HP just restored have put behind them."""
    if case.dead:
        return
    if case.hp_left > 0:
        case.cure(STILL)
        if case.cure(INCAPACITATED):
            case.tell("was able to act again")
    if not case.hp_lost:
        case.cure(BLEEDING)
        case.tell("was back at full HP")


MECHANIC = Mechanic(actions=(Heal, LoseHp, RegainHp))
