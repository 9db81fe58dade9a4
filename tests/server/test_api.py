"""`catrec serve` with a token and Rasa's HTTP API."""

import pytest

from tests.server.services import FRIEND, GREETING, REST, TOKEN, call, client, say


@pytest.fixture
def bot(api_bot):
    return api_bot


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", REST),
        ("POST", REST + "/"),
        ("GET", "/conversations/ann/tracker"),
        ("POST", "/model/parse"),
        ("PUT", "/model"),
    ],
)
def test_rest_and_the_api_need_the_token(bot, method, path):
    body = {"message": "hi", "text": "hi"}
    assert client().request(method, bot.url + path, json=body).status_code == 401
    assert call(bot, method, path, body, token="another-token-that-is-long").status_code == 401


def test_the_token_can_be_in_the_address_as_rasa_x_sends_it(bot):
    assert bot.request(f"/status?token={TOKEN}")["model_id"]
    assert bot.request(f"{REST}?token={TOKEN}", {"sender": "ann", "message": "hi"})[0]["text"]
    assert TOKEN not in bot.log


def test_a_request_that_fails_leaves_no_token_in_the_log(bot):
    assert client().post(f"{bot.url}/conversations/ann/messages?token={TOKEN}", json=[7]).status_code == 500
    assert "token=..." in bot.log
    assert TOKEN not in bot.log


@pytest.mark.parametrize("scheme", ["Bearer", "bearer", "BEARER"])
def test_the_scheme_may_be_in_any_case(bot, scheme):
    header = {"Authorization": f"{scheme} {TOKEN}"}
    assert client().get(f"{bot.url}/status", headers=header).ok
    assert client().post(bot.url + REST, json={"sender": "ann", "message": "hi"}, headers=header).ok


def test_the_api_refuses_deeply_nested_json(bot):
    body = '{"event": "slot", "name": "catrec_taste", "value": ' + "[" * 600 + "]" * 600 + "}"
    response = client().post(f"{bot.url}/conversations/deep/tracker/events?token={TOKEN}", data=body)
    assert response.status_code == 400
    assert "nested" in response.json()["error"]


def test_the_page_needs_no_token_under_any_name(bot):
    assert client().get(f"{bot.url}/chat/conversation", headers={"Host": "bot.example"}).json()["messages"] == []


def test_a_site_that_was_allowed_can_read_replies(bot):
    response = call(bot, "POST", REST, {"sender": "ann", "message": "hi"}, Origin=FRIEND)
    assert response.ok
    assert response.headers["Access-Control-Allow-Origin"] == FRIEND


def test_only_the_api_takes_large_bodies_and_only_with_the_token(bot):
    body = {"text": "hi", "message": "hi", "padding": " " * 100_000}
    assert call(bot, "POST", "/model/parse", body).ok
    assert call(bot, "POST", "/model/parse", body, token="").status_code == 413
    assert call(bot, "POST", REST, body).status_code == 413


def test_the_api_shows_a_tracker(bot):
    say(bot, "tracked", "a western")
    tracker = call(bot, "GET", "/conversations/tracked/tracker").json()
    assert tracker["latest_message"]["text"] == "a western"
    assert [wish["label"] for wish in tracker["slots"]["catrec_taste"]["wishes"]] == ["Western"]


def test_the_api_parses(bot):
    parsed = call(bot, "POST", "/model/parse", {"text": "a western with Clint Eastwood"}).json()
    assert parsed["intent"]["name"] == "catrec_request"
    assert {entity["value"] for entity in parsed["entities"]} == {"Western", "Clint Eastwood"}


def test_the_api_predicts(bot):
    call(bot, "POST", "/conversations/predicted/messages", {"sender": "user", "text": "a western"})
    scores = call(bot, "POST", "/conversations/predicted/predict").json()["scores"]
    assert scores[0]["action"] == "action_catrec_recommend"


def test_the_api_replaces_the_model_and_conversations_go_on(bot, second_archive):
    first = say(bot, "replaced", "a western")
    assert call(bot, "PUT", "/model", {"model_file": str(second_archive)}).status_code == 204
    second = say(bot, "replaced", "another")
    assert say(bot, "after", "/greet").text == GREETING
    assert "Western" in second.items[0]["categories"]
    assert second.ids != first.ids


def test_silence_becomes_an_apology_unless_the_conversation_is_paused(bot, second_archive):
    call(bot, "PUT", "/model", {"model_file": str(second_archive)})
    assert "went wrong" in say(bot, "silent", "/nothing").text
    assert "No action replied to 'silent'" in bot.log
    call(bot, "POST", "/conversations/silent/tracker/events", {"event": "pause"})
    assert say(bot, "silent", "a western").parts == []


def test_without_a_model_it_says_so(bot, second_archive):
    call(bot, "DELETE", "/model")
    try:
        assert call(bot, "GET", "/webhooks/rest/").status_code == 503
        assert call(bot, "GET", "/chat/conversation").status_code == 503
        assert "Sorry" in say(bot, "unloaded", "a western").text
    finally:
        call(bot, "PUT", "/model", {"model_file": str(second_archive)})
