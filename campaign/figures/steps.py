"""A line that holds each value until the next, as an SVG path in a drawing that is 100 units each way."""

from collections.abc import Iterable

SIZE = 100


def step_line(points: Iterable[tuple[float, float]], until: float = 1) -> str:
    """Each point is a share of the width from the left, and of the height from the bottom.

    The line begins at the first, and runs on to the right edge, or `until` that share of the width.
    """
    path: list[str] = []
    level = None
    for across, up in points:
        x, y = round(SIZE * across, 2), round(SIZE * (1 - up), 2)
        if y != level:
            path.append(f"H{x:g}V{y:g}" if path else f"M{x:g} {y:g}")
            level = y
    return f"{''.join(path)}H{round(SIZE * until, 2):g}" if path else ""
