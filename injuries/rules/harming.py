"""While harm is being done, the rules can ask what it comes from."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from injuries.rules.case import Case
from injuries.rules.sources import Source, covering


@contextmanager
def harming(case: Case[Any], source: Source) -> Iterator[None]:
    """Around one blow or one dose. Afterward, the mechanics hear of the wound that it added most to."""
    before = {wound.number: wound.points for wound in case.wounds}
    case.source = source
    try:
        yield
        added = [(wound.points - before.get(wound.number, 0), wound) for wound in case.wounds]
        points, wound = max(added, key=lambda each: each[0], default=(0, None))
        if points > 0 and not case.dead:
            case.ruleset.combined.after_harm(case, wound, points)
    finally:
        case.source = None


def proof_against(case: Case[Any], source: Source) -> str:
    """Why this can do no harm, or nothing if it can."""
    if case.dormant:
        return "nothing can harm what is left"
    name = covering(case.nature.immunity, source)
    return name and f"immune to {name}"
