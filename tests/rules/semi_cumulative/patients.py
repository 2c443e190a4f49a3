from tests.rules.scene import Scene

# The least injury of each severity at HP 16, where all of them are whole numbers.
AT_HP_16 = {
    "scratch": 1,
    "minor": 2,
    "moderate": 4,
    "major": 8,
    "critical": 16,
    "massive": 32,
    "gawdawful": 64,
}


class Patient(Scene):
    def __init__(self, **sheet):
        super().__init__("semi_cumulative", **sheet)

    def hits(self, times, damage, location="torso", **more):
        for _ in range(times):
            self.hit(damage, location, **more)
        return self

    def give(self, points, type="cut", location="torso"):
        """A wound with no rolls to get through first."""
        return self.do("add_wound", points=points, type=type, location=location)

    def value(self, kind):
        return self.case.condition(kind).value

    @property
    def levels(self):
        return [wound.level for wound in self.wounds]

    @property
    def rates(self):
        """How fast each wound bleeds, in the sheet's words."""
        explain = self.case.ruleset.explain
        return [explain(self.case, each).split(",")[0] for each in self.case.conditions("bleeding")]

    @property
    def blood(self):
        return self.case.blood_lost

    @property
    def effects(self):
        return [penalty.effect for penalty in self.overview.summary.penalties]

    @property
    def chart(self):
        return self.case.ruleset.chart(self.case)
