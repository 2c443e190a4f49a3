from django.urls import reverse


def test_only_members_get_the_stream(table):
    people = [table.gm, table.owner, table.outsider, table.anonymous]
    replies = [person.web.get(reverse("live", args=[table.id])) for person in people]
    assert [reply.status_code for reply in replies] == [200, 200, 404, 302]


def test_nothing_on_the_way_may_hold_the_stream_back(table):
    reply = table.gm.web.get(reverse("live", args=[table.id]), headers={"Accept-Encoding": "gzip"})
    assert (reply["Content-Type"], reply["X-Accel-Buffering"]) == ("text/event-stream", "no")
    assert "Content-Encoding" not in reply
