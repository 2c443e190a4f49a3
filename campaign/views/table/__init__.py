"""The pages used during play."""
