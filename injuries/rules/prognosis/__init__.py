"""How a patient will fare, from playing many futures by the real rules. See docs/prognosis.md."""

from injuries.rules.prognosis.forecast import prognose
from injuries.rules.prognosis.results import Option, Prognosis, Span

__all__ = ["Option", "Prognosis", "Span", "prognose"]
