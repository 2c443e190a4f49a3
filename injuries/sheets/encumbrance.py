"""What a load does to Move and Dodge."""

from decimal import Decimal

from injuries.sheets.draft import Draft

LEVELS = ("No", "Light", "Medium", "Heavy", "Extra-heavy")
# The most that is carried at each level but the last, in Basic Lifts.
LIMITS = (1, 2, 3, 6)


def level_for(carried: Decimal | None, basic_lift: Decimal | None) -> int:
    if not carried or not basic_lift:
        return 0
    return sum(carried > limit * basic_lift for limit in LIMITS)


def weigh_down(draft: Draft) -> None:
    """Each level takes a fifth off Move and 1 off Dodge, but never the last point."""
    level, stats = min(max(draft.encumbrance, 0), len(LIMITS)), draft.stats
    if not level:
        return
    if move := stats.get("move"):
        stats["move"] = max(move * (len(LEVELS) - level) // len(LEVELS), 1)
    if dodge := stats.get("dodge"):
        stats["dodge"] = max(dodge - level, 1)
    draft.notes.read.append(f"{LEVELS[level]} encumbrance, which Move and Dodge allow for.")
