"""What the hit form offers."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from django.db.models import OuterRef, Subquery

from campaign.access import Viewer
from campaign.actions.hits import newest_entry
from campaign.actions.seen import fingerprint
from campaign.figures.shapes import figure_of
from campaign.inputs.hits import hit_input
from campaign.models import Character, Record
from campaign.readmodel.characters import VisibleCharacter
from campaign.readmodel.presets import effect_choices
from campaign.views.table.attacks import AttackChip, Attacks, attack_fields
from injuries.rules.body import LIMBS, Body, Kind, Location
from injuries.rules.case import Case
from injuries.rules.damage import BESIDE_THE_TYPE, DamageType
from injuries.rules.fields import Role, fields_of
from injuries.rules.hit import IMPACT, Hit
from injuries.rules.overview import state_of
from injuries.rules.summary import State
from injuries.rules.words import key_of

AMOUNTS = [str(amount) for amount in range(1, 25)]
HEIGHTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30)


class HitForms:
    """The hit form for each of some targets. static/js/hit_form.js puts one together, with no request.

    Its `parts` are bulky and seldom change, so the board fetches them apart. Its `news` is small and live.
    """

    def __init__(
        self,
        viewer: Viewer,
        targets: Mapping[Character, Case[Any]],
        cast: Sequence[Character],
        standing: Sequence[Character],
    ) -> None:
        self._viewer, self._targets, self._cast = viewer, targets, cast
        self._attacks = Attacks(viewer, standing)
        self._effects = effect_choices(viewer, self._attacks.effects)

    @classmethod
    def for_everyone(cls, viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> Self:
        standing = [each for each, case in cases.items() if state_of(case) < State.DOWN]
        return cls(viewer, cases, list(cases), standing)

    @classmethod
    def for_one(cls, viewer: Viewer, target: Character, case: Case[Any]) -> Self:
        """The others' cases stay shut. Their records say who is down."""
        newest = Record.objects.filter(character=OuterRef("pk")).order_by("-number")
        in_play = viewer.characters().active()
        down = in_play.alias(state=Subquery(newest.values("state")[:1])).filter(state__gte=State.DOWN)
        fallen = set(down.values_list("pk", flat=True))
        others = list(in_play.exclude(pk=target.pk).order_by("number"))
        standing = [each for each in others if each.pk not in fallen]
        return cls(viewer, {target: case}, [target, *others], standing)

    def parts(self) -> dict[str, Any]:
        viewer, ruleset = self._viewer, self._viewer.campaign.engine
        impact = [each for each in fields_of(Hit) if each.section == IMPACT]
        flags = [each for each in fields_of(Hit) if each.role is Role.FLAG and each not in impact]
        bodies = list(dict.fromkeys(case.body for case in self._targets.values()))
        return {
            "bodies": [_locations(body) for body in bodies],
            "patients": [
                (each, bodies.index(case.body), case.profile.switches) for each, case in self._targets.items()
            ],
            "types": list(DamageType),
            "beside_the_type": BESIDE_THE_TYPE,
            "amounts": AMOUNTS,
            "heights": HEIGHTS,
            "landings": [each for each in impact if each.role is Role.FLAG],
            "cast": self._cast,
            "targets": list(filter(viewer.may_hit, self._cast)),
            "inputs": hit_input(ruleset.hit_options)().fields,
            "effects": self._effects.items(),
            "flags": flags,
            "options": [each for each in attack_fields(ruleset) if each not in flags + impact],
        }

    def news(self, cards: Mapping[Character, VisibleCharacter]) -> dict[str, Any]:
        """Each chip is sent once, and a target lists its own by their places."""
        fight = self._viewer.campaign.current_fight
        turn = next((each for each in self._cast if fight and each.number == fight.turn), None)
        likeliest = {npc: self._likeliest(turn, npc=npc) for npc in (False, True)}
        places: dict[AttackChip, int] = {}
        targets = {}
        for target, case in self._targets.items():
            others = [each for each in likeliest[target.npc] if each != target.pk]
            chips = self._attacks.offered(others, turn.pk if turn and turn != target else None, case.body)
            targets[target.public_id] = {
                "state": cards[target].state_label,
                "tone": cards[target].state_tone,
                "center": case.body.center.key,
                "attacks": [places.setdefault(chip, len(places)) for chip in chips],
            }
        return {
            "parts": self._version(),
            "entry": newest_entry(self._viewer),
            "turn": turn and turn.public_id,
            "type": self._attacks.last_type,
            "attacks": list(places),
            "targets": targets,
        }

    def _likeliest(self, turn: Character | None, *, npc: bool) -> list[int]:
        """To attack an NPC, or a player character: whoever has the turn, then the other side."""
        return [each.pk for each in sorted(self._cast, key=lambda each: (each is not turn, each.npc == npc))]

    def _version(self) -> str:
        """It changes whenever the parts do."""
        cast = [(each.public_id, each.name, each.npc) for each in self._cast]
        patients = [(case.body, case.profile.switches) for case in self._targets.values()]
        return fingerprint([self._viewer.campaign.ruleset, cast, patients, self._effects])


def _locations(body: Body) -> dict[str, Any]:
    """Big parts are tapped on the figure. The rest have chips, which flank an upright figure."""
    figure = figure_of(body)
    if figure is None or len(body.locations) == 1:
        return {"flanks": [body.locations]}
    drawn = {part.key for part in figure.outer_parts}
    # A part with a name of its own, such as "Sword arm", needs a chip to show it.
    plain = [each for each in body.locations if each.key in drawn and key_of(each.label) == each.key]
    big = [each for each in plain if each.kind in LIMBS | {Kind.TORSO}]
    small = [each for each in body.locations if each not in big]
    return {
        "figure": figure,
        "location_keys": set(body.by_key),
        "on_figure": big,
        "flanks": _flanks(small) if figure.upright else [small],
    }


def _flanks(locations: Sequence[Location]) -> list[list[Location]]:
    right, left = ([each for each in locations if each.key.startswith(side)] for side in ("right", "left"))
    middle = [each for each in locations if each not in right + left]
    half = (len(middle) + 1) // 2
    return [middle[:half] + right, middle[half:] + left]
