"""Whatever is done to a file, it is refused with a SheetError or gives a sheet that the rules accept."""

import json
from contextlib import suppress
from xml.etree import ElementTree

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from injuries.rules import registry
from injuries.rules.armor import Armor
from injuries.rules.case import open_world
from injuries.rules.dice import RandomDice
from injuries.rules.gurps.character import Stats
from injuries.rules.profile import Profile
from injuries.sheets import SheetError, read
from tests.sheets.samples import FILES, FOUNDRY, GCA, GCS

quick = settings(derandomize=True, deadline=None, database=None)

WORDS = st.text(max_size=12) | st.sampled_from(
    [
        *("Torso", "Vitals", "Skull", "Hand", "Left Knee", "all", "random", "Slow Healing 9", "Regeneration"),
        *("-5", "0", "9" * 12, "1e9", "NaN", "18-3", "99d", "4/2*", "sw-9999999 cut", "DR -9 *", "x" * 500),
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def assert_usable_or_refused(content):
    sheets = []
    with suppress(SheetError):
        sheets = read(content, "fuzzed")
    for sheet in sheets:
        assert sheet.name
        assert b"\\u0000" not in msgspec.json.encode(sheet)
        profile = Profile(sheet.stats, sheet.traits, sheet.skills, sheet.body, sheet.armor)
        assert sheet.armor.keys() <= profile.anatomy.by_key.keys()
        assert all(Armor.parse(str(armor)) == armor for armor in sheet.armor.values())
        for ruleset in registry.rulesets():
            if issubclass(ruleset.stats, Stats):
                open_world(ruleset, RandomDice(1)).admit(profile)


def slots(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


@quick
@given(st.data(), st.sampled_from([GCS, FOUNDRY]))
def test_changed_json_values(data, content):
    document = json.loads(content)
    found = list(slots(document))
    for index in data.draw(st.lists(st.integers(0, len(found) - 1), min_size=1, max_size=4)):
        node, key = found[index]
        node[key] = data.draw(WORDS | VALUES)
    assert_usable_or_refused(json.dumps(document).encode())


@quick
@given(st.data())
def test_changed_xml_elements(data):
    root = ElementTree.fromstring(GCA)
    found = list(root.iter())
    for index in data.draw(st.lists(st.integers(0, len(found) - 1), min_size=1, max_size=6)):
        found[index].clear()
        found[index].text = data.draw(WORDS)
    assert_usable_or_refused(ElementTree.tostring(root))


@quick
@given(st.data(), st.sampled_from(list(FILES)), st.binary(max_size=6), st.integers(0, 40))
def test_changed_bytes(data, name, inserted, removed):
    content = FILES[name]
    at = data.draw(st.integers(0, len(content)))
    assert_usable_or_refused(content[:at] + inserted + content[at + removed :])


@quick
@given(st.data())
def test_any_hit_table(data):
    dr = st.dictionaries(WORDS, st.integers(-9, 9), max_size=2)
    calc = st.fixed_dictionaries({"roll_range": WORDS, "dr": dr})
    names = {"table_name": WORDS, "id": WORDS, "calc": calc}
    parts = st.fixed_dictionaries({"locations": st.lists(st.fixed_dictionaries(names), max_size=2)})
    rows = data.draw(st.lists(st.fixed_dictionaries(names, optional={"sub_table": parts}), max_size=5))
    document = json.loads(GCS) | {"settings": {"body_type": {"locations": rows}}}
    assert_usable_or_refused(json.dumps(document).encode())
