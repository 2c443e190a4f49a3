"""From the Wound Potential that gets past armor to a wound of some severity."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import DamageType, Kind, Modifier, Wound
from injuries.rules.body import EXTREMITIES, LIMBS
from injuries.rules.conditional import harm, healing
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import Detail
from injuries.rules.conditional.modifiers import modifier
from injuries.rules.conditional.severity import CRIPPLING, SCRATCH, named
from injuries.rules.gurps import parts
from injuries.rules.scale import step_of, steps_for
from injuries.rules.sources import Source

NO_INJURY = "No injury"
PART_CRIPPLED = CRIPPLING


class Aim(Struct, frozen=True, omit_defaults=True):
    """What kind of blow it is, and where it lands."""

    type: DamageType
    location: str | None = None
    tight_beam: bool = False
    switches: tuple[str, ...] = ()
    explosion: bool = False

    @property
    def source(self) -> Source:
        return Source(self.type, frozenset(self.switches), self.explosion)


class Impact(Struct, frozen=True):
    aim: Aim
    potential: int | None
    """None when armor stopped it all."""
    working: tuple[str, ...]
    blunt: bool = False
    points: int = 0
    """The damage that got through, where that is known."""


def assess(case: ConditionalCase, impact: Impact) -> tuple[Detail | None, list[str]]:
    """The wound that it would make, and the working. Changes nothing."""
    impact = _with_nature(case, impact)
    aim, working = impact.aim, list(impact.working)
    if impact.potential is None:
        return None, working
    location = case.body[aim.location]
    added = Modifier(0, "")
    if not impact.blunt:
        added = modifier(case, aim.type, case.kind_of(location), tight_beam=aim.tight_beam)
    base = impact.potential - case.robustness
    severity = base + added.value
    terms = f"WP {impact.potential} less Robustness {case.robustness}" + (f", {added}" if added.value else "")
    working.append(f"{terms}: severity {severity}")
    if severity < SCRATCH:
        return None, working

    detail = placed(case, aim.location, severity)
    if location.kind is Kind.EYE and case.has_weak_spots and aim.type is not DamageType.TOXIC:
        # With No Brain, a type that the body shrugs off is no better against its eye.
        detail.part = min(base, severity) + case.settings.eye
    if detail.part is not None:
        detail.part = severity if impact.blunt else detail.part
        working.append(f"severity {detail.part} for the {case.body.whole(location)} itself")
    if detail.severity < severity:
        working.append(f"it counts as at most {detail.severity} overall")
    return detail, working


def _with_nature(case: ConditionalCase, impact: Impact) -> Impact:
    """Vulnerability and Damage Reduction act on the points where those are known, and else move the WP."""
    nature, source, potential = case.nature, impact.aim.source, impact.potential
    if potential is None:
        return impact
    if impact.points and step_of(impact.points) == potential:
        points, working = nature.adjust(source, impact.points)
        potential = step_of(points)
    else:
        points, working = impact.points, []
        if weakness := nature.weakness_to(source):
            potential += steps_for(Fraction(weakness.times))
            working.append(f"WP {potential} for Vulnerability to {weakness.name}")
        if nature.damage_reduction > 1:
            # As in points, it never leaves less than 1 HP.
            potential = max(
                potential - steps_for(Fraction(nature.damage_reduction)), min(potential, step_of(1))
            )
            working.append(f"WP {potential} after Damage Reduction")
    return replace(impact, potential=potential, points=points, working=(*impact.working, *working))


def placed(case: ConditionalCase, location: str | None, severity: int) -> Detail:
    """A wound is worse for a limb, hand or foot itself, and counts for only so much overall."""
    kind, settings = case.body[location].whole_kind, case.settings
    if kind in LIMBS:
        return Detail(min(severity, settings.limb_cap), severity + settings.limb)
    if kind in EXTREMITIES:
        return Detail(min(severity, settings.extremity_cap), severity + settings.extremity)
    return Detail(severity)


def verdict(case: ConditionalCase, aim: Aim, detail: Detail | None) -> str:
    """`Major Wound (severity -2), left arm crippled`"""
    if detail is None:
        return NO_INJURY
    if detail.part is None or detail.part < PART_CRIPPLED or case.nature.supernatural_durability:
        return named(detail.severity)
    fate = "destroyed" if detail.part >= case.part_destroyed else "crippled"
    return f"{named(detail.severity)}, {case.body.whole(case.body[aim.location])} {fate}"


def land(case: ConditionalCase, impact: Impact) -> str:
    """Make the wound, and give the result in a few words."""
    aim = impact.aim
    detail, working = assess(case, impact)
    where = case.where(aim.location)
    if detail is None:
        case.tell(f"was not hurt by the blow{where}", *working)
        return NO_INJURY
    type = DamageType.CRUSHING if impact.blunt else aim.type
    wound = case.mark(aim.location, type, detail, _with_nature(case, impact).points)
    case.tell(f"took {case.named(wound)} (severity {detail.severity})", *working, wound=wound.number)
    maim(case, wound)
    harm.suffer(case, wound)
    return verdict(case, aim, detail)


def maim(case: ConditionalCase, wound: Wound[Detail]) -> None:
    """Cripple or destroy the part, if the wound is bad enough for that."""
    part, severity = case.body.whole(case.body[wound.location]), wound.detail.part
    if (
        severity is None
        or severity < PART_CRIPPLED
        or parts.is_gone(case, part)
        or not case.can_be_crippled(wound)
    ):
        return
    if severity >= case.part_destroyed:
        parts.dismember(case, part, wound.number)
        return
    case.tell(f"had the {part} crippled", wound=wound.number)
    healing.cripple(case, part.key, severity)
