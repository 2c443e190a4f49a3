"""The OpenAPI schema. Requests come from the actions' inputs, and replies from the structs that are sent."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import Direction, OpenApiParameter, OpenApiResponse, extend_schema

from campaign.inputs.base import Input, Notation
from campaign.inputs.characters import BodyInput
from campaign.inputs.declared import Declared, Duration, GradedFlag, input_for
from campaign.inputs.effects import CarriedEffect, EffectInput
from injuries.rules import registry
from injuries.rules.bodies import PRESETS
from injuries.rules.words import key_of

F = TypeVar("F", bound=Callable[..., Any])

REFERENCE = "#/components/schemas/{name}"
KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="A retry with the same key applies once."
)
AFTER = OpenApiParameter("after", str, description="Set by the `next` address of the page before.")
REFUSALS = {
    400: "Bad input, with messages by field.",
    401: "No valid token.",
    403: "Not for this role.",
    404: "Not there, or not for this user to see.",
    409: "Stale, or settled already.",
    415: "The body is not of a type that this takes.",
    429: "Too many tries, writes or requests at once. See `Retry-After`.",
    503: "The database failed. Retry with the same key.",
}

_replies: list[Any] = []


def documented(
    summary: str,
    *,
    takes: Any = None,
    gives: Any = None,
    file: str = "",
    status: int = 200,
    parameters: Iterable[Any] = (),
) -> Callable[[F], F]:
    """`gives` is a msgspec type, and `file` a download's media type. With neither, the reply is empty."""
    reply: dict[Any, Any] = {(status, file): OpenApiTypes.BINARY} if file else {204: None}
    if gives is not None:
        reply = {status: {"x-reply": len(_replies)}}
        _replies.append(gives)
    refusals = {code: OpenApiResponse({"type": "object"}, why) for code, why in REFUSALS.items()}
    return lambda method: extend_schema(
        operation_id=key_of(summary.replace(",", "").replace("'", "")),
        summary=summary,
        request=takes,
        responses=reply | refusals,
        parameters=[*parameters, *([] if method.__name__ == "get" else [KEY])],
    )(method)


def describe_replies(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A post-processing hook. The structs are described together, so that they can share components."""
    schemas, components = msgspec.json.schema_components(_replies, ref_template=REFERENCE)
    result["components"].setdefault("schemas", {}).update(components)
    for path in result["paths"].values():
        for operation in path.values():
            for response in operation["responses"].values():
                for content in response.get("content", {}).values():
                    if "x-reply" in content["schema"]:
                        content["schema"] = schemas[content["schema"]["x-reply"]]
    return result


def one_of(name: str, inputs: Iterable[type[Input]]) -> type[Input]:
    """Stands for an input whose fields depend on the ruleset."""
    return type(name, (_Alternatives,), {"options": list(inputs)})


class _Alternatives(Input):
    options: list[type[Input]]


def _closed(schema: AutoSchema, form: Input, direction: Direction) -> dict[str, Any]:
    """An input refuses fields that it does not know."""
    fields = schema._map_serializer(form, direction, bypass_extensions=True)  # type: ignore[no-untyped-call]
    return {**fields, "additionalProperties": False}


def _any_of(schema: AutoSchema, inputs: Iterable[type[Input]], direction: Direction) -> dict[str, Any]:
    return {"anyOf": [_closed(schema, each(), direction) for each in inputs]}


class InputSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = Input
    match_subclasses = True
    priority = -1

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        return _closed(auto_schema, self.target, direction)


class AlternativesSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = _Alternatives
    match_subclasses = True

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        return _any_of(auto_schema, self.target.options, direction)


class BodySchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = BodyInput

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        own = _closed(auto_schema, self.target, direction)
        return {"anyOf": [{"type": "string", "enum": list(PRESETS)}, own]}


class DeclaredSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = Declared

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        declarations = dict.fromkeys(getattr(each, self.target.part) for each in registry.rulesets())
        return _any_of(auto_schema, map(input_for, declarations), direction)


class GradedFlagSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = GradedFlag

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        grades = [str(key) for key in self.target.choices if not isinstance(key, bool)]
        return {"anyOf": [{"type": "boolean"}, {"type": "string", "enum": grades}]}


class CarriedEffectSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = CarriedEffect

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        return {"anyOf": [{"type": ["string", "null"]}, _closed(auto_schema, EffectInput(), direction)]}


class NumberOrTextSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class: Any = Notation

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        return {"type": ["string", "number"]}


class DurationSchema(NumberOrTextSchema):  # type: ignore[no-untyped-call]
    target_class = Duration
