"""Telling apart, in a patient's saved state, what belongs to secret effects and what players may know."""

from typing import Any

from injuries.rules.state import SECRET_NUMBERS

Saved = dict[str, Any]
_LISTS = ("effects", "dues")


def same_to_players(one: Saved, other: Saved) -> bool:
    return _without_secrets(one) == _without_secrets(other)


def with_secrets_of(state: Saved, other: Saved) -> Saved:
    """The state, with the other's secret effects and what they have queued in place of its own."""
    return state | {
        name: _part(state, name, secret=False) + _part(other, name, secret=True) for name in _LISTS
    }


def _without_secrets(state: Saved) -> Saved:
    return with_secrets_of(state, {}) | {"secret_counter": 0, "warned": []}


def _part(state: Saved, name: str, *, secret: bool) -> list[Saved]:
    return [each for each in state.get(name, ()) if (each["number"] > SECRET_NUMBERS) == secret]
