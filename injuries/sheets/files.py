"""Recognizes a file's format, and refuses one that cannot be read."""

import json
import re
from io import BytesIO
from pathlib import PureWindowsPath
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import errors as expat

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from injuries.sheets import foundry, gca, gcs
from injuries.sheets.draft import Draft
from injuries.sheets.finish import finish
from injuries.sheets.sheet import ImportedSheet, SheetError

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_DEPTH = 100
MOST_ELEMENTS = 500_000

EMPTY = "This file is empty. Save or export the character again."
CUT_SHORT = "This file is cut short. Save, export or download it again."
TOO_DEEP = f"This file is nested too deeply: the limit is {MOST_DEPTH} levels."
TOO_MANY_ELEMENTS = f"This file is too large: the limit is {MOST_ELEMENTS:,} elements."
OLD_GCA = "This GCA4 file is too old. Open it in GURPS Character Assistant 5, and save it as a .gca5 file."
ANOTHER_KIND = (
    "This is another kind of file. Choose a character from GCS (.gcs), "
    "GURPS Character Assistant 5 (.gca5) or Foundry VTT (.json)."
)

# Spaces, and the bytes of byte-order marks and wide encodings.
_PADDING = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"
_ENDED_EARLY = {
    expat.codes[message]
    for message in (
        expat.XML_ERROR_NO_ELEMENTS,
        expat.XML_ERROR_UNCLOSED_TOKEN,
        expat.XML_ERROR_PARTIAL_CHAR,
        expat.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}


def read(content: bytes, filename: str) -> list[ImportedSheet]:
    """The characters in a file. Its content decides the format, and its name names a nameless character."""
    if len(content) > MOST_BYTES:
        raise SheetError(f"This file is too large: the limit is {MOST_MEGABYTES} MB.")
    # This kind of path understands both kinds of slash.
    path = PureWindowsPath(filename.strip())
    match content.lstrip(_PADDING)[:1]:
        case b"":
            raise SheetError(EMPTY)
        case b"{" | b"[":
            drafts = [_from_json(_parse_json(content))]
        case b"<":
            drafts = _from_xml(_parse_xml(content))
        case _:
            raise SheetError(OLD_GCA if path.suffix.lower() == ".gca4" else ANOTHER_KIND)
    return [finish(draft, path.stem) for draft in drafts]


def _from_json(document: Any) -> Draft:
    try:
        if isinstance(document, dict):
            if gcs.recognizes(document):
                return gcs.read(document)
            if foundry.recognizes(document):
                return foundry.read(document)
    except msgspec.ValidationError as error:
        raise _damaged(str(error)) from None
    raise SheetError(ANOTHER_KIND)


def _from_xml(root: Element) -> list[Draft]:
    if root.tag == "gca5":
        return gca.read(root)
    raise SheetError(gcs.TOO_OLD if root.tag == "character" else ANOTHER_KIND)


def _parse_json(content: bytes) -> Any:
    _limit_marks(content, b",[{")
    try:
        document = json.loads(content)
    except RecursionError:
        raise SheetError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        # What is left after the error may be the start of a word, a number or an escape.
        at_end = re.fullmatch(r"[\w\\.+-]*\s*", error.doc[error.pos :]) and error.msg != "Extra data"
        if at_end or error.msg.startswith("Unterminated"):
            raise SheetError(CUT_SHORT) from None
        raise _damaged(f"line {error.lineno} is not valid JSON") from None
    except UnicodeDecodeError as error:
        raise (
            SheetError(CUT_SHORT) if error.end == len(error.object) else _damaged("it is not UTF-8")
        ) from None
    except ValueError:
        raise _damaged("a number is too long") from None
    _limit_json(document)
    return document


def _limit_marks(content: bytes, marks: bytes) -> None:
    """Limit elements by counting their punctuation, since parsing can take thirty times a file's size."""
    if sum(map(content.count, marks)) > 2 * MOST_ELEMENTS:
        raise SheetError(TOO_MANY_ELEMENTS)


def _limit_json(document: Any) -> None:
    level, count = [document], 0
    for _ in range(MOST_DEPTH):
        count += sum(map(len, level))
        if count > MOST_ELEMENTS:
            raise SheetError(TOO_MANY_ELEMENTS)
        children = (each.values() if isinstance(each, dict) else each for each in level)
        level = [child for group in children for child in group if isinstance(child, dict | list)]
    if level:
        raise SheetError(TOO_DEEP)


def _parse_xml(content: bytes) -> Element:
    """The root, with namespaces taken off every tag."""
    _limit_marks(content, b"<=")
    depth = count = 0
    try:
        for event, element in iterparse(BytesIO(content.lstrip()), ("start", "end")):
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
                depth -= 1
                continue
            depth, count = depth + 1, count + 1
            if depth > MOST_DEPTH or count > MOST_ELEMENTS:
                break
        else:
            root: Element = element
            return root
    except ParseError as error:
        if error.code in _ENDED_EARLY:
            raise SheetError(CUT_SHORT) from None
        raise _damaged(f"line {error.position[0]} is not valid XML") from None
    except DefusedXmlException:
        raise SheetError(ANOTHER_KIND) from None
    except (LookupError, ValueError):
        raise _damaged("its encoding is unknown") from None
    raise SheetError(TOO_DEEP if depth > MOST_DEPTH else TOO_MANY_ELEMENTS)


def _damaged(cause: str) -> SheetError:
    return SheetError(f"This file is damaged ({cause}). Save or export the character again.")
