"""Figures as SVG. A board has dozens, so they are joined here and not in templates.

Only the shapes' own constants and numbers reach the markup unescaped.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from django.utils.html import escape
from django.utils.safestring import SafeString

from campaign.figures.shapes import OBJECT, Figure, Part, figure_of
from injuries.rules.arithmetic import divide_up
from injuries.rules.body import Body
from injuries.rules.overview import Overview, Spot
from injuries.rules.summary import Grade

_DROP = '<path class="blood" d="M0-8C3-3 5.5 0 5.5 3A5.5 5.5 0 0 1-5.5 3C-5.5 0-3-3 0-8Z"/>'
_CRACK = '<path class="crack" d="M2-9L-5 1H-1L-2 9L5-2H1Z"/>'
_PATTERNS = (
    '<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
    '<path d="M1 0V5"/></pattern>'
    '<pattern id="dots" width="5" height="5" patternUnits="userSpaceOnUse">'
    '<circle cx="2" cy="2" r=".9"/></pattern>'
)
MARK_SPACING = 13


def shared_shapes(bodies: Iterable[Body]) -> SafeString:
    """What the small figures on a page refer to."""
    figures = dict.fromkeys(figure_of(body) or OBJECT for body in bodies)
    return SafeString(
        f'<svg class="shapes" aria-hidden="true"><defs>{"".join(map(_shared, figures))}</defs></svg>'
    )


def small(body: Body, overview: Overview | None) -> SafeString:
    """With no overview, only the outline."""
    figure, spots = figure_of(body), overview.spots if overview else {}
    if figure is None:
        figure, spots = OBJECT, {"body": Spot(overview.grade if overview else Grade.NONE)}
    hurt = (
        f'<use href="#{figure.name}-{part.key}" class="{_tint(spots[part.key])}"/>'
        for part in figure.parts
        if part.key in spots
    )
    return _svg(figure, "mini", [f'<use href="#{figure.name}"/>', *hurt])


def large(figure: Figure, spots: Mapping[str, Spot], letters: Mapping[str, str]) -> SafeString:
    """`letters` say how bad each location's worst wound is, for those who cannot tell the colors apart."""
    shapes = [_PATTERNS]
    marks: list[str] = []
    for part in figure.parts:
        if spot := spots.get(part.key):
            shapes.append(_path(part, f'class="{_tint(spot)}"'))
            if spot.wound >= Grade.SEVERE:
                shapes.append(_path(part, 'fill="url(#hatch)"'))
            if spot.bruise:
                shapes.append(_path(part, 'fill="url(#dots)"'))
            marks.extend(_marks(part, spot, letters.get(part.key, "")))
        elif not part.inner:
            shapes.append(_path(part))
    return _svg(figure, "", shapes + marks)


def legend(spots: Collection[Spot]) -> SafeString:
    """What the marks on a large figure mean, for those that it has."""
    worst = max(spot.wound for spot in spots)
    square = '<rect x="-8" y="-8" width="16" height="16" rx="3" {}/>'.format
    keys = {
        "Wound": (square(f'class="hurt grade-{worst:d}"'), worst),
        "Bruise": (
            square('class="bruised"') + square('fill="url(#dots)"'),
            any(spot.bruise for spot in spots),
        ),
        "Bleeding": (_DROP, any(spot.bleeding for spot in spots)),
        "Broken or useless": (_CRACK, any(spot.broken for spot in spots)),
    }
    items = "".join(
        f'<li><svg class="figure" viewBox="-9 -9 18 18">{mark}</svg>{name}</li>'
        for name, (mark, shown) in keys.items()
        if shown
    )
    return SafeString(f'<ul class="legend" aria-hidden="true">{items}</ul>')


def tappable(figure: Figure, body: Body) -> SafeString:
    """Inner parts are left to chips, so that a tap on the chest is always the torso."""
    parts = [(part, part.key in body.by_key) for part in figure.parts if not part.inner]
    margins = [_path(part, f'class="margin" data-location="{part.key}"') for part, has in parts if has]
    shapes = [_path(part, f'data-location="{part.key}"' if has else "") for part, has in parts]
    return _svg(figure, "tappable", margins + shapes)


def heat(figure: Figure, counts: Mapping[str, int]) -> SafeString:
    most = max(counts.values(), default=0)
    shapes, marks = [], []
    for part in figure.parts:
        if count := counts.get(part.key):
            shapes.append(_path(part, f'class="hurt grade-{divide_up(count * Grade.SEVERE, most)}"'))
            marks.append(f'<g transform="translate({part.x} {part.y})">{_label(str(count))}</g>')
        elif not part.inner:
            shapes.append(_path(part))
    return _svg(figure, "", shapes + marks)


def _svg(figure: Figure, look: str, content: Iterable[str]) -> SafeString:
    classes = f"figure {look} {'upright' if figure.upright else 'level'}"
    return SafeString(
        f'<svg class="{classes}" viewBox="{figure.box}" aria-hidden="true">{"".join(content)}</svg>'
    )


def _path(part: Part, attributes: str = "") -> str:
    transform = f' transform="{part.transform}"' if part.transform else ""
    return f'<path d="{part.path}"{transform} {attributes}/>'


@cache
def _shared(figure: Figure) -> str:
    paths = {part: _path(part, f'id="{figure.name}-{part.key}"') for part in figure.parts}
    outline = "".join(path for part, path in paths.items() if not part.inner)
    return f'<g id="{figure.name}">{outline}</g>' + "".join(
        path for part, path in paths.items() if part.inner
    )


def _tint(spot: Spot) -> str:
    grade = spot.wound or (Grade.MODERATE if spot.broken or spot.bleeding else Grade.NONE)
    return f"hurt grade-{grade:d}" if grade else "bruised"


def _marks(part: Part, spot: Spot, letter: str) -> Iterator[str]:
    marks = [
        mark for mark, due in ((_label(letter), letter), (_DROP, spot.bleeding), (_CRACK, spot.broken)) if due
    ]
    for index, mark in enumerate(marks):
        x = part.x + MARK_SPACING * (2 * index + 1 - len(marks)) // 2
        yield f'<g transform="translate({x} {part.y})">{mark}</g>'


def _label(text: str) -> str:
    return f'<circle class="tag" r="7.5"/><text y="3.3">{escape(text)}</text>'
