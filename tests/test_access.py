"""Every route, by every member of the cast."""

import pytest

from tests.routes import furnish, routes, visit

GM = {"gm"}
OWNER = GM | {"owner"}
TABLE = OWNER | {"other"}
SIGNED_IN = TABLE | {"outsider"}
ANYONE = SIGNED_IN | {"anonymous"}
NOBODY = set()

# Who gets in, by method. Routes about a character are about the owner's, and those about an entry are about a
# hit of the GM's. Those about a member are about the other player. The proposal is the owner's.
ACCESS = {
    "healthz": {"get": ANYONE},
    "live": {"get": TABLE},
    "manifest": {"get": ANYONE},
    "screen": {"get": ANYONE},
    "screen-live": {"get": ANYONE},
    # Accounts
    "account": {"get": SIGNED_IN},
    "sign-in": {"get": ANYONE, "post": ANYONE},
    "sign-out": {"post": ANYONE},
    "one-time-link": {"get": NOBODY, "post": NOBODY},
    "change-password": {"get": SIGNED_IN, "post": SIGNED_IN},
    "tokens": {"get": SIGNED_IN, "post": SIGNED_IN},
    "revoke-token": {"post": NOBODY},
    "accounts": {"get": NOBODY, "post": NOBODY},
    "download-backup": {"get": NOBODY},
    # Setting up
    "home": {"get": SIGNED_IN},
    "new-campaign": {"get": SIGNED_IN, "post": SIGNED_IN},
    "try-rulesets": {"get": SIGNED_IN},
    "sample-campaign": {"post": SIGNED_IN},
    "join": {"get": ANYONE, "post": ANYONE},
    "welcome": {"get": TABLE},
    "people": {"get": TABLE},
    "set-role": {"post": GM},
    "remove-member": {"post": GM | {"other"}},
    "invite": {"post": GM},
    "revoke-invite": {"post": GM},
    "displays": {"get": GM, "post": GM},
    "revoke-display": {"post": GM},
    "settings": {"get": TABLE, "post": GM},
    "change-ruleset": {"get": GM, "post": GM},
    "try-house-rules": {"get": TABLE},
    "try-other-rulesets": {"get": GM},
    "archive-campaign": {"post": GM},
    "delete-campaign": {"get": GM, "post": GM},
    "cast": {"get": TABLE, "post": GM},
    "new-character": {"get": TABLE, "post": TABLE},
    "edit-character": {"get": OWNER, "post": OWNER},
    "edit-body": {"get": OWNER, "post": OWNER},
    "copy-character": {"get": GM, "post": GM},
    "reveal": {"post": GM},
    "archive-character": {"post": GM},
    "delete-character": {"get": GM, "post": GM},
    "claim": {"post": TABLE},
    "hand-out": {"post": GM},
    "encounters": {"get": GM, "post": GM},
    "encounter": {"get": GM, "post": GM},
    "play-encounter": {"post": GM},
    "delete-encounter": {"post": GM},
    # At the table
    "board": {"get": TABLE},
    "clock": {"get": GM, "post": GM},
    "line": {"post": GM},
    "preview-line": {"post": GM},
    "roll-all": {"post": TABLE},
    "party-action": {"get": GM, "post": GM},
    "effects": {"get": GM},
    "new-effect": {"get": GM, "post": GM},
    "end-party-effect": {"post": GM},
    "save-preset": {"post": GM},
    "delete-preset": {"post": GM},
    "end-effect": {"post": OWNER},
    "try-to-end-effect": {"post": OWNER},
    "triage": {"get": TABLE, "post": GM},
    "care": {"get": GM, "post": GM},
    "fight": {"get": GM},
    "start-fight": {"post": GM},
    "reorder-fight": {"post": GM},
    "next-turn": {"post": GM},
    "give-turn": {"post": GM},
    "end-fight": {"post": GM},
    "sheet": {"get": TABLE},
    "log": {"get": TABLE},
    "hit-parts": {"get": GM},
    "hit": {"get": OWNER, "post": OWNER},
    "preview-hit": {"post": OWNER},
    "propose": {"get": OWNER, "post": OWNER},
    "change-proposal": {"get": GM},
    "accept-proposal": {"post": GM},
    "decline-proposal": {"post": GM},
    "withdraw-proposal": {"post": OWNER},
    "prognosis": {"get": TABLE},
    "armor": {"get": OWNER, "post": OWNER},
    "remedies": {"get": OWNER, "post": OWNER},
    "edit-remedy": {"get": OWNER, "post": OWNER},
    "use-remedy": {"get": OWNER, "post": OWNER},
    "actions": {"get": TABLE},
    "action": {"get": OWNER, "post": OWNER},
    "answer-roll": {"post": OWNER},
    "stop-treatment": {"post": OWNER},
    "undo": {"get": GM, "post": GM},
    "redo": {"post": TABLE},
    # History
    "history": {"get": TABLE},
    "history-csv": {"get": TABLE},
    "add-note": {"post": TABLE},
    "overview": {"get": TABLE},
    "recap": {"get": TABLE},
    "recap-markdown": {"get": TABLE},
    "sessions": {"get": TABLE, "post": GM},
    "end-session": {"post": GM},
    "rename-session": {"post": GM},
    "character-history": {"get": TABLE},
    "cause": {"get": TABLE},
    "entry": {"get": TABLE},
    "passage": {"get": TABLE},
    "entry-parts": {"get": TABLE},
    "past-board": {"get": TABLE},
    "past-sheet": {"get": TABLE},
    # In and out
    "import-campaign": {"get": SIGNED_IN, "post": SIGNED_IN},
    "export": {"get": GM},
    "import-characters": {"get": TABLE, "post": TABLE},
    "update-character": {"get": OWNER, "post": OWNER},
    "portrait": {"get": TABLE},
    # The API
    "api:schema": {"get": ANYONE},
    "api:docs": {"get": ANYONE},
    "api:rulesets": {"get": SIGNED_IN},
    "api:campaigns": {"get": SIGNED_IN, "post": SIGNED_IN},
    "api:sample": {"post": SIGNED_IN},
    "api:campaign": {"get": TABLE, "patch": GM},
    "api:delete-campaign": {"post": GM},
    "api:invites": {"get": GM, "post": GM},
    "api:invite": {"delete": GM},
    "api:accept": {"post": SIGNED_IN},
    "api:members": {"get": TABLE},
    "api:member": {"patch": GM, "delete": GM | {"other"}},
    "api:characters": {"get": TABLE, "post": TABLE},
    "api:character": {"get": TABLE, "patch": OWNER},
    "api:chart": {"get": TABLE},
    "api:prognosis": {"get": TABLE},
    "api:copies": {"post": GM},
    "api:claim": {"post": TABLE},
    "api:delete-character": {"post": GM},
    "api:hits": {"post": OWNER},
    "api:propose": {"post": TABLE},
    "api:proposals": {"get": TABLE},
    "api:accept-proposal": {"post": GM},
    "api:decline-proposal": {"post": GM},
    "api:withdraw-proposal": {"post": OWNER},
    "api:displays": {"get": GM, "post": GM},
    "api:display": {"delete": GM},
    "api:treatments": {"post": TABLE},
    "api:remedies": {"post": OWNER},
    "api:use-remedy": {"post": OWNER},
    "api:party-treatments": {"post": GM},
    "api:effects": {"post": OWNER},
    "api:effect": {"delete": OWNER},
    "api:try-to-end-effect": {"post": OWNER},
    "api:group-effects": {"post": GM},
    "api:end-party-effect": {"post": GM},
    "api:presets": {"get": TABLE, "post": GM},
    "api:preset": {"delete": GM},
    "api:roll": {"post": OWNER},
    "api:stop-treatment": {"post": OWNER},
    "api:line": {"post": TABLE},
    "api:rolls": {"post": TABLE},
    "api:clock": {"post": GM},
    "api:triage": {"post": GM},
    "api:care": {"post": GM},
    "api:encounters": {"get": GM, "post": GM},
    "api:encounter": {"get": GM, "patch": GM, "delete": GM},
    "api:play-encounter": {"post": GM},
    "api:fight": {"post": GM, "patch": GM},
    "api:next-turn": {"post": GM},
    "api:give-turn": {"post": GM},
    "api:end-fight": {"post": GM},
    "api:undo": {"post": GM},
    "api:redo": {"post": TABLE},
    "api:history": {"get": TABLE},
    "api:story": {"get": TABLE},
    "api:history-csv": {"get": TABLE},
    "api:overview": {"get": TABLE},
    "api:recap": {"get": TABLE},
    "api:recap-markdown": {"get": TABLE},
    "api:notes": {"post": TABLE},
    "api:sessions": {"get": TABLE, "post": GM},
    "api:end-session": {"post": GM},
    "api:session": {"patch": GM},
    "api:character-history": {"get": TABLE},
    "api:cause": {"get": TABLE},
    "api:past-board": {"get": TABLE},
    "api:past-sheet": {"get": TABLE},
    "api:import-campaign": {"post": SIGNED_IN},
    "api:export": {"get": GM},
    "api:import-characters": {"post": TABLE},
    "api:update-character": {"post": OWNER},
    "api:portrait": {"get": TABLE},
}
# What a request must hold for there to be anything to refuse.
BODIES = {
    "reveal": {"hidden": "true"},
    "archive-character": {"status": "archived"},
}


