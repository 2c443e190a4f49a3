"""How large a request may be."""

MEGABYTE = 1024 * 1024


def body_limit(path: str) -> int:
    """The most bytes that may be sent to this path."""
    if path.endswith("/import/"):  # A campaign with its whole history.
        return 200 * MEGABYTE
    if path.endswith("/imports/"):  # Character files, portraits included.
        return 25 * MEGABYTE
    return MEGABYTE
