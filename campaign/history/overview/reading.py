"""The campaign at a glance, as one viewer may see it."""

from collections.abc import Collection, Iterable

from django.db.models import F, OuterRef, Q, Subquery
from msgspec import Struct

from campaign.access import Sight, Viewer
from campaign.history.credit import Cast, Credit, Total
from campaign.history.highlights import word_fall, word_wound
from campaign.history.overview.career import Career, Death, Ordeal, gravest
from campaign.history.overview.checkpoints import read_careers
from campaign.models import Entry, Kind, Status
from campaign.readmodel.characters import VisibleCharacter, VisibleSheet, read_character
from campaign.roster import open_cases
from injuries.rules.summary import State
from injuries.rules.words import label_of

MOST_MEMBERS = 60
MOST_NAMED = 3
MOST_SESSIONS_MARKED = 40


class Incident(Struct):
    text: str
    at: int
    entry: str | None
    """The entry to open for it, if the viewer may."""


class Span(Struct):
    """A state, from this time until the next span."""

    at: int
    state: str


class Scar(Struct):
    id: str
    name: str
    note: str
    since: int


class Healer(Struct):
    name: str
    character: str | None
    treatments: int
    points: int


class Figures(Struct):
    line: list[Span]
    """In a long campaign, only the worst and the last state of each hundredth of it."""
    laid_up: int
    """The seconds that they have spent wounded or worse."""
    hits: int
    taken: int
    hurt_by: list[Total]
    healed_by: list[Healer]
    """The first few of each, among the characters and effects that are known."""
    worst_wound: Incident | None
    close_calls: list[Incident]
    """The gravest few, in order of time."""
    close_call_count: int
    scars: list[Scar]
    death: Incident | None


class PartyMember(Struct):
    id: str
    name: str
    state: str
    label: str
    """The state in a word that fits them."""
    archived: bool
    figures: Figures | None
    """None for somebody whom the viewer knows only in a word."""

    @property
    def rank(self) -> int:
        return State[self.state.upper()].value


class Overview(Struct):
    began: int
    clock: int
    sessions: int
    session_starts: list[int]
    """The game time at which each began, unless there are too many to mark."""
    fights: int
    unit: str
    """Of every total: `points`, if the campaign has had another ruleset."""
    hurt_by: list[Total]
    healed_by: list[Healer]
    party: list[PartyMember]
    fallen: list[PartyMember]
    complete: bool
    """False if there are more members than it shows."""


def read_overview(viewer: Viewer) -> Overview:
    campaign = viewer.campaign
    on_their_side = viewer.characters().filter(
        Q(npc=False) | Q(owner__isnull=False), status__in=(Status.ACTIVE, Status.ARCHIVED)
    )
    found = list(on_their_side.order_by("status", "number")[: MOST_MEMBERS + 1])
    cases = open_cases(campaign, found[:MOST_MEMBERS])
    cast = Cast.of(viewer)
    careers = read_careers(campaign, cast, [each for each in cases if viewer.sight(each) is Sight.FULL])
    teller = Teller(cast, careers.values())
    members = [
        teller.member(read_character(viewer, each, cases[each]), careers.get(each.pk)) for each in cases
    ]
    other_rules = campaign.entries.filter(rules__isnull=False, undone_by=None).exclude(
        rules__ruleset=campaign.ruleset
    )
    sessions = campaign.sessions.count()
    return Overview(
        began=min((each.steps[0].at for each in careers.values() if each.steps), default=campaign.clock),
        clock=campaign.clock,
        sessions=sessions,
        session_starts=_session_starts(viewer) if sessions <= MOST_SESSIONS_MARKED else [],
        fights=viewer.entries().filter(kind=Kind.FIGHT, fight=F("number"), undone_by=None).count(),
        unit="points" if other_rules.exists() else campaign.engine.unit,
        hurt_by=teller.harmers(careers.values()),
        healed_by=teller.healers(careers.values()),
        party=[each for each in members if each.state != State.DEAD.key],
        fallen=[each for each in members if each.state == State.DEAD.key],
        complete=len(found) == len(cases),
    )


def _session_starts(viewer: Viewer) -> list[int]:
    first = Entry.objects.filter(session=OuterRef("pk")).order_by("number").values("clock")[:1]
    starts = viewer.campaign.sessions.order_by("pk").values_list(Subquery(first), flat=True)
    return [each for each in starts if each is not None]