def verdict(name, response):
    if response.status_code == 401 or "sign-in/?next=" in response.get("Location", ""):
        return "sign in"
    assert response.status_code < 500, name
    return {403: "no", 404: "not there", 405: "no such method", 410: "not there"}.get(
        response.status_code, "yes"
    )


def expected(name, allowed, role):
    if allowed is None:
        return {"no such method", "sign in"}
    if role in allowed:
        return {"yes"}
    if allowed is NOBODY:
        return {"no", "not there", "sign in"}
    if role == "other" and "proposal_id" in routes()[name]:
        return {"not there"}
    return {"anonymous": {"sign in"}, "outsider": {"not there"}}.get(role, {"no"})


def test_every_route_is_in_the_table():
    assert set(routes()) == set(ACCESS)


@pytest.mark.parametrize("role", sorted(ANYONE))
@pytest.mark.usefixtures("brief_forecasts")
def test_every_route_lets_in_exactly_whom_it_should(table, role):
    values, person, wrong = furnish(table), getattr(table, role), []

    # Signing out comes last.
    for name in sorted(ACCESS, key=lambda name: name == "sign-out"):
        for method in ("get", "post", "patch", "delete") if name.startswith("api:") else ("get", "post"):
            got = verdict(name, visit(person, method, name, values, BODIES.get(name)))
            if got not in expected(name, ACCESS[name].get(method), role):
                wrong.append(f"{method} {name}: {got}")

    assert not wrong, wrong
