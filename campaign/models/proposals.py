from django.db import models
from django.db.models import Q

from campaign.models.campaign import Campaign
from campaign.models.character import Character, Status
from campaign.models.ids import Public


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def waiting(self) -> "ProposalQuerySet":
        return self.filter(status=Proposal.Status.WAITING)

    def lapsed(self) -> "ProposalQuerySet":
        """Those that could no longer be made."""
        in_play = Q(attacker__status=Status.ACTIVE, target__status=Status.ACTIVE)
        return self.exclude(in_play, target__npc=True, target__hidden=False, campaign__players_propose=True)


class Proposal(Public):
    """A hit that a player asks the GM to apply. Only the latest are kept: the history has the hits."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="proposals")
    attacker = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    hit = models.JSONField(help_text="The hit's input. It may carry a secret effect.")
    clock = models.PositiveBigIntegerField(help_text="The game time when it was made.")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    entry_number = models.PositiveBigIntegerField(null=True, help_text="Of the hit that came of it.")

    objects = ProposalQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.attacker} hits {self.target}"
