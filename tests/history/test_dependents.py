from campaign.history.dependents import BATCH, dependents
from campaign.models import Entry


def ids_standing_on(change):
    return [each.public_id for each in dependents(Entry.objects.get(public_id=change["entry"]["id"]))]


def test_a_long_chain_is_followed_past_the_entries_in_between(cast):
    table = cast.begin(ruleset="hit_points")
    first, chain = table.hit(table.arnie, "0 cr"), []
    for _ in range(BATCH + 2):
        table.hit(table.orc, "0 cr")
        chain.append(table.hit(table.arnie, "0 cr")["entry"]["id"])
    assert ids_standing_on(first) == chain


def test_a_second_character_counts_only_from_the_entry_that_joins_them(cast):
    table = cast.begin(ruleset="hit_points")
    first = table.hit(table.arnie, "1 cr")
    table.hit(table.orc, "1 cr")
    blows = [{"character": table.arnie}, {"character": table.orc}]
    both = table.gm.post(f"characters/{table.arnie}/hits/", {"damage": "1 cr", "hits": blows})
    table.undo(table.hit(table.orc, "1 cr"))
    later = [both, table.hit(table.orc, "1 cr"), table.hit(table.arnie, "1 cr")]
    assert ids_standing_on(first) == [each["entry"]["id"] for each in later]
