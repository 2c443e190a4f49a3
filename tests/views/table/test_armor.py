from tests.views.setup.page import Page
from tests.views.setup.test_characters import armor


def armor_page(table):
    return Page.open(table.owner, f"/characters/{table.barney}/armor/")


def wear(table, **worn):
    table.gm.patch(f"characters/{table.barney}/", {"armor": worn})


def test_the_form_opens_with_what_is_worn(table):
    wear(table, arms="1, cr 0")
    page = armor_page(table)
    assert [page.fields[f"dr.{key}"] for key in ("torso", "left_arm", "legs")] == ["2/3", "1, cr 0", ""]
    page.send()
    assert armor(table, table.barney) == {"torso": "2/3", "arms": "1, cr 0"}


def test_armor_changes_for_a_whole_group_and_only_where_chosen(table):
    wear(table, left_arm="1")
    armor_page(table).send({"where": "arms", "dr.arms": "4", "dr.torso": "9"})
    worn = {each["key"]: each["dr"] for each in table.sheet(table.barney)["locations"]}
    assert (worn["left_arm"], worn["right_arm"], worn["torso"]) == (4, 4, 5)


def test_all_over_says_what_it_replaces_and_holds_for_that(table):
    page = armor_page(table)
    assert "This replaces all the rest: torso 2/3." in page.text
    wear(table, skull="6")
    page = page.send({"where": "all", "dr.all": "1"})
    assert (page.status, page.fields["where"], page.fields["dr.all"]) == (409, "all", "1")
    assert "all the rest: skull 6 and torso 2/3." in page.text
    page.send()
    assert armor(table, table.barney) == {"all": "1"}


def test_armor_put_on_meanwhile_is_noticed_on_somebody_who_had_none(table):
    wear(table, torso=None)
    page = armor_page(table)
    wear(table, torso="6")
    assert page.send({"dr.torso": "4"}).status == 409


def test_a_change_elsewhere_is_kept(table):
    page = armor_page(table)
    wear(table, skull="6")
    page.send({"dr.torso": "4"})
    assert armor(table, table.barney) == {"torso": "4", "skull": "6"}


def test_bad_armor_is_refused_and_kept(table):
    page = armor_page(table).send({"dr.torso": "thick"})
    assert (page.status, page.fields["dr.torso"]) == (422, "thick")
    assert 'Cannot read "thick"' in page.text
