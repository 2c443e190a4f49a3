"""The pages that set a table up: campaigns, people, house rules and characters."""
