"""The rules for the traits in `nature`, which all rulesets share."""
