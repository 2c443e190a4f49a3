"""From the bytes of a campaign file to its lines, each checked before it is handed on."""

import time
from codecs import BOM_UTF8
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

import msgspec

from campaign.config.limits import MEGABYTE
from campaign.transfer.lines import PROGRAM, VERSION, AnyLine, End, FileError, Line, require
from campaign.transfer.validation import FileValidator
from injuries.rules.errors import RuleError

LONGEST_LINE = 2 * MEGABYTE
DEEPEST = 12
LARGEST_NUMBER = 10**15

EMPTY = "This file is empty. Export the campaign again."
CUT_SHORT = "This file is cut short. Export or download it again."
ANOTHER_KIND = "This is not a campaign file. Choose one that Woundbook exported: it ends in .woundbook.jsonl."
NO_VERSION = "This file is damaged: its version must be a whole number, from 1. Export the campaign again."
LATER_VERSION = (
    f"This Woundbook reads up to version {VERSION} of the campaign file, and this file is later. "
    "Upgrade Woundbook, then import it again."
)


def read_lines(file: IO[bytes], validator: FileValidator) -> Iterator[Line]:
    """Raises FileError at the first fault, which may come after the last line."""
    count, ended = 0, False
    for place, text in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), b""), start=1):
        content = text.removeprefix(BOM_UTF8).strip()
        if count == 0 and content:
            _recognize(content)
        try:
            require(len(text) <= LONGEST_LINE, f"a line is at most {LONGEST_LINE // MEGABYTE} MB")
            require(place - count < 100 or place < 3 * count, "there are too many blank lines")
            if not content:
                continue
            require(not ended, "there is more after the end")
            line = _parse(content)
            if ended := isinstance(line, End):
                require(line == End(lines=count), "lines have been added or lost")
            validator.check(line)
        except (FileError, RuleError, msgspec.MsgspecError) as error:
            unfinished = type(error) is msgspec.DecodeError and not text.endswith(b"\n")
            cause = str(error)[:300].rstrip(".")
            raise FileError(
                CUT_SHORT if unfinished else f"This file is damaged at line {place}: {cause}."
            ) from None
        yield line
        count += 1
        # This runs for seconds, so let other requests' threads have a turn.
        time.sleep(0)
    require(ended, CUT_SHORT if count else EMPTY)


def _recognize(content: bytes) -> None:
    try:
        header = _decode(content)
    except (FileError, msgspec.DecodeError):
        raise FileError(ANOTHER_KIND) from None
    require(isinstance(header, dict) and header.get("program") == PROGRAM, ANOTHER_KIND)
    version = header.get("version")
    if not isinstance(version, int) or version < 1:
        raise FileError(NO_VERSION)
    require(version <= VERSION, LATER_VERSION)


def _parse(content: bytes) -> Line:
    value = _decode(content)
    _require_storable(value)
    line: Line = msgspec.convert(value, AnyLine)
    return line


def _decode(content: bytes) -> Any:
    try:
        return msgspec.json.decode(content)
    except RecursionError:
        raise FileError("it is nested too deeply") from None
    except UnicodeError:
        raise msgspec.DecodeError("it is not UTF-8") from None


def _require_storable(value: Any) -> None:
    """Refuse a value that SQLite or PostgreSQL could not store."""
    level = [value]
    for _ in range(DEEPEST):
        inner: list[Any] = []
        for each in level:
            if isinstance(each, str):
                if "\0" in each:
                    raise FileError("text cannot hold a NUL character")
            elif isinstance(each, dict):
                inner += (*each, *each.values())
            elif isinstance(each, list):
                inner += each
            elif each and abs(each) > LARGEST_NUMBER:
                raise FileError("a number is too large")
        level = inner
    require(not level, "it is nested too deeply")
