"""Game sessions: the evenings that the history is grouped by."""

from msgspec import Struct

from campaign.access import first_or_404
from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.base import Input
from campaign.inputs.history import SessionNameInput, StartSessionInput
from campaign.models import Kind


class SessionId(Struct):
    session: str


@writes(Kind.SESSION, under_lock=True)
def start_session(change: Change) -> SessionId:
    change.viewer.require_gm("start a session")
    campaign, values = change.campaign, change.read(StartSessionInput)
    if campaign.session:
        raise Conflict(f"“{campaign.session}” is under way. End it first.")
    name = values.get("name") or f"Session {campaign.sessions.count() + 1}"
    campaign.session = campaign.sessions.create(name=name, started=change.entry.created)
    campaign.save(update_fields=["session"])
    change.announce(f"started “{name}”")
    return SessionId(campaign.session.public_id)


@writes(Kind.SESSION, under_lock=True)
def end_session(change: Change) -> SessionId:
    change.viewer.require_gm("end a session")
    change.read(Input)
    campaign = change.campaign
    if not (session := campaign.session):
        raise Conflict("No session is under way.")
    change.require_seen(session.pk, f"That session has ended already, and “{session}” has begun since.")
    session.ended = change.entry.created
    session.save(update_fields=["ended"])
    change.entry.session, campaign.session = session, None
    campaign.save(update_fields=["session"])
    change.announce(f"ended “{session}”")
    return SessionId(session.public_id)


@writes(Kind.SESSION, under_lock=True)
def rename_session(change: Change, session_id: str) -> SessionId:
    change.viewer.require_gm("name a session")
    session = first_or_404(change.campaign.sessions.filter(public_id=session_id))
    old, session.name = session.name, change.read(SessionNameInput)["name"]
    session.save(update_fields=["name"])
    change.announce(f"renamed “{old}” to “{session}”")
    return SessionId(session.public_id)
