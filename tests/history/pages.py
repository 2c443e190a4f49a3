"""Reading all that a campaign's history has to show somebody."""

from tests.history.scenes import every_page

SEARCHES = ["broken", "bleeding", "knocked out", "torso"]
WHOLE = "since=2000-01-01"


def read_history(person, campaign, *, entries=slice(None)):
    """Every page and API reply, by address. `entries` picks the entries to open, newest first."""
    found = {}

    def read(path):
        reply = (person.api if path.startswith("/api/") else person.web).get(path)
        assert reply.status_code in (200, 302), path
        found[path] = reply.get("Location") or reply.getvalue().decode()
        return reply

    page, api = f"/c/{campaign}", f"/api/v1/campaigns/{campaign}"
    sessions = [f"session={each['id']}" for each in person.get(f"campaigns/{campaign}/sessions/")["results"]]
    listed = every_page(person, f"campaigns/{campaign}/history/", {})
    fights = dict.fromkeys(f"fight={each['fight']}" for each in listed if each["fight"])
    for rest in [
        "history/",
        "overview/",
        "history/csv/",
        *(f"recap/?{each}" for each in [WHOLE, *sessions, *fights]),
    ]:
        read(f"{page}/{rest}")
        read(f"{api}/{rest}")
    read(f"{page}/history/?view=entries")
    read(f"{api}/recap/markdown/?{WHOLE}")
    for query in ["", *(f"q={words}" for words in SEARCHES)]:
        read(f"{api}/story/?{query}")

    cast = person.get(f"campaigns/{campaign}/characters/")["results"]
    for sheet in cast:
        read(f"/characters/{sheet['id']}/history/")
        if sheet["sight"] == "full":
            read(f"/api/v1/characters/{sheet['id']}/history/")
            for injury in (*sheet["wounds"], *sheet["bruises"], *sheet["conditions"]):
                for root in ("", "/api/v1"):
                    read(f"{root}/characters/{sheet['id']}/injuries/{injury['id']}/cause/")
    for entry in listed[entries]:
        for rest in ("", "passage/", "parts/", "board/"):
            read(f"/entries/{entry['id']}/{rest}")
        read(f"/api/v1/entries/{entry['id']}/board/")
        for part in entry["parts"]:
            read(f"/entries/{entry['id']}/characters/{part['character']}/")
    return found


def assert_claims_only_what_format_1_kept(gm, campaign):
    """For a campaign whose whole history is of format 1."""
    entries = {each["id"]: each for each in every_page(gm, f"campaigns/{campaign}/history/", {})}
    for passage in every_page(gm, f"campaigns/{campaign}/story/", {}):
        # No roll knows its blow.
        assert passage["kind"] != "hit" or passage["entries"] == [passage["id"]]
    for sheet in gm.get(f"campaigns/{campaign}/characters/")["results"]:
        history = gm.get(f"characters/{sheet['id']}/history/")
        points = history["turning_points"]
        assert all(each["at"] == entries[each["entry"]]["clock"] for each in points)
        for point in points:
            if entries[point["entry"]]["kind"] == "clock":
                assert point["unknown_since"] is not None
                assert not any(each["exact"] for each in history["peaks"])
        for life in history["lives"]:
            if attacker := life["attacker"]:
                blow = entries[life["cause"]["entry"]]
                assert blow["headline"].startswith(f"{attacker} attacked")
                [part] = [each for each in blow["parts"] if each["character"] == sheet["id"]]
                assert part["hits"]
                assert life["bruise"] or life["began"] == blow["clock"]
    # No roll was marked as close.
    for path in ("overview/", f"recap/?{WHOLE}"):
        assert "to spare" not in str(gm.get(f"campaigns/{campaign}/{path}"))
