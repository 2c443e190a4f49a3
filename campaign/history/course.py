"""One character's totals through game time, with the turning points inside each step of the clock."""

from operator import attrgetter

from msgspec import Struct

from campaign.history.parts import Part

TOTALS = ("injury", "bloodloss", "fatigue")


class TurningPoint(Struct):
    """The totals from this time until the next point."""

    entry: str
    at: int
    state: str
    injury: int
    bloodloss: int
    fatigue: int
    unknown_since: int | None = None
    """If set, the totals between then and `at` were not kept: the entry is of format 1."""

    @property
    def totals(self) -> tuple[int, int, int]:
        return self.injury, self.bloodloss, self.fatigue


class Peak(Struct):
    """The first time that a total was at its highest."""

    total: str
    points: int
    at: int
    entry: str
    exact: bool
    """False if it may have been higher at some time that was not kept."""


class Course:
    def __init__(self) -> None:
        self.points: list[TurningPoint] = []

    def follow(self, part: Part) -> None:
        # A turn's one second has no inside.
        since = part.clock - part.elapsed if not part.exact and part.elapsed > 1 else None
        for each in part.readings:
            totals = each.injury, each.bloodloss, each.fatigue
            point = TurningPoint(part.entry.id, each.at, each.state.key, *totals, since)
            last = self.points[-1] if self.points else None
            if (
                not last
                or (last.state, last.totals) != (point.state, totals)
                or (since is not None and any(totals))
            ):
                self.points.append(point)

    def peaks(self) -> list[Peak]:
        """One for each total that has ever been above zero."""
        if not self.points:
            return []
        exact = all(each.unknown_since is None for each in self.points)
        highest = {total: max(self.points, key=attrgetter(total)) for total in TOTALS}
        return [
            Peak(total, points, point.at, point.entry, exact)
            for total, point in highest.items()
            if (points := getattr(point, total))
        ]