class Teller:
    """Puts careers into the viewer's words."""

    def __init__(self, cast: Cast, careers: Iterable[Career]) -> None:
        self.cast = cast
        numbers = {number for career in careers for number in _entries_cited(career)}
        known = cast.viewer.entries().filter(number__in=numbers)
        self.ids: dict[int | None, str] = dict(known.values_list("number", "public_id"))

    def member(self, character: VisibleCharacter, career: Career | None) -> PartyMember:
        figures = self._figures(character, career) if career and isinstance(character, VisibleSheet) else None
        return PartyMember(
            character.id,
            character.name,
            character.state.key,
            character.state_label,
            not character.in_play,
            figures,
        )

    def harmers(self, careers: Iterable[Career]) -> list[Total]:
        return self._totals(career.taken for career in careers)[:MOST_NAMED]

    def healers(self, careers: Collection[Career]) -> list[Healer]:
        healed = {
            (each.name, each.character): each.points for each in self._totals(c.healed for c in careers)
        }
        treated = {
            (each.name, each.character): each.points for each in self._totals(c.treatments for c in careers)
        }
        healers = [Healer(*who, treated.get(who, 0), healed.get(who, 0)) for who in treated | healed]
        return sorted(healers, key=lambda each: -each.treatments - each.points)[:MOST_NAMED]

    def _totals(self, sums: Iterable[list[tuple[Credit, int]]]) -> list[Total]:
        return self.cast.totals(
            (credit, amount) for each in sums for credit, amount in each if self.cast.knows(credit)
        )

    def _figures(self, sheet: VisibleSheet, career: Career) -> Figures:
        # Whoever is on the mend has lived through it already.
        lived = (
            [career.ordeal]
            if career.ordeal and career.ordeal.was_close and career.state < State.DYING
            else []
        )
        calls = sorted(gravest([*career.close_calls, *lived]), key=lambda each: each.low.at)
        return Figures(
            line=[Span(step.at, step.state.key) for step in career.steps],
            laid_up=career.laid_up_by(self.cast.viewer.campaign.clock),
            hits=career.hits,
            taken=sum(points for _, points in career.taken),
            hurt_by=self.harmers([career]),
            healed_by=self.healers([career]),
            worst_wound=self._worst_wound(sheet, career),
            close_calls=[self._close_call(each) for each in calls],
            close_call_count=career.close_call_count + len(lived),
            scars=[
                Scar(each.id, each.name, each.note, each.since) for each in sheet.conditions if each.lasting
            ],
            death=self._death(career.death) if career.death else None,
        )

    def _worst_wound(self, sheet: VisibleSheet, career: Career) -> Incident | None:
        if not (worst := career.worst):
            return None
        wound, by = worst.wound, self._named(worst.credit)
        place = next(
            (str(each) for each in sheet.profile.anatomy.locations if each.key == wound.location), ""
        )
        text = word_wound(wound, place or label_of(wound.location or ""), by)
        blow = None if wound.agent.secret else wound.agent.change
        return self._incident(text, wound.at, blow if blow in self.ids else worst.entry)

    def _close_call(self, ordeal: Ordeal) -> Incident:
        low, by = ordeal.low, self._named(ordeal.blame)
        fall = word_fall(low.state, by) if low.state >= State.DOWN else ""
        return self._incident(
            ", and ".join(filter(None, [fall, ordeal.roll.escape if ordeal.roll else ""])),
            low.at,
            ordeal.entry,
        )

    def _death(self, death: Death) -> Incident:
        by = self._named(death.blame) if death.blame and self.cast.is_a_character(death.blame) else ""
        return self._incident(death.how + (by and f", struck down by {by}"), death.at, death.entry)

    def _named(self, credit: Credit | None) -> str:
        return self.cast.name(credit).name if credit and self.cast.knows(credit) else ""

    def _incident(self, text: str, at: int, entry: int | None) -> Incident:
        return Incident(text[:1].upper() + text[1:], at, self.ids.get(entry))


def _entries_cited(career: Career) -> list[int]:
    cited = [each.entry for each in (career.worst, career.death, career.ordeal, *career.close_calls) if each]
    return [*cited, career.worst.wound.agent.change or 0] if career.worst else cited
