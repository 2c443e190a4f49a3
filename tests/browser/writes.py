"""Every kind of write that a page can make: where its button is, and what must be so beforehand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from tests.browser import play
from tests.server.client import PASSWORD
from tests.sheets.samples import GCS


class Scene:
    """A campaign with a GM and a player. What else a write needs is made when its address names it."""

    def __init__(self, server):
        self.server, self.gm, self.player = server, server.account(), server.account()
        self.campaign = self.gm.post("campaigns/", name="Caravan", ruleset="injury_points")["id"]
        self.invitation = self.post("invites/")["code"]
        self.player.post(f"invites/{self.invitation}/accept/")
        self.barney = self.post("characters/", name="Barney", npc=False)["id"]

    def __getitem__(self, name):
        return getattr(self, name)

    def post(self, path, **body):
        return self.gm.post(f"campaigns/{self.campaign}/{path}", **body)

    @cached_property
    def orc(self):
        return self.post("characters/", name="Orc", attacks=[{"name": "Axe", "damage": "4 cut"}])["id"]

    @cached_property
    def encounter(self):
        return self.post("encounters/", name="Ford", members=[{"name": "Goblin", "count": 3}])["id"]

    @cached_property
    def password_link(self):
        made = self.server.manage("adduser", f"new-{self.campaign}")
        return next(word for word in made.stdout.split() if "/link/" in word).partition("/accounts")[2]

    def hurt(self):
        return self.gm.post(f"characters/{self.barney}/hits/", damage="6 cut")["entry"]["id"]

    def fight(self):
        self.post("fight/", characters=[self.barney, self.orc])

    def session(self):
        self.post("sessions/")

    def undo(self):
        self.gm.post(f"entries/{self.hurt()}/undo/")

    def treat(self):
        self.hurt()
        self.gm.post(f"characters/{self.barney}/treatments/", kind="first_aid", skill=12)

    def burn(self):
        self.post("effects/", preset="on_fire")

    def save_preset(self):
        self.post("presets/", name="Gloom", penalty=-1)

    def stock(self):
        self.gm.post(f"characters/{self.barney}/hits/", damage="2 cr")
        self.gm.post(f"characters/{self.barney}/remedies/", preset="minor_healing_potion", name="Tonic")

    def medic(self):
        self.post("characters/", name="Doc", npc=False, skills={"first_aid": 14})
        self.gm.post(f"characters/{self.barney}/hits/", damage="2 cut")

    def arm(self):
        self.gm.patch(f"characters/{self.orc}/", hidden=False)
        sheet = {"owner": self.player.name, "attacks": [{"name": "Club", "damage": "1d cr"}]}
        self.gm.patch(f"characters/{self.barney}/", **sheet)

    def propose(self):
        self.arm()
        self.player.post(f"characters/{self.orc}/proposals/", attack="Club")

    def share_screen(self):
        self.post("displays/")

    def revoke(self):
        self.gm.request("DELETE", f"campaigns/{self.campaign}/invites/{self.invitation}/")

    def own_site(self):
        self.server.sql(f"UPDATE campaign_user SET is_superuser = true WHERE username = '{self.gm.name}'")

    def character_file(self):
        return GCS

    def campaign_file(self):
        return self.gm.request("GET", f"campaigns/{self.campaign}/export/").content


@dataclass
class Write:
    page: str
    button: str
    given: Callable | None = None
    opens: str = ""
    """What is tapped first, to bring the button into view."""
    typed: dict = field(default_factory=dict)
    file: Callable | None = None
    who: str = "gm"
    """Or the player, a newcomer with an account and no campaign, or a stranger who is signed out."""
    rows: dict = field(default_factory=lambda: {"campaign_entry": 1})
    """How many rows it adds to each table."""

    def prepare(self, scene, open_device):
        """Gives the device, and the button to tap on it."""
        if self.given:
            self.given(scene)
        if self.who == "stranger":
            device = open_device(signed_in=False, relayed=True)
        else:
            device = open_device(account=getattr(scene, self.who, None), relayed=True)
        page = device.open(self.page.format_map(scene))
        if self.opens:
            page.get_by_text(self.opens.format_map(scene)).first.tap()
        for name, text in self.typed.items():
            box = page.locator(f"[name='{name.format_map(scene)}']").last
            if box.evaluate("box => box.matches('select')"):
                box.select_option(text.format_map(scene))
            elif text is True:
                box.check()
            else:
                box.fill(text.format_map(scene))
        if self.file:
            page.locator("[type=file]").set_input_files(
                {"name": "file.gcs", "mimeType": "text/plain", "buffer": self.file(scene)}
            )
        return device, play.button(page, self.button.format_map(scene))


BOARD, BARNEY, ORC = "/c/{campaign}/", "/characters/{barney}/", "/characters/{orc}/"
CAMPAIGNS = {"campaign_campaign": 1}

WRITES = {
    # Accounts
    "sign-in": Write(
        "/accounts/sign-in/",
        "Sign in",
        typed={"username": "{gm.name}", "password": PASSWORD},
        who="stranger",
        rows={},
    ),
    "sign-out": Write("/accounts/", "Sign out", rows={"django_session": -1}),
    "one-time-link": Write(
        "/accounts{password_link}",
        "Set password",
        typed={"password": PASSWORD},
        who="stranger",
        rows={"campaign_onetimelink": -1},
    ),
    "change-password": Write(
        "/accounts/password/",
        "Change password",
        typed={"current": PASSWORD, "password": "a new secret"},
        rows={},
    ),
    "tokens": Write("/accounts/tokens/", "Make a token", rows={"campaign_apitoken": 1}),
    "revoke-token": Write("/accounts/tokens/", "Revoke {gm.token:.15}…", rows={"campaign_apitoken": -1}),
    "accounts": Write(
        "/accounts/everyone/",
        "Password link for {player.name}",
        Scene.own_site,
        rows={"campaign_onetimelink": 1},
    ),
    # Setting up
    "new-campaign": Write("/new/", "Start the campaign", typed={"name": "Another"}, rows=CAMPAIGNS),
    "sample-campaign": Write("/", "Try a sample campaign", who="newcomer", rows=CAMPAIGNS),
    "join": Write(
        "/join/{invitation}/",
        "Join the campaign",
        typed={"username": "new {campaign}", "password": PASSWORD},
        who="stranger",
        rows={"campaign_user": 1, "campaign_entry": 1},
    ),
    "set-role": Write(BOARD + "people/", "Make a GM", opens="No character yet"),
    "remove-member": Write(BOARD + "people/", "Leave the campaign", opens="(you)", who="player"),
    "invite": Write(BOARD + "people/", "Make an invitation", Scene.revoke),
    "revoke-invite": Write(BOARD + "people/", "Revoke this link"),
    "displays": Write(BOARD + "displays/", "Make a link"),
    "revoke-display": Write(BOARD + "displays/", "Revoke this link", Scene.share_screen),
    "hand-out": Write(BOARD + "people/", "Give", typed={"{barney}": "{player.name}"}),
    "claim": Write(BOARD + "welcome/", "Play Barney", who="player"),
    "settings": Write(BOARD + "settings/", "Save settings", typed={"tech_level": "5"}),
    "change-ruleset": Write(BOARD + "settings/ruleset/", "Change the ruleset", typed={"ruleset": True}),
    "archive-campaign": Write(BOARD + "settings/", "Archive"),
    "delete-campaign": Write(
        BOARD + "delete/", "Delete for good", typed={"name": "Caravan"}, rows={"campaign_campaign": -1}
    ),
    "cast": Write(BOARD + "cast/", "Add NPC", typed={"name": "Wolf"}),
    "new-character": Write(BOARD + "characters/new/", "Add character", typed={"name": "Wick"}),
    "edit-character": Write(BARNEY + "edit/", "Save", typed={"name": "Barnaby"}),
    "edit-body": Write(BARNEY + "body/", "Save locations", typed={"body.name": "Barney's own"}),
    "copy-character": Write(ORC + "copy/", "×4"),
    "reveal": Write(ORC, "Reveal to players"),
    "archive-character": Write(ORC + "copy/", "Archive"),
    "delete-character": Write(
        ORC + "delete/", "Delete for good", typed={"name": "Orc"}, rows={"campaign_character": -1}
    ),
    "encounters": Write(BOARD + "encounters/", "Choose who is in it", typed={"name": "Ford"}),
    "encounter": Write(BOARD + "encounters/{encounter}/", "Save", typed={"name": "Bridge"}),
    "play-encounter": Write(BOARD + "encounters/", "Put into play: Ford", lambda scene: scene.encounter),
    "delete-encounter": Write(BOARD + "encounters/{encounter}/", "Delete this encounter"),
    # At the table
    "hit": Write(BARNEY + "hit/", "Apply: Serious wound", lambda scene: scene.orc, opens="Axe"),
    "line": Write(BOARD, "Apply", typed={"text": "bar 3 cut"}),
    "propose": Write(BARNEY + "propose/", "Roll for me", Scene.arm, who="player"),
    "withdraw-proposal": Write(BARNEY, "Withdraw", Scene.propose, who="player"),
    "accept-proposal": Write(BOARD, "Accept", Scene.propose),
    "decline-proposal": Write(BOARD, "Decline", Scene.propose),
    "answer-roll": Write(BARNEY, "8", Scene.hurt),
    "roll-all": Write(BARNEY, "Roll all", Scene.hurt),
    "action": Write(BARNEY, "FP: one less"),
    "stop-treatment": Write(BARNEY, "Stop: Bandage", Scene.treat),
    "remedies": Write(BARNEY + "remedies/", "Remove: Tonic", Scene.stock),
    "edit-remedy": Write(BARNEY + "remedies/edit/?preset=paut", "Save"),
    "use-remedy": Write(BARNEY + "remedies/use/?remedy=Tonic", "Barney", Scene.stock),
    "party-action": Write(BOARD + "party/set_activity/", "Apply", typed={"activity": True}),
    "new-effect": Write(BOARD + "effects/new/?preset=hunger", "Whole party"),
    "save-preset": Write(BOARD + "effects/new/?preset=hunger", "Save as a preset"),
    "delete-preset": Write(BOARD + "effects/new/?preset=gloom", "Delete this preset", Scene.save_preset),
    "end-party-effect": Write(BOARD + "effects/", "End for all: On fire", Scene.burn),
    "end-effect": Write(BARNEY, "End: On fire", Scene.burn),
    "try-to-end-effect": Write(BARNEY, "Roll to end: On fire", Scene.burn),
    "armor": Write(BARNEY + "armor/", "Change armor", typed={"dr.torso": "4"}),
    "clock": Write(BOARD, "+1 hour"),
    "triage": Write(BOARD + "triage/", "Treat everyone", Scene.medic),
    "care": Write(BOARD + "care/", "Set the care"),
    "start-fight": Write(BOARD + "fight/", "Start the fight"),
    "reorder-fight": Write(BOARD + "fight/", "Save the order", Scene.fight),
    "next-turn": Write(BOARD, "Next turn", Scene.fight),
    "give-turn": Write(BOARD + "fight/", "Give turn: Orc", Scene.fight),
    "end-fight": Write(BOARD, "End fight", Scene.fight),
    "undo": Write(BOARD, "Undo", Scene.hurt),
    "redo": Write(BOARD, "Redo", Scene.undo),
    # History
    "add-note": Write(BOARD + "history/", "Add note", opens="Add a note", typed={"text": "We keep the axe"}),
    "sessions": Write(BOARD + "history/", "Start session"),
    "end-session": Write(BOARD + "history/", "End session", Scene.session),
    "rename-session": Write(BOARD + "sessions/", "Save", Scene.session, "Rename", {"name": "The ford"}),
    # In and out
    "import-campaign": Write("/import/", "Import the campaign", file=Scene.campaign_file, rows=CAMPAIGNS),
    "import-characters": Write(BOARD + "imports/", "Import 1 character", file=Scene.character_file),
    "update-character": Write(BARNEY + "imports/", "Update", file=Scene.character_file),
}
