import pytest

from campaign.models import Entry

HITS, CHARACTERS, CLOCK = "characters/{barney}/hits/", "campaigns/{id}/characters/", "campaigns/{id}/clock/"
TREATMENTS = "characters/{barney}/treatments/"


@pytest.mark.parametrize(
    ("path", "data", "field", "message"),
    [
        (HITS, {"damage": "2d+", "type": "cut"}, "damage", 'Cannot read "2d+"'),
        (HITS, {"damage": -3, "type": "cut"}, "damage", "negative"),
        (HITS, {"damage": 2.5, "type": "cut"}, "damage", "Cannot read"),
        (HITS, {"damage": "1000d cut"}, "damage", "1 to 100 dice"),
        (HITS, {"type": "cut"}, "damage", "Give the damage"),
        (HITS, {"damage": 9}, "type", "Choose a damage type"),
        (HITS, {"damage": 9, "type": "hug"}, "type", "not a damage type"),
        (HITS, {"damage": "9 cut", "type": "imp"}, "type", "different type"),
        (HITS, {"damage": "9 cut", "location": "tail"}, "location", 'no "tail"'),
        (HITS, {"damage": "9 cut", "lethality": 6}, "lethality", "5"),
        (HITS, {"damage": "9 cut", "divisor": 0}, "divisor", "not an armor divisor"),
        (HITS, {"damage": "2d cut", "rolled": 13}, "rolled", "2 to 12"),
        (HITS, {"damage": "9 cut", "colour": "red"}, "colour", "no such field"),
        (HITS, {"damage": "9 cut", "count": 60, "hits": [{}, {}]}, "hits", "at most 100"),
        (HITS, {"damage": "9 cut", "hits": [{}, {"location": "tail"}]}, "location", 'no "tail"'),
        (HITS, {"damage": "9 cr ex", "fragments": 2}, "fragments", "in brackets"),
        (HITS, {"damage": "9 cut", "attacker": "nobody"}, "attacker", "no such character"),
        (CHARACTERS, {"name": "A", "stats": {"hp": 0}}, "stats", "at least 1"),
        (CHARACTERS, {"name": "A", "stats": {"luck": 3}}, "stats", "no such field"),
        (CHARACTERS, {"name": "A" * 101}, "name", "100 characters"),
        (CHARACTERS, {"name": " \ufeff "}, "name", "Fill this in"),
        (CHARACTERS, {"name": "A\x00"}, "name", "Null"),
        (CHARACTERS, {"name": "A", "armor": {"tail": 2}}, "armor", 'no "tail"'),
        (CHARACTERS, {"name": "A", "armor": {"torso": "thick"}}, "armor", "as DR"),
        (CHARACTERS, {"name": "A", "owner": "outsider"}, "owner", "Invite them"),
        (CHARACTERS, {"name": "A", "owner": "owner", "hidden": True}, "hidden", "cannot be hidden"),
        (CHARACTERS, {"name": "A", "count": 51}, "count", "at most 50"),
        (CHARACTERS, {"name": "A", "body": "dragon"}, "body", "not a choice"),
        (
            CHARACTERS,
            {"name": "A", "body": {"locations": [{"label": "A"}, {"label": "a"}]}},
            "body",
            "same name",
        ),
        (
            CHARACTERS,
            {"name": "A", "traits": {"high_pain_threshold": 1, "low_pain_threshold": 1}},
            "traits",
            "not both",
        ),
        (CLOCK, {"seconds": 0}, "seconds", "at least 1"),
        (CLOCK, {"seconds": 10**12}, "seconds", "at most"),
        (CLOCK, {"seconds": "soon"}, "seconds", "Cannot read"),
        (CLOCK, {}, "seconds", "Say how long"),
        (CLOCK, {"until_news": True}, "until_news", "Nothing is due"),
        (TREATMENTS, {"kind": "leeches"}, "kind", "Choose one of"),
        (TREATMENTS, {"kind": "first_aid", "skill": 12}, "kind", "does not apply"),
        ("campaigns/", {"name": "A", "ruleset": "chess"}, "ruleset", "not a choice"),
        ("campaigns/", {"name": "A", "settings": {"fun": True}}, "settings", "no such field"),
    ],
)
def test_bad_input_gets_a_message_by_field_and_changes_nothing(table, path, data, field, message):
    before = (Entry.objects.count(), table.sheet(table.barney))

    errors = table.gm.post(path.format(**vars(table)), data, status=400)

    assert list(errors) == [field]
    assert message.replace('"', "") in str(errors[field]).replace('"', "")
    assert (Entry.objects.count(), table.sheet(table.barney)) == before


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b'{"name": ', "JSON object"),
        (b"[]", "JSON object"),
        (b'{"name": "\xff"}', "JSON object"),
        (b'{"name": "\\ud800"}', "JSON object"),
        (b'{"name": ' + b"[" * 12 + b"]" * 12 + b"}", "nested"),
        (b'{"name": ' + b"[" * 100_000, "nested"),
        (b'{"name": "' + b"A" * 10_000_000 + b'"}', "1 MB"),
    ],
    ids=range(7),
)
def test_a_body_that_is_not_fit_to_read_is_refused(cast, body, message):
    response = cast.gm.api.post("/api/v1/campaigns/", body, content_type="application/json")

    assert response.status_code == 400
    assert message in response.text


def test_a_3d6_total_of_19_is_refused_and_the_roll_stays_owed(table):
    rolls = table.hit(table.barney, "9 cut")["characters"][0]["rolls"]

    assert table.gm.post(f"rolls/{rolls[0]['id']}/", {"total": 19}, status=400) == {
        "total": ["3d6 shows 3 to 18, not 19."]
    }
    assert table.sheet(table.barney)["rolls"] == rolls


def test_input_as_people_type_it_gives_the_same_result(table):
    sheet = {
        "Stats": {"HP": " 12 "},
        "armor": {"Both Arms": " 2 / 1"},
        "traits": {"injury_tolerance": "UNLIVING"},
    }
    typed = table.add("  Sir   Ünal ", **sheet, owner=" OWNER ")

    hit = table.hit(typed, " 9 ", " Left Arm", type="Cutting")["characters"][0]

    assert (hit["name"], hit["owner"], hit["stats"]["hp"], hit["armor"]) == (
        "Sir Ünal",
        "owner",
        12,
        {"arms": "2/1"},
    )
    assert hit["wounds"][0]["location"] == "left_arm"


def test_a_null_character_in_what_is_passed_over_does_not_reach_the_history(table):
    table.wait(60, halt="never" + " " * 100 + "\0")

    assert Entry.objects.latest("number").input == {"seconds": 60, "halt": "never", "until_news": False}
