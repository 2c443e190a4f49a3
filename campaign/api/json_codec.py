"""The API's JSON parser and renderer."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import parsers, renderers
from rest_framework.exceptions import ParseError

DEEPEST = 10


class JSONParser(parsers.JSONParser):
    """Takes one object, nested no deeper than any input is."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        too_deep = ParseError(f"JSON can be nested at most {DEEPEST} deep.")
        try:
            data = msgspec.json.decode(stream.read().decode("utf-8-sig"), type=dict[str, Any])
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise ParseError(f"The body must be a JSON object. {error}.") from None
        except RecursionError:
            raise too_deep from None
        level: list[Any] = [data]
        for _ in range(DEEPEST):
            inner = (
                each for value in level for each in (value.values() if isinstance(value, dict) else value)
            )
            level = [each for each in inner if isinstance(each, dict | list)]
        if level:
            raise too_deep
        return data


class JSONRenderer(renderers.JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        # DRF's error messages are a subclass of str.
        return b"" if data is None else msgspec.json.encode(data, enc_hook=lambda text: "".join(text))
