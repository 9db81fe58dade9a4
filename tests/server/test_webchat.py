"""The calls behind the page: whose conversation they reach, and what a typed payload can do."""

import json

import pytest

from catrec_component.server.visitor import COOKIE, Visitor
from tests.server.services import REST, client, stored


class Guest:
    def __init__(self, server):
        self.server, self.session = server, client()
        self.conversation()

    @property
    def sender(self):
        return Visitor(self.session.cookies[COOKIE]).sender

    def conversation(self, method="GET"):
        return self.session.request(method, f"{self.server.url}/chat/conversation").json()

    def send(self, message, **fields):
        return self.session.post(f"{self.server.url}/chat/messages", json={"message": message, **fields})

    def stored(self, kind):
        return [event for event in stored(self.server, self.sender) if event["event"] == kind]


@pytest.fixture
def guest(served):
    return Guest(served)


def test_a_visitor_sees_only_their_own_conversation(served, guest):
    reply = guest.send("a western", message_id="1").json()
    other = Guest(served)
    other.send("hello", sender=guest.sender)
    assert guest.conversation()["messages"] == [{"speaker": "user", "text": "a western", "id": "1"}, *reply["messages"]]
    assert "western" not in json.dumps(other.conversation()["messages"]).lower()


def test_the_stored_id_opens_nothing(served, guest):
    guest.send("a western")
    assert client().post(served.url + REST, json={"sender": guest.sender, "message": "why?"}).status_code == 403
    for cookie in (guest.sender, guest.sender.removeprefix("webchat-"), ""):
        cookies = {COOKIE: cookie}
        assert client().get(f"{served.url}/chat/conversation", cookies=cookies).json()["messages"] == []
        assert client().post(f"{served.url}/chat/messages", json={"message": "hi"}, cookies=cookies).status_code == 401


def test_scripts_and_other_sites_do_not_get_the_cookie(served):
    assert "HttpOnly; SameSite=Strict" in client().get(f"{served.url}/chat/conversation").headers["Set-Cookie"]


def test_a_message_that_is_sent_again_is_shown_once(guest):
    first = guest.send("a western", message_id="1").json()
    guest.send("another")
    assert guest.send("a western", message_id="1").json()["messages"] == first["messages"]
    assert len(guest.conversation()["messages"]) == 4


@pytest.mark.parametrize("count", ["0", "-1", "many", "9" * 30])
def test_the_number_of_messages_is_checked(served, count):
    assert client().get(f"{served.url}/chat/conversation?messages={count}").status_code == 400


def test_a_new_chat_is_empty(guest):
    guest.send("a western")
    guest.conversation("DELETE")
    assert guest.conversation()["messages"] == guest.conversation()["taste"]["wishes"] == []


@pytest.mark.parametrize("field", ["message", "payload"])
@pytest.mark.parametrize(
    "payload", ["/restart", "/session_start", " \n/back", "/ /restart", "\x1f/restart", '/greet{"catrec_taste": "x"}']
)
def test_other_payloads_reach_rasa_as_words(guest, field, payload):
    assert guest.send(**{"message": "button", field: payload}).json()["messages"]
    (event,) = guest.stored("user")
    assert event["text"] == payload.lstrip(" \n\x1f/")
    assert event["parse_data"]["intent"]["name"] not in ("restart", "session_start", "back")


def test_a_visitor_cannot_pass_metadata(guest):
    guest.send("hello", metadata={"admin": True})
    assert "admin" not in json.dumps(guest.stored("user") + guest.stored("slot"))


def test_a_buttons_payload_works_and_is_remembered_by_its_title(guest):
    (first,) = guest.send("a western").json()["messages"]
    button = next(button for button in first["buttons"] if button["command"] == "seen")
    (second,) = guest.send(button["title"], payload=button["payload"]).json()["messages"]
    assert second["items"][0]["id"] != first["items"][0]["id"]
    assert guest.conversation()["messages"][2]["text"] == button["title"]


@pytest.mark.parametrize("command", [{"name": "restart", "value": ""}, {"name": "seen", "value": 1}, "seen", None])
def test_a_command_must_be_a_buttons(guest, command):
    assert guest.send("button", command=command).status_code == 400


@pytest.mark.parametrize("name", ["seen", "dislike", "like", "why", "raise", "block", "drop"])
def test_a_command_on_something_unknown_gets_a_reply(guest, name):
    (reply,) = guest.send("button", command={"name": name, "value": "nothing of ours"}).json()["messages"]
    assert "went wrong" not in reply["text"]


@pytest.mark.parametrize("path", ["/", "/chat", "/chat/"])
def test_a_browser_is_led_to_the_page(served, path):
    response = client().get(served.url + path, headers={"Accept": "text/html"})
    assert response.url == f"{served.url}/chat/"
    assert "<title>" in response.text


def test_only_the_pages_own_files_are_served(served):
    assert client().get(f"{served.url}/chat/page.css").headers["Content-Type"] == "text/css"
    assert client().get(f"{served.url}/chat/..%2F..%2Fendpoints.yml").status_code == 404
