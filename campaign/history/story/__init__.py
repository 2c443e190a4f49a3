"""The history as a story: what happened to people, in passages that may each tell of several entries."""
