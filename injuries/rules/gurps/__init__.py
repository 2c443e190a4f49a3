"""What the GURPS rulesets share."""
