"""`catrec serve` with a token and Rasa's HTTP API."""

import pytest

from tests.server.services import GREETING, REST, TOKEN, call, catrec_serve, client, say
from tests.servers import trained_project

FRIEND = "https://shop.example"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """It has no endpoints file and names only Rasa's own REST channel, and must be as safe as the shipped bot."""
    project = trained_project(tmp_path_factory.mktemp("api"))
    (project / "endpoints.yml").unlink()
    (project / "credentials.yml").write_text("rest:\n")
    with catrec_serve(project, "--enable-api", "--cors", FRIEND, env={"CATREC_TOKEN": TOKEN}) as server:
        yield server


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
    assert bot.request(f"{REST}?token={TOKEN}", {"message": "hi"})[0]["text"]
    assert TOKEN not in bot.log


def test_the_page_needs_no_token_under_any_name(bot):
    assert client().get(f"{bot.url}/chat/conversation", headers={"Host": "bot.example"}).json()["messages"] == []


def test_a_site_that_was_allowed_can_read_replies(bot):
    response = call(bot, "POST", REST, {"message": "hi"}, Origin=FRIEND)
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
