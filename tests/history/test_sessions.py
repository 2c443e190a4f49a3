from tests.history.scenes import history, note, start_session


def test_entries_belong_to_the_session_under_way(table):
    note(table, table.gm, "Before")
    session = start_session(table)
    note(table, table.owner, "During")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    note(table, table.gm, "After")
    found = history(table, table.owner, session=session)
    assert [each["note"] or each["headline"] for each in found] == [
        "gm ended “Session 1”",
        "During",
        "gm started “Session 1”",
    ]
    assert history(table, table.owner)[0]["session"] is None


def test_a_session_can_be_renamed_afterward(table):
    session = start_session(table)
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    table.gm.patch(f"campaigns/{table.id}/sessions/{session}/", {"name": " The  ford "})
    [listed] = table.owner.get(f"campaigns/{table.id}/sessions/")["results"]
    assert listed["name"] == "The ford"
    assert listed["ended"]


def test_one_session_runs_at_a_time(table):
    table.gm.post(f"campaigns/{table.id}/sessions/end/", status=409)
    start_session(table)
    table.gm.post(f"campaigns/{table.id}/sessions/", status=409)


def test_only_the_gm_runs_sessions_and_keeps_secrets(table):
    session = start_session(table)
    table.owner.post(f"campaigns/{table.id}/sessions/", status=403)
    table.owner.post(f"campaigns/{table.id}/sessions/end/", status=403)
    table.owner.patch(f"campaigns/{table.id}/sessions/{session}/", {"name": "Mine"}, status=403)
    table.owner.post(f"campaigns/{table.id}/notes/", {"text": "Psst", "secret": True}, status=403)


def test_a_note_can_be_taken_back_by_its_author_alone(table):
    written = note(table, table.owner, "First line\r\nSecond line")
    table.other.post(f"entries/{written}/undo/", status=403)
    table.owner.post(f"entries/{written}/undo/")
    for person, words in ((table.owner, "First line\nSecond line"), (table.other, "")):
        [found] = history(table, person, kind="note")
        assert (found["note"], found["undone"]) == (words, True)


def test_a_refused_note_keeps_what_was_typed(table):
    typed = "long " * 500
    page = table.owner.web.post(f"/c/{table.id}/notes/", {"text": typed})
    assert page.status_code == 422
    assert "Keep this to 2000 characters." in page.text
    assert typed in page.text


def test_ending_a_session_on_its_page_leads_to_the_recap(table):
    table.gm.web.post(f"/c/{table.id}/sessions/", {"name": "The ford"})
    table.hit(table.barney, "9 cut")
    page = table.gm.web.post(f"/c/{table.id}/sessions/end/", follow=True).text
    assert "The ford" in page
    assert "Hit once." in page


def test_the_sessions_lead_to_their_stories_and_to_the_overview(table):
    session = table.gm.post(f"campaigns/{table.id}/sessions/")["session"]
    table.hit(table.barney, "9 cut")
    assert ">At a glance</a>" in table.owner.web.get(f"/c/{table.id}/sessions/").text
    story = table.owner.web.get(f"/c/{table.id}/history/", {"session": session})
    assert "Only this session is shown." in story.text
