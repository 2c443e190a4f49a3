"""The care that simulated patients get."""

from injuries.rules import play
from injuries.rules.duration import DAY
from injuries.rules.errors import RuleError
from injuries.rules.fields import Role, build, fields_of
from injuries.rules.healers import under_way
from injuries.rules.profile import Profile

# Each ruleset takes the skills that it knows.
SKILLS = {"first_aid": 12, "physician": 12, "surgery": 12, "first_aid_rank": 4, "medicine_rank": 4}
LAST_RESORTS = {"amputate"}


class Medics:
    """They start every treatment as soon as it applies, and try again if it fails. No magic, and no blood.

    One that takes no time is tried once a day.
    """

    def __init__(self, world):
        self.healer = world.admit(Profile(skills=SKILLS))
        kinds = world.ruleset.action_kinds.values()
        self.kinds = [kind for kind in kinds if kind.by_healer and kind.key() not in LAST_RESORTS]
        self.not_before = {}

    def __call__(self, case):
        for kind in self.kinds:
            if case.now >= self.not_before.get(kind, 0) and kind.offered(case):
                for values in _aims(case, kind):
                    self._begin(case, build(kind, values))
        return min(
            (at for kind, at in self.not_before.items() if at > case.now and kind.offered(case)), default=None
        )

    def _begin(self, case, action):
        if any(action.repeats(due.event) for due in under_way(case)):
            return
        try:
            play.perform(case, action, healer=self.healer)
        except RuleError:
            # Such as restarting a heart that has no blood to pump.
            return
        if any(due.at == case.now for due in under_way(case)):
            self.not_before[type(action)] = case.now + DAY


def _aims(case, kind):
    """The values that point a treatment at each wound or place that it can serve."""
    for field in fields_of(kind):
        if field.role is Role.WOUND:
            return [{field.key: wound.number} for wound in kind.subjects(case)]
        if field.role is Role.LOCATION:
            return [{field.key: place.key} for place in kind.places(case)]
    return [{}]
