import logging
import re

SECRET_IN_A_PATH = re.compile(r"(/(?:screen|join|link)/)[\w-]+(?=/(?:live/)?(?:\s|$))")


class RedactingFormatter(logging.Formatter):
    """Django logs the path of a request that fails, and some paths are keys to the site."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_IN_A_PATH.sub(r"\1...", super().format(record))
