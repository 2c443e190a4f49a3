"""Getting hit points back, whatever brings them."""

from injuries.rules.hit_points import dying
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import BLEEDING, INCAPACITATED, STILL


def heal(
    case: HitPointCase,
    points: int,
    how: str,
    *,
    first: int | None = None,
    tally: bool = False,
    magic: bool = False,
) -> int:
    """Restore HP and report it. `how` reads after "regained 2 HP". Gives the HP restored.

    Only `magic` can end a mortal wound or a coma.
    """
    points = min(points, case.hp_lost)
    text = f"regained {{}} HP {how}".rstrip()
    if tally:
        case.tally(text, points)
    else:
        case.tell(text.format(points or "no more"), wound=first)
    if points:
        _restore(case, points, first)
        case.track.eased += points
        if magic and not case.depth:
            dying.save(case, "was out of danger")
        improve(case)
    return points


def _restore(case: HitPointCase, left: int, first: int | None) -> None:
    """Heal the wound numbered `first`, then the oldest ones, then lost blood."""
    for wound in sorted(case.wounds, key=lambda wound: wound.number != first):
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
