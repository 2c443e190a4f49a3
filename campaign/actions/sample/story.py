"""The Salt Road: three sessions, in which a cart of medicine is taken past a man who wants it."""

from campaign.actions.campaigns import begin_campaign
from campaign.actions.care import set_care
from campaign.actions.characters import edit_character
from campaign.actions.encounters import create_encounter
from campaign.actions.fights import end_fight, start_fight
from campaign.actions.remedies import save_remedy
from campaign.actions.sample import cast
from campaign.actions.sample.table import Table
from campaign.actions.sessions import end_session, start_session

BRANNOCH, ILSABET, WICK, PELL = (each["name"] for each in cast.PARTY)
SEDGE = cast.SEDGE["name"]
WELCOME = "You join in mid-fight. Tap a pikeman to hit him, or make Brannoch's roll. History has the story."


def play_story(table: Table) -> None:
    table.do(begin_campaign, name="The Salt Road (sample)", tech_level=3)
    table.add(*cast.PARTY)
    table.do(save_remedy, table.characters[ILSABET], preset="minor_healing", skill=14)
    table.do(save_remedy, table.characters[ILSABET], preset="minor_healing_potion", doses=2)
    sessions = {"The rope bridge": _rope_bridge, "The inn at the wells": _inn, "The ford": _ford}
    for name, play in sessions.items():
        table.do(start_session, name=name)
        play(table)
        table.do(end_session)


def _rope_bridge(table: Table) -> None:
    """Brannoch's arm is laid open. It takes weeks to mend, and never quite does."""
    table.wait("15h")
    table.note(
        "The party is hired to bring Harrowmere its fever-bark before winter. "
        "At the rope bridge, two of the Toll-Keeper's men name the toll: the whole cart."
    )
    table.add(cast.TOLLMEN)
    table.do(start_fight, reveal=True, share_turns=True)
    table.turn_to(BRANNOCH)
    table.hit(BRANNOCH, "Broadsword", "Tollman 1", "torso", 8)
    table.turn_to("Tollman 2")
    table.hit(
        "Tollman 2", "Axe", BRANNOCH, "left_arm", 9, note="He put his arm between the axe and the mule."
    )
    table.roll(BRANNOCH, amputation=9, fracture=10, internal_bleeding=7, shock=11)
    table.turn_to(WICK)
    table.hit(WICK, "Shortbow", "Tollman 2", "torso", 6)
    table.do(end_fight)
    table.roll(BRANNOCH, lasting_harm=14)
    table.treat(ILSABET, "first_aid", BRANNOCH)
    table.roll(BRANNOCH, first_aid=9)
    table.describe_harm(BRANNOCH, "A white seam from wrist to elbow, and two fingers that will not close.")
    table.note("They lie up in a salt-boiler's hut. Old Pell teaches Brannoch to play cards one-handed.")
    table.do(set_care, preset="camp")
    table.wait("1w")
    table.wait("9d")


def _inn(table: Table) -> None:
    """Old Pell is killed, and poison all but stops Wick's heart."""
    table.add(cast.SEDGE)
    table.wait("2d 7h")
    table.note("The inn at the brine wells has dry beds, and its keeper will take no money. Nobody asks why.")
    table.hit(SEDGE, "Blowpipe", WICK, "neck", 2, no_bleeding=True, note="He was on watch over the cart.")
    table.do(start_fight, reveal=True)
    table.hit(SEDGE, "Eel knife", PELL, "torso", 5, note="He stood in the stable door and would not move.")
    table.roll(PELL, fracture=5, internal_bleeding=6, shock=17, cardiac_arrest=15)
    table.turn_to(BRANNOCH)
    table.hit(BRANNOCH, "Broadsword", SEDGE, "torso", 8)
    table.do(end_fight)
    table.roll(PELL, lasting_harm=9)
    table.wait_for_roll()
    table.roll(WICK, resist=13, shock=18, cardiac_arrest=12)
    table.note("Two are down, and Ilsabet can reach only one. She goes to Wick.")
    table.use(ILSABET, "Minor Healing", WICK, energy=3)
    table.roll(WICK, remedy_roll=10)
    table.wait_for_roll()
    table.roll(WICK, cardiac_arrest=9, waking=8)
    table.wait("1m", halt="never")
    table.wait_for_roll()
    table.roll(WICK, resist=8)
    table.note("They bury Old Pell by the wells, with his cards. Wick cannot stand, so the cart waits.")
    table.do(edit_character, table.characters[PELL], status="archived")
    table.wait("12d 10h")


def _ford(table: Table) -> None:
    """It ends in mid-fight, with Brannoch bleeding and owing a roll."""
    table.add(cast.PIKEMEN, cast.TOLL_KEEPER, cast.RIDER)
    riders = [{"template": table.id_of(cast.RIDER["name"]), "count": 2}]
    table.do(create_encounter, name="Riders from the mill", members=riders)
    table.note(
        "The Toll-Keeper is watching from the mill. His daughter has the fever, "
        "and one sack would buy the road. If the pikes break, put the riders into play.",
        secret=True,
    )
    table.do(set_care, preset="march")
    table.wait("7h")
    table.note("Harrowmere is in sight across the ford. So are three pikes.")
    fighters = [WICK, BRANNOCH, ILSABET, "Pikeman 1", "Pikeman 2", "Pikeman 3"]
    table.do(start_fight, characters=[*map(table.id_of, fighters)], reveal=True, share_turns=True)
    table.hit(WICK, "Shortbow", "Pikeman 1", "right_arm", 4)
    table.turn_to(BRANNOCH)
    table.hit(BRANNOCH, "Broadsword", "Pikeman 3", "torso", 9)
    table.turn_to("Pikeman 2")
    table.hit("Pikeman 2", "Pike", BRANNOCH, "torso", 10, note="The bad hand let the shield slip.")
    table.roll(BRANNOCH, fracture=8, internal_bleeding=14)
    table.turn_to(WICK)
    table.note("We stopped here. Brannoch owes a roll against shock, and Wick has a clear shot at Pikeman 2.")
