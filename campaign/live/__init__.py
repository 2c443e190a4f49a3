"""Wakes a campaign's open pages when it changes."""

from campaign.live.wake import notify

__all__ = ["notify"]
