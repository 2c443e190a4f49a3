import pytest

from tests.views.setup.test_characters import form


@pytest.mark.parametrize(
    ("sent", "kept"),
    [(True, True), ("Fit", True), (False, False), ("Very Fit", "very_fit"), ("unfit", "unfit")],
)
def test_fit_is_a_flag_with_further_grades(table, sent, kept):
    assert table.gm.patch(f"characters/{table.barney}/", {"traits": {"fit": sent}})["traits"]["fit"] == kept


def test_the_api_lists_the_grades(table):
    [fit] = [each for each in table.gm.get("rulesets/")["results"][0]["traits"] if each["key"] == "fit"]
    assert list(fit["choices"]) == ["false", "true", "very_fit", "unfit", "very_unfit"]


@pytest.mark.parametrize(
    ("chosen", "kept", "shown"), [("True", True, "Fit"), ("very_unfit", "very_unfit", "Very Unfit")]
)
def test_a_grade_is_chosen_on_the_form_and_named_on_the_sheet(table, chosen, kept, shown):
    form(table, table.barney).send({"traits.fit": chosen})
    assert form(table, table.barney).fields["traits.fit"] == chosen
    assert table.sheet(table.barney)["traits"]["fit"] == kept
    assert f">{shown}</p>" in table.gm.web.get(f"/characters/{table.barney}/").text
