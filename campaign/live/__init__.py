"""Wakes a campaign's open pages when it changes.

A write calls `notify`. In every process, one thread hears of it (`signals`), looks at who may still watch,
and wakes their pages (`hub`). The event carries no content: each page fetches what its viewer may see.
"""

from campaign.live.signals import notify

__all__ = ["notify"]
