from django.db import models


class Patient(models.Model):
    """A body that can be hurt. `injuries.services` reads and writes it through the rules engine."""

    stats = models.JSONField(default=dict)
    traits = models.JSONField(default=dict)
    skills = models.JSONField(default=dict)
    body = models.JSONField(default=str, help_text="A preset's name, or a list of locations.")
    armor = models.JSONField(default=dict)
    auto_roll = models.BooleanField(default=False)
    mook = models.BooleanField(default=False, help_text="They drop at their first serious injury.")
    remedies = models.JSONField(default=list, help_text="Saved spells, potions and kits.")

    track = models.JSONField(default=dict, help_text="The ruleset's own totals.")
    effects = models.JSONField(
        default=list, help_text="Poisons, fires and the like, and how far each has got."
    )
    wear = models.JSONField(default=dict, help_text="The DR that armor has lost, by location.")
    reserve_spent = models.PositiveIntegerField(default=0, help_text="What is gone from the Energy Reserve.")
    warned = models.JSONField(default=list, help_text="The dangers that the clock has halted for.")
    causes = models.JSONField(default=dict, help_text="What the rows below go back to, by their numbers.")
    counter = models.PositiveBigIntegerField(
        default=0, help_text="Numbers the rows below. It never goes back."
    )
    secret_counter = models.PositiveBigIntegerField(
        default=0, help_text="Numbers secret effects and what they queue, so that they leave no gaps."
    )

    def __str__(self) -> str:
        return f"Patient {self.pk}"
