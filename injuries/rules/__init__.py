"""The rules engine: plain Python that knows nothing of Django, users or the wall clock."""
