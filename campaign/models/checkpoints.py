from django.db import models

from campaign.models.character import Character


class Checkpoint(models.Model):
    """A character's history added up so far. It only saves time: any may be deleted, and none is exported."""

    character = models.OneToOneField(Character, on_delete=models.CASCADE, primary_key=True, related_name="+")
    through = models.PositiveBigIntegerField(help_text="The number of the last entry that it covers.")
    version = models.PositiveBigIntegerField(help_text="The campaign's, when it was made.")
    career = models.JSONField()

    def __str__(self) -> str:
        return f"{self.character} through entry {self.through}"
