"""What to draw of a figure, from back to front. The SVG itself is in templates/figures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import astuple

from campaign.figures.shapes import OBJECT, Figure, Part, figure_of
from injuries.rules.arithmetic import divide_up
from injuries.rules.body import Body
from injuries.rules.overview import Overview, Spot
from injuries.rules.summary import Grade

MARK_SPACING = 13


@dataclass
class Layer:
    part: Part
    css_class: str = ""
    pattern: str = ""


@dataclass
class Mark:
    kind: str
    """`label`, `blood` or `crack`."""
    x: int
    y: int
    text: str = ""


@dataclass
class Drawing:
    figure: Figure
    layers: list[Layer] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    legend: Spot | None = None
    """The worst of each kind of harm that it shows."""


@dataclass(frozen=True)
class Thumbnail:
    figure: Figure
    tints: tuple[tuple[str, str], ...]
    """The key and CSS class of each hurt part, to be laid over the figure's outline."""


def draw_thumbnail(body: Body, overview: Overview | None) -> Thumbnail:
    """With no overview, no part is shown as hurt."""
    figure, spots = figure_of(body), overview.spots if overview else {}
    if figure is None:
        figure, spots = OBJECT, {"body": Spot(overview.grade if overview else Grade.NONE)}
    hurt = (part.key for part in figure.parts if part.key in spots)
    return Thumbnail(figure, tuple((key, _tint(spots[key])) for key in hurt))


def draw_wounds(figure: Figure, spots: Mapping[str, Spot], letters: Mapping[str, str]) -> Drawing:
    """`letters` say how bad each location's worst wound is, for those who cannot tell the colors apart."""
    drawing = Drawing(figure)
    for part in figure.parts:
        if spot := spots.get(part.key):
            drawing.layers.append(Layer(part, _tint(spot)))
            if spot.wound >= Grade.SEVERE:
                drawing.layers.append(Layer(part, pattern="hatch"))
            if spot.bruise:
                drawing.layers.append(Layer(part, pattern="dots"))
            drawing.marks.extend(_marks(part, spot, letters.get(part.key, "")))
        elif not part.inner:
            drawing.layers.append(Layer(part))
    if spots:
        drawing.legend = Spot(*map(max, zip(*map(astuple, spots.values()), strict=True)))
    return drawing


def draw_heat_map(figure: Figure, counts: Mapping[str, int]) -> Drawing:
    drawing, most = Drawing(figure), max(counts.values(), default=0)
    for part in figure.parts:
        if count := counts.get(part.key):
            drawing.layers.append(Layer(part, f"hurt grade-{divide_up(count * Grade.SEVERE, most)}"))
            drawing.marks.append(Mark("label", part.x, part.y, str(count)))
        elif not part.inner:
            drawing.layers.append(Layer(part))
    return drawing


def _tint(spot: Spot) -> str:
    grade = spot.wound or (Grade.MODERATE if spot.broken or spot.bleeding else Grade.NONE)
    return f"hurt grade-{grade:d}" if grade else "bruised"


def _marks(part: Part, spot: Spot, letter: str) -> Iterator[Mark]:
    """Side by side, centered on the part."""
    shown = {"label": letter, "blood": spot.bleeding, "crack": spot.broken}
    kinds = [kind for kind in shown if shown[kind]]
    for index, kind in enumerate(kinds):
        yield Mark(kind, part.x + MARK_SPACING * (2 * index + 1 - len(kinds)) // 2, part.y, letter)
