"""Rasa's own connectors in `catrec serve`, against one stand-in for the four services, and over a websocket."""

import asyncio
import hmac
import json
import sys
import time
from itertools import count
from pathlib import Path

import aiohttp
import pytest
import yaml

from catrec_component.plugin.project import free_port
from tests.server.services import TOKEN, client, eventually, proxy_for
from tests.servers import Server, trained_project
from tests.stand_in import stand_in

SECRET = "only-for-these-tests"
TEN = "recommend ten comedies like Groundhog Day and Toy Story"
CONNECT, EVENT = "40", "42"  # how Socket.IO's packets begin
USERS = count(1000)


def service(path, _):
    bot = {"id": 1, "is_bot": True, "username": "our_bot"}
    return {"ok": True, "result": bot if path.endswith("getMe") else {"message_id": 1}, "sid": "SM1"}


@pytest.fixture(scope="module")
def services():
    with stand_in(service) as running:
        yield running


@pytest.fixture(scope="module")
def bot(tmp_path_factory, services):
    project, port = trained_project(tmp_path_factory.mktemp("channels")), free_port()
    credentials = {
        "telegram": {"access_token": "1:token", "verify": "our_bot", "webhook_url": services.url},
        "slack": {"slack_token": "token", "slack_signing_secret": SECRET},
        "facebook": {"verify": "bot", "secret": SECRET, "page-access-token": "token"},
        "twilio": {"account_sid": "AC1", "auth_token": "token", "twilio_number": "+15005550006"},
        "socketio": {"session_persistence": True},
    }
    (project / "credentials.yml").write_text(yaml.safe_dump(credentials))
    command = [sys.executable, str(Path(__file__).with_name("rerouted.py")), services.url]
    command += ["catrec_component.cli", "serve", "--port", str(port)]
    with Server(command, port, project, {"CATREC_TOKEN": TOKEN, "no_proxy": "*"}) as server:
        yield server


@pytest.fixture
def user():
    return next(USERS)


@pytest.fixture
def post(bot, services):
    """Calls a webhook as its service would, and gives what the bot then sent to the service."""

    def sent(channel, **request):
        services.calls.clear()
        response = client().post(f"{bot.url}/webhooks/{channel}/webhook", **request)
        assert response.ok, bot.log
        return [body for _, body in services.calls]

    return sent


@pytest.fixture
def telegram(post, user):
    def say(text=None, pressed=None):
        message = {"message_id": 1, "date": 1, "chat": {"id": user, "type": "private"}, "text": text}
        update = (
            {"callback_query": {"id": "1", "message": message, "data": pressed}} if pressed else {"message": message}
        )
        return [body for body in post("telegram", json={"update_id": 1, **update}) if "text" in body]

    return say


@pytest.fixture
def slack(post, services, user):
    def say(text):
        event = {"type": "message", "channel_type": "im", "channel": "D1", "user": f"U{user}", "text": text}
        body, now = json.dumps({"event": event}), str(int(time.time()))
        signature = hmac.new(SECRET.encode(), f"v0:{now}:{body}".encode(), "sha256").hexdigest()
        headers = {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": f"v0={signature}"}
        post("slack", data=body, headers=headers | {"Content-Type": "application/json"})
        eventually(lambda: any("blocks" in body for _, body in services.calls), 30)  # it answers in the background
        return [body for _, body in services.calls]

    return say


@pytest.fixture
def facebook(post, user):
    def say(**message):
        body = json.dumps({"entry": [{"messaging": [{"sender": {"id": str(user)}, "message": message}]}]})
        signature = hmac.new(SECRET.encode(), body.encode(), "sha1").hexdigest()
        sent = post("facebook", data=body, headers={"X-Hub-Signature": f"sha1={signature}"})
        return [body["message"] for body in sent if "message" in body]

    return say


@pytest.fixture
def twilio(post, user):
    return lambda text: [body["Body"] for body in post("twilio", data={"From": f"+1500555{user}", "Body": text})]


def assert_whole_list(texts, longest):
    assert max(map(len, texts)) <= longest
    assert all(f"\n{place}. " in "\n".join(texts) for place in range(1, 11))


def test_telegram_greets_helps_and_takes_a_button(telegram):
    for command in "/start", "/start@our_bot from-a-link", "/get_started":
        assert telegram(command)[0]["text"].startswith("Hello!")
    assert "Western" in telegram("/help")[0]["text"]
    [offer] = telegram("a western")
    *_, [why] = json.loads(offer["reply_markup"])["inline_keyboard"]
    assert "parse_mode" not in offer
    assert telegram(pressed=why["callback_data"])[0]["text"].startswith("I picked ")
    assert_whole_list([message["text"] for message in telegram(TEN)], 4096)


def test_slack_gets_a_list_within_its_limits(slack):
    messages = slack(TEN)
    assert_whole_list([message["text"] for message in messages], 3000)
    assert messages[-1]["blocks"][1]["elements"]


def test_slacks_escapes_are_read_and_written(slack):
    [offer] = slack("I loved Thelma &amp; Louise")
    assert "Thelma &amp; Louise (1991)" in offer["text"]


def test_facebook_gets_every_button_and_a_whole_list(facebook):
    [offer] = facebook(text="a western")
    assert len(offer["quick_replies"]) == 4
    assert all(len(reply["title"]) <= 20 for reply in offer["quick_replies"])
    assert facebook(text="Why?", quick_reply=offer["quick_replies"][-1])[0]["text"].startswith("I picked ")
    assert_whole_list([message["text"] for message in facebook(text=TEN)], 2000)


def test_twilio_gets_one_message_for_an_offer(twilio):
    [offer] = twilio("a western")
    assert "/catrec" not in offer
    assert_whole_list(twilio(TEN), 1600)


def test_socketio_keeps_a_session_over_a_websocket_through_our_nginx(bot, tmp_path, user):
    """Socket.IO's Python client needs a later aiohttp than Rasa allows, so this speaks the protocol itself."""

    async def visit(url, text):
        async with (
            aiohttp.ClientSession() as web,
            web.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket") as wire,
        ):

            async def exchange(packet):
                await wire.send_str(packet)
                return await wire.receive_str(timeout=20)

            async def emit(*event):
                return json.loads((await exchange(EVENT + json.dumps(event))).removeprefix(EVENT))[1]

            await wire.receive_str(timeout=20)
            await exchange(CONNECT)
            session = await emit("session_request", {"session_id": f"widget-{user}"})
            return await emit("user_uttered", {"message": text, "session_id": session})

    with proxy_for(bot, tmp_path) as proxy:
        assert asyncio.run(visit(proxy.url, "a western"))["quick_replies"]
        assert asyncio.run(visit(proxy.url, "why?"))["text"].startswith("I picked ")
