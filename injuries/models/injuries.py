"""What is wrong with a patient. Times are seconds on the campaign's clock."""

from typing import Any, ClassVar, Self

from django.db import models
from django.db.models.functions import Coalesce

from injuries.models.patient import Patient
from injuries.rules.damage import DamageType


class Numbered(models.Model):
    """A row that snapshots and other rows refer to by its number, and never by its database key."""

    # The unique constraint's index serves look-ups by patient.
    patient = models.ForeignKey(Patient, on_delete=models.CASCADE, related_name="%(class)ss", db_index=False)
    number = models.PositiveBigIntegerField()

    class Meta:
        abstract = True
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint(fields=["patient", "number"], name="%(class)s_number_is_unique")
        ]


class Injury(Numbered):
    location = models.CharField(max_length=80, null=True)  # noqa: DJ001 (null is "no location")
    level = models.CharField(max_length=40)
    points = models.PositiveBigIntegerField()
    at = models.BigIntegerField("taken at")

    class Meta(Numbered.Meta):
        abstract = True
        constraints = [
            *Numbered.Meta.constraints,
            models.CheckConstraint(condition=models.Q(points__gt=0), name="%(class)s_has_points"),
        ]


class WoundQuerySet(models.QuerySet["Wound"]):
    def worst_first(self) -> Self:
        return self.order_by("-points", "number")

    def with_condition(self, *kinds: str) -> Self:
        """The wounds that have a condition of one of these kinds, such as a fracture."""
        return self._named_by(Condition.objects.filter(kind__in=kinds))

    def due_by(self, moment: int) -> Self:
        """The wounds that have a roll or a timer due by this game time."""
        return self._named_by(DueRoll.objects.filter(at__lte=moment))

    def by_location(self) -> models.QuerySet["Wound", Any]:
        """A dictionary for each `location`, with its `count` of wounds and the `worst` one's points."""
        totals = self.values("location").annotate(count=models.Count("pk"), worst=models.Max("points"))
        return totals.order_by("-worst", "location")

    def _named_by(self, rows: "models.QuerySet[Condition | DueRoll]") -> Self:
        own = rows.filter(patient=models.OuterRef("patient"), wound=models.OuterRef("number"))
        return self.filter(models.Exists(own))


class Wound(Injury):
    type = models.CharField(max_length=4, choices=[(type.value, type.label) for type in DamageType])
    detail = models.JSONField(default=dict, help_text="What is peculiar to the ruleset.")

    objects = WoundQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.level} wound, {self.location}"


class Bruise(Injury):
    original = models.PositiveBigIntegerField("points when taken")
    progress = models.IntegerField(default=0, help_text="Healing toward the next point, in hundredths.")

    class Meta(Injury.Meta):
        constraints = [
            *Injury.Meta.constraints,
            models.UniqueConstraint(
                "patient", Coalesce("location", models.Value("")), name="one_bruise_to_a_location"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.level} bruise, {self.location}"


class Bloodloss(models.Model):
    patient = models.OneToOneField(Patient, on_delete=models.CASCADE, primary_key=True)
    points = models.PositiveBigIntegerField()
    level = models.CharField(max_length=40)

    def __str__(self) -> str:
        return f"{self.level} bloodloss"


class Fatigue(models.Model):
    patient = models.OneToOneField(Patient, on_delete=models.CASCADE, primary_key=True)
    lost = models.PositiveBigIntegerField("FP lost")
    points = models.PositiveBigIntegerField()
    level = models.CharField(max_length=40)

    def __str__(self) -> str:
        return f"{self.level} fatigue"


class Condition(Numbered):
    kind = models.CharField(max_length=60)
    since = models.BigIntegerField()
    location = models.CharField(max_length=80, null=True)  # noqa: DJ001
    wound = models.PositiveBigIntegerField(null=True, help_text="The number of the wound that it ends with.")
    value = models.BigIntegerField(default=0)
    note = models.TextField(blank=True)
    healer = models.PositiveIntegerField(null=True, help_text="The number of whoever keeps it up.")

    def __str__(self) -> str:
        return self.kind


class DueRoll(Numbered):
    """An item in the queue: a roll that is or will be owed, or a timer."""

    kind = models.CharField(max_length=60)
    at = models.BigIntegerField("due at")
    wound = models.PositiveBigIntegerField(null=True, help_text="The number of the injury that it is about.")
    detail = models.JSONField(default=dict, help_text="What is peculiar to its kind.")
    secret = models.BooleanField(default=False, help_text="For the GM alone.")
    healer = models.PositiveIntegerField(null=True, help_text="The number of whoever gives this treatment.")
    put_off = models.BooleanField(default=False, help_text="It has been made to wait for a treatment.")

    def __str__(self) -> str:
        return f"{self.kind} at {self.at}"
