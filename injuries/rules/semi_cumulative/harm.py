"""What a blow has done to one part of the body, and the rolls that it calls for."""

from typing import NamedTuple

from injuries.rules import Roll
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.severity import Severity


class Harm(NamedTuple):
    severity: Severity
    location: str | None
    wound: int | None = None
    """None for a blow that is felt but not recorded."""
    combined: bool = False


class BlowRoll(Roll[SemiCase], kw_only=True):
    """A roll that is still owed if its wound becomes part of a worse one first."""

    wound: int | None = None
