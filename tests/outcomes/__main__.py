"""Rewrite the table of outcomes on each ruleset's page."""

from injuries.rules import registry
from tests.outcomes.tables import TABLE, page, table

for key in registry.KEYS:
    made, path = table(key), page(key)
    path.write_text(TABLE.sub(made, path.read_text(encoding="utf-8")), encoding="utf-8")
    print(path.name, made, "", sep="\n")
