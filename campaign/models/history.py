"""History is written once and never recomputed. Entries refer to each other by number."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models.accounts import User
from campaign.models.campaign import Campaign
from campaign.models.character import Character
from campaign.models.ids import Public
from campaign.models.snapshots import FORMAT

FIRST_WITH_CHRONICLE = 2
"""The first format whose logs keep turning points, wounds and shares."""


class GameSession(Public):
    """An evening of play."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="sessions")
    name = models.CharField(max_length=100)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class Kind(models.TextChoices):
    HIT = "hit"
    ROLL = "roll"
    TREATMENT = "treatment"
    EFFECT = "effect"
    BY_HAND = "by_hand", "Change by hand"
    CLOCK = "clock", "Time"
    FIGHT = "fight"
    TURN = "turn"
    CHARACTER = "character"
    IMPORT = "import"
    SETTINGS = "settings"
    CAMPAIGN = "campaign"
    PEOPLE = "people"
    SESSION = "session"
    NOTE = "note"
    UNDO = "undo"
    REDO = "redo"
    PROPOSAL = "proposal"


UNDO_KINDS = (Kind.UNDO, Kind.REDO)
# These cannot be undone, and never stand in the way of an undo.
FINAL_KINDS = (Kind.CAMPAIGN, Kind.PEOPLE, Kind.SESSION, Kind.UNDO, Kind.REDO, Kind.PROPOSAL)


class Audience(models.TextChoices):
    TABLE = "table", "Everyone"
    INVOLVED = "involved", "Those who may see a character in it"
    GM = "gm", "GMs only"


class Entry(Public):
    """One thing that somebody did."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveBigIntegerField(help_text="Never shown: gaps would count hidden entries.")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    kind = models.CharField(max_length=12, choices=Kind)
    audience = models.CharField(max_length=10, choices=Audience, default=Audience.INVOLVED)

    user = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+", db_index=False)
    author = models.CharField(max_length=40, help_text="The user's name, which outlives an export.")
    created = models.DateTimeField(default=timezone.now)
    clock = models.PositiveBigIntegerField(help_text="The game time after it.")
    elapsed = models.BigIntegerField(default=0, help_text="How far it moved the clock.")
    session = models.ForeignKey(
        GameSession, null=True, on_delete=models.SET_NULL, related_name="+", db_index=False
    )
    fight = models.PositiveBigIntegerField(
        null=True, help_text="The entry that started the fight that it is in."
    )

    text = models.TextField(blank=True, help_text="What the author did, naming no character.")
    note = models.TextField(blank=True, help_text="The author's own words.")
    actor = models.ForeignKey(
        Character, null=True, on_delete=models.SET_NULL, related_name="+", help_text="The attacker or healer."
    )
    input = models.JSONField(default=dict, help_text="What was sent, less any ids. Never for players.")
    holds_roll = models.BooleanField(default=False)

    play = models.JSONField(null=True, help_text="The clock and turn order after it, if it changed them.")
    rules = models.JSONField(null=True, help_text="The settings after it, if it changed them.")

    target = models.PositiveBigIntegerField(null=True, help_text="The entry that it undid or redid.")
    undone_by = models.PositiveBigIntegerField(null=True, help_text="The undo, or for an undo the redo.")

    key = models.CharField("idempotency key", max_length=200, null=True)  # noqa: DJ001 (nulls never clash)
    digest = models.CharField(max_length=64, blank=True, help_text="Of the request that the key came with.")
    reply = models.JSONField(default=dict, help_text="The rest of the reply, for a retry. Only for its user.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="entry_number_is_unique"),
            models.UniqueConstraint(fields=["user", "key"], name="key_is_used_once"),
        ]
        indexes = [
            models.Index(fields=["campaign", "kind", "number"], name="entry_by_kind"),
            models.Index(fields=["session", "number"], name="entry_by_session"),
            models.Index(fields=["campaign", "created"], name="entry_by_date"),
            models.Index(
                fields=["campaign", "fight", "number"],
                condition=Q(fight__isnull=False),
                name="entry_by_fight",
            ),
            models.Index(
                fields=["campaign", "number"], condition=Q(play__isnull=False), name="entry_with_play"
            ),
            models.Index(
                fields=["campaign", "number"], condition=Q(rules__isnull=False), name="entry_with_rules"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} by {self.author}"

    @property
    def undone(self) -> bool:
        return self.undone_by is not None and self.kind != Kind.UNDO


class LongJSONField(models.JSONField):
    """A JSONField that PostgreSQL bulk-inserts as VALUES, since it has a placeholder of its own.

    Django would otherwise send the column as one array, which psycopg takes five to ten times as long to
    escape: over a second for 50 badly hurt characters.
    """

    def get_placeholder(self, *_: object) -> str:
        return "%s"


class Record(models.Model):
    """One character's part in an entry: what happened, and how they were afterward."""

    entry = models.ForeignKey(Entry, on_delete=models.CASCADE, related_name="records")
    character = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="records", db_index=False)
    number = models.PositiveBigIntegerField(help_text="The entry's, so that one index finds a past sheet.")

    log = models.JSONField(help_text="Hits, facts and dice.")
    overt = models.BooleanField(help_text="An onlooker would notice: a hit, or a change of state.")
    secret = models.BooleanField(default=False, help_text="It is only about secret effects.")
    follows = models.PositiveBigIntegerField(
        null=True, help_text="The earliest entry whose owed rolls it holds."
    )
    state = models.PositiveSmallIntegerField()
    injury = models.BigIntegerField()
    bloodloss = models.BigIntegerField()
    fatigue = models.BigIntegerField()

    injuries = LongJSONField()
    profile = models.JSONField(null=True, help_text="Stats, body and armor, if the entry changed them.")
    card = models.JSONField(null=True, help_text="Name, notes and the like, if the entry changed them.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="one_record_to_an_entry")]
        indexes = [
            models.Index(
                fields=["character", "number"], condition=Q(profile__isnull=False), name="record_with_profile"
            ),
            models.Index(
                fields=["character", "number"], condition=Q(card__isnull=False), name="record_with_card"
            ),
            models.Index(
                fields=["character", "follows"],
                condition=Q(follows__isnull=False),
                name="record_that_follows",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.character} in {self.entry}"
