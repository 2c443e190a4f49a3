class RuleError(ValueError):
    """Input that the rules cannot use. The message says why, in the table's words."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


def quote(text: str, *, longest: int = 40) -> str:
    """Repeat what somebody typed, cut short enough for an error message."""
    text = text.strip()
    return f'"{text[:longest]}…"' if len(text) > longest else f'"{text}"'
