"""The summary of a session, a fight or some days."""

from campaign.history.recap.making import recap
from campaign.history.recap.shapes import Recap

__all__ = ["Recap", "recap"]
