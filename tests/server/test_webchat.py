"""The calls behind the page: whose conversation they reach, and what a typed payload can do."""

import http.client
import json
import uuid
from contextlib import closing

import pytest

from catrec_component import CatRecError
from catrec_component.server.offer import image_hosts
from catrec_component.server.visitor import COOKIE, Visitor, cookie_name
from tests.server.services import REST, client, files_with, say, stored

RATINGS = b"Name,Year,Rating\nAlien,1979,5\nThe Shining,1980,4\nA Title of Nobody,2001,3\n"


class Guest:
    def __init__(self, server):
        self.server, self.session = server, client()
        self.conversation()

    @property
    def sender(self):
        return Visitor(self.session.cookies[cookie_name(self.server.port)].partition(".")[0]).sender

    def conversation(self, method="GET"):
        return self.session.request(method, f"{self.server.url}/chat/conversation").json()

    def send(self, message, **fields):
        return self.session.post(f"{self.server.url}/chat/messages", json={"message": message, **fields})

    def post(self, path, content=None):
        return self.session.post(f"{self.server.url}/chat/{path}", data=content)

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


def test_two_bots_on_one_host_keep_their_own_cookies(served):
    session = client()
    for host in ("localhost:5005", "localhost:5006"):
        cookie = session.get(f"{served.url}/chat/conversation", headers={"Host": host}).headers["Set-Cookie"]
        assert cookie.startswith(f"catrec-{host[-4:]}=")


def test_an_old_card_is_explained_after_starting_over(guest):
    (item,) = guest.send("a western").json()["messages"][0]["items"]
    guest.send("start over")
    (reply,) = guest.send("Why?", command={"name": "why", "value": item["id"]}).json()["messages"]
    assert reply["text"].startswith("I picked")
    assert "Western" in reply["text"]


def test_a_history_is_stored_once_as_ids_and_lasts(guest, films):
    report = guest.post("history?name=my-diary.csv", RATINGS).json()["report"]
    assert report["unmatched"] == ["A Title of Nobody (2001)"]
    guest.post("history", RATINGS)
    for text in ("a horror film", "start over", "another"):
        guest.send(text)
    events = json.dumps(stored(guest.server, guest.sender))
    assert events.count(json.dumps(films.read_history(RATINGS).seen.to_dict())) == events.count('"ratings"') == 1
    assert "Nobody" not in events
    assert "my-diary" not in events
    assert guest.conversation("DELETE")["history"] == {"items": 2, "rated": 2}
    assert guest.session.delete(f"{guest.server.url}/chat/history").json()["history"] is None


def test_a_removed_history_is_gone_from_all_chats_and_the_rest_stays(served, guest):
    def said():
        return [(one["speaker"], one["text"]) for one in guest.conversation()["messages"]]

    guest.post("history", b"Name,Year,Rating\nAlien,1979,4.987654\n")
    guest.send("no horror")
    before = said()
    guest.conversation("DELETE")
    guest.send("a western")
    guest.post("history", b"Name,Year,Rating\nFargo,1996,3.987654\n")
    assert files_with(".987654", served.cwd.glob("conversations.db*"))
    assert guest.session.delete(f"{served.url}/chat/history").json()["history"] is None
    assert not files_with(".987654", served.cwd.glob("conversations.db*"))
    view = guest.post("back").json()
    assert (view["history"], view["taste"]["blocked"]) == (None, ["Horror"])
    assert said()[: len(before)] == before


def test_a_history_comes_along_to_the_chat_before(guest):
    guest.send("a western")
    guest.conversation("DELETE")
    guest.post("history", RATINGS)
    assert guest.post("back").json()["history"] == {"items": 2, "rated": 2}


def test_no_history_stays_in_a_chat_that_the_cookie_has_no_room_for(served, guest):
    guest.post("history", RATINGS)
    name, oldest = cookie_name(served.port), guest.sender
    secrets = [*(Visitor().secret for _ in range(40)), guest.session.cookies[name]]
    guest.session.cookies.clear()
    guest.session.headers["Cookie"] = f"{name}={'.'.join(secrets)}"
    guest.send("a western")
    guest.conversation("DELETE")
    assert '"ratings": [5' not in json.dumps(stored(served, oldest))


def test_a_file_that_is_too_large_is_refused_before_a_byte_of_it_is_sent(served):
    with closing(http.client.HTTPConnection("127.0.0.1", served.port, timeout=60)) as connection:
        connection.request("POST", "/chat/history", headers={"Content-Length": "10000001"})
        assert connection.getresponse().status == 413


def test_a_hosts_history_outlasts_a_new_session_and_reaches_another_server(served, api_bot, films):
    sender, ids = uuid.uuid4().hex, [one.item.id for one in films.recommend("a western", 300).items]
    body = {"sender": sender, "ids": ids + [f"not-ours-{number}" for number in range(10_000)]}
    assert "10,000" in served.request("/webhooks/rest/history", body)[0]["text"]
    served.say(sender, "/session_start")
    served.say(sender, "a comedy")
    offered = say(api_bot, sender, "five westerns").ids
    assert len(offered) == 5
    assert set(offered).isdisjoint(ids)


@pytest.mark.parametrize("body", [[], {"sender": "a"}, {"ids": []}, {"sender": "a", "ids": ["1"], "ratings": [-1]}])
def test_a_hosts_history_is_checked(served, body):
    assert client().post(f"{served.url}/webhooks/rest/history", json=body).status_code == 400


@pytest.mark.parametrize(("size", "status"), [(100_000, 400), (10_000_001, 413)])
def test_a_file_that_is_no_history_changes_nothing(guest, size, status):
    assert guest.post("history", b"PK\3\4" + bytes(size)).status_code == status
    assert guest.conversation()["messages"] == []


def test_a_visitor_erases_their_own_chats_and_no_others(served, guest):
    other, secret = Guest(served), f"my code is {uuid.uuid4().hex}"
    other.send("a western")
    for _ in range(2):
        guest.send(secret)
        guest.conversation("DELETE")
    assert files_with(secret, served.cwd.glob("conversations.db*"))
    assert guest.post("erase").json()["can_go_back"] is False
    assert not files_with(secret, served.cwd.glob("conversations.db*"))
    assert len(other.conversation()["messages"]) == 2


def test_a_second_new_chat_keeps_the_way_back(guest):
    guest.send("a western")
    guest.conversation("DELETE")
    guest.conversation("DELETE")
    assert guest.post("back").json()["messages"][0]["text"] == "a western"


def test_the_page_may_load_no_image_from_another_host(served):
    assert client().get(f"{served.url}/chat/").headers["Content-Security-Policy"].endswith("img-src 'self'")


def test_hosts_of_images_are_bare_names(monkeypatch):
    monkeypatch.setenv("CATREC_IMAGE_HOSTS", "image.tmdb.org, CDN.shop.example")
    assert image_hosts() == ["image.tmdb.org", "cdn.shop.example"]
    monkeypatch.setenv("CATREC_IMAGE_HOSTS", "https://shop.example; script-src *")
    with pytest.raises(CatRecError, match="bare names"):
        image_hosts()
