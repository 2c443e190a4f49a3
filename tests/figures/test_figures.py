import pytest
from django.template.loader import render_to_string

from campaign.figures.drawing import draw_heat_map, draw_wounds
from campaign.figures.shapes import HUMANOID, figure_of
from injuries.rules.bodies import PRESETS
from injuries.rules.body import Body, Location
from injuries.rules.overview import Spot
from injuries.rules.summary import Grade


def svg(drawing):
    """The figure, without its legend."""
    return render_to_string("figures/drawing.html", {"drawing": drawing}).partition("</svg>")[0]


def body(*keys):
    return Body("imported", tuple(Location(key, key) for key in keys))


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_figure_draws_each_of_its_locations(name):
    assert {part.key for part in figure_of(PRESETS[name]).parts} == set(PRESETS[name].by_key)


def test_an_imported_body_gets_the_figure_that_it_is_like():
    limbs = ("right_arm", "left_arm", "right_leg", "left_leg", "hand", "foot")
    assert figure_of(body("eye", "skull", "face", "neck", "torso", "groin", "vitals", *limbs)) is HUMANOID
    assert figure_of(body("torso", "hull", "mast")) is None


def test_a_bad_wound_shows_by_pattern_and_letter_as_well_as_color():
    drawn = svg(draw_wounds(HUMANOID, {"torso": Spot(Grade.SEVERE, bleeding=True)}, {"torso": "S"}))
    for mark in ("grade-4", "url(#hatch)", ">S</text>", 'class="blood"'):
        assert mark in drawn


def test_a_heat_map_is_hottest_where_most_hits_landed():
    drawn = svg(draw_heat_map(HUMANOID, {"torso": 8, "face": 1}))
    assert (drawn.count("grade-4"), drawn.count("grade-1")) == (1, 1)
