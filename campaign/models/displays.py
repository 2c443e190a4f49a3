from django.db import models
from django.urls import reverse

from campaign.models.campaign import Campaign
from campaign.models.ids import Public, random_id


def display_secret() -> str:
    return random_id(24)


class Display(Public):
    """A read-only link for a shared screen, which needs no sign-in. Revoking it deletes it."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="displays")
    secret = models.CharField(max_length=24, unique=True, default=display_secret)

    def __str__(self) -> str:
        return f"Shared screen of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("screen", args=[self.secret])
