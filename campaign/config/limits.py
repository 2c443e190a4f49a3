"""How large a request may be, and which may take long."""

MEGABYTE = 1024 * 1024
LONGEST_QUERY = 8000


def body_limit(path: str) -> int:
    """The most bytes that may be sent to this path."""
    if path.endswith("/import/"):  # A campaign with its whole history.
        return 200 * MEGABYTE
    if path.endswith("/imports/"):  # Character files, portraits included.
        return 25 * MEGABYTE
    return MEGABYTE


def takes_long(path: str) -> bool:
    """Whether a write to this path may go on for seconds, in many short transactions."""
    return body_limit(path) > MEGABYTE or path.endswith("/delete/")
