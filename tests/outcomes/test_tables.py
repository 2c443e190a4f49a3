import pytest

from injuries.rules import registry
from tests.outcomes.tables import TABLE, page, table


@pytest.mark.parametrize("key", registry.KEYS)
def test_the_page_shows_what_the_rules_do_today(key):
    shown = TABLE.findall(page(key).read_text(encoding="utf-8"))
    assert shown == [table(key)], (
        f"The rules no longer give the table in {page(key).name}. If the change is meant, run "
        "`make outcomes` (or `python -m tests.outcomes`), and check that the new figures make sense."
    )
