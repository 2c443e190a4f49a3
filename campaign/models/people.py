from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models.accounts import User
from campaign.models.campaign import Campaign
from campaign.models.ids import Public, random_id

INVITE_LIFETIME = timedelta(days=7)


class Member(Public):
    class Role(models.TextChoices):
        GM = "gm", "GM"
        PLAYER = "player"

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="members")
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_at_a_table")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


def invite_code() -> str:
    return random_id(16)


def invite_expiry() -> datetime:
    return timezone.now() + INVITE_LIFETIME


class InviteQuerySet(models.QuerySet["Invite"]):
    def open(self) -> "InviteQuerySet":
        return self.filter(expires__gt=timezone.now(), campaign__archived=False)


class Invite(models.Model):
    """One link serves the whole table until it expires. Revoking it deletes it."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="invites")
    code = models.CharField(max_length=16, unique=True, default=invite_code)
    expires = models.DateTimeField(default=invite_expiry)

    objects = InviteQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])
