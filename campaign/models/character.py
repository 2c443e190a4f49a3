import re
from decimal import Decimal
from typing import Any

import msgspec
from django.db import models

from campaign.models.accounts import User
from campaign.models.campaign import Campaign
from campaign.models.ids import Public
from campaign.models.snapshots import Card
from injuries.models import Patient


class Status(models.TextChoices):
    ACTIVE = "active"
    ARCHIVED = "archived"
    TEMPLATE = "template"
    # Its creation was undone. It stays for the history, and for a redo.
    REMOVED = "removed"


class CharacterQuerySet(models.QuerySet["Character"]):
    def active(self) -> "CharacterQuerySet":
        return self.filter(status=Status.ACTIVE)

    def party(self) -> "CharacterQuerySet":
        """The player characters in play."""
        return self.active().filter(npc=False)

    def with_owners(self) -> "CharacterQuerySet":
        """In order of creation."""
        return self.select_related("owner").order_by("number")


class Character(Public):
    campaign = models.ForeignKey(
        Campaign, on_delete=models.CASCADE, related_name="characters", db_index=False
    )
    number = models.PositiveIntegerField(help_text="Its name in snapshots. Never shown: it would count NPCs.")
    patient = models.OneToOneField(Patient, on_delete=models.CASCADE)
    owner = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="characters")

    name = models.CharField(max_length=100)
    npc = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    frozen_at = models.PositiveBigIntegerField(null=True, help_text="The game time when it was archived.")
    basic_speed = models.DecimalField(max_digits=6, decimal_places=2, default=Decimal("5.00"))
    attacks = models.JSONField(default=list)
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    portrait = models.CharField(max_length=64, blank=True, help_text="The digest of a Portrait.")
    encounter = models.PositiveBigIntegerField(null=True, help_text="The one that put it into play.")

    revision = models.PositiveIntegerField(default=0, help_text="Counts edits, but not hits.")

    objects = CharacterQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="character_number_is_unique"),
            models.CheckConstraint(
                condition=models.Q(hidden=False) | models.Q(owner=None), name="hidden_have_no_owner"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def owner_name(self) -> str:
        return self.owner.username if self.owner else ""

    @property
    def base_name(self) -> str:
        """`Orc` for `Orc 3`, with room left for a number."""
        return re.sub(r" [0-9]{1,6}$", "", self.name)[:90]

    @property
    def on_players_side(self) -> bool:
        """Whether it is a player character, or an NPC that a player runs."""
        return not self.npc or self.owner_id is not None

    def id_of(self, number: int) -> str:
        """The public id of one of its wounds, bruises, conditions or rolls."""
        return f"{self.public_id}-{number}"

    def card(self) -> dict[str, Any]:
        card: dict[str, Any] = msgspec.to_builtins(
            {name: getattr(self, name) for name in Card.__struct_fields__}
        )
        return card

    def restore(self, card: dict[str, Any]) -> None:
        """Set every field from a card but the owner, who may have left the campaign since."""
        for name, value in card.items():
            if name != "owner_name":
                setattr(self, name, Decimal(value) if name == "basic_speed" else value)


class Portrait(models.Model):
    """An image. It is a row so that backups and every host have it, and is kept by digest for undo."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="portraits", db_index=False)
    digest = models.CharField(max_length=64)
    image = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "digest"], name="portrait_is_kept_once")]

    def __str__(self) -> str:
        return self.digest
