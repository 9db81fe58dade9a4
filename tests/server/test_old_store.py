"""Conversations that version 0.1 stored go on. Every session there holds a copy of all earlier slot events.

returning: "a comedy, but no horror"; in a second session, 531 characters that end in "no romance", of which the slot
    has only the start; in a third, "no crime", "/back" and "another".
afresh: "no comedy" and "start over"; in a second session, "a western".
A visitor of the page: "a western from the 60s".
"""

from catrec_component.server.visitor import COOKIE
from tests.server.services import blocked, client, say


def test_refusals_and_offers_hold(served):
    reply = say(served, "returning", "ten more")
    assert blocked(reply) & {"Horror", "Romance", "Crime"} == {"Horror", "Romance"}
    assert all("Comedy" in item["categories"] for item in reply.items)
    assert not {item["title"] for item in reply.items} & {"Bridesmaids", "The Hangover", "Superbad"}


def test_starting_over_holds(served):
    reply = say(served, "afresh", "another")
    assert "Comedy" not in blocked(reply)
    assert "Western" in reply.items[0]["categories"]


def test_the_page_shows_what_it_showed(served):
    page = client().get(f"{served.url}/chat/conversation", cookies={COOKIE: "0" * 64}).json()
    asked, answered = page["messages"]
    assert asked["text"] == "a western from the 60s"
    assert answered["items"][0]["title"] == "True Grit"
    assert len(page["taste"]["wishes"]) == 2
