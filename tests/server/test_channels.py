"""Rasa's own connectors, under `rasa run` and `catrec serve`, against one stand-in for all the services."""

import asyncio
import hmac
import json
import re
import sys
import time
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from xml.etree import ElementTree

import aiohttp
import jwt
import pytest
import yaml
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.algorithms import RSAAlgorithm

from catrec_component.plugin.project import LOOPBACK, free_port
from tests.forked import ForkedServer
from tests.server.services import FRIEND, TOKEN, client, eventually, proxy_for
from tests.servers import trained_project
from tests.stand_in import stand_in

SECRET = "only-for-these-tests"
KEY = rsa.generate_private_key(65537, 2048)  # the stand-in signs its calls with it, as Microsoft and Google do
TEN = "recommend ten comedies like Groundhog Day and Toy Story"
MARKED = "who directed B*A*P*S?"
CONNECT, EVENT = "40", "42"  # how Socket.IO's packets begin
USERS = count(1000)
COMMANDS = {"rasa run": ["rasa", "run", "-i", LOOPBACK], "catrec serve": ["catrec_component.cli", "serve"]}


@pytest.fixture(scope="module")
def held():
    """What the services answer, by the end of the path."""
    return {
        "getMe": {"ok": True, "result": {"id": 1, "is_bot": True, "username": "our_bot"}},
        "login": {"status": "success", "data": {"authToken": "token", "userId": "bot"}},
        "people/me": {"id": "bot"},
        "microsoft/keys": {"keys": [json.loads(RSAAlgorithm.to_jwk(KEY.public_key())) | {"kid": "1"}]},
        "v2.0/token": {"access_token": "token", "expires_in": 3600},
        "certificates": {"1": KEY.public_key().public_bytes(Encoding.PEM, PublicFormat.PKCS1).decode()},
    }


@pytest.fixture(scope="module")
def services(held):
    def answer(path, _):
        sent = {"ok": True, "result": {"message_id": 1}, "sid": "SM1"}
        return next((body for end, body in held.items() if path.endswith(end)), sent)

    with stand_in(answer) as running:
        held["microsoft/openid"] = {"jwks_uri": f"{running.url}/microsoft/keys"}
        yield running


@pytest.fixture(scope="module", params=COMMANDS)
def bot(request, tmp_path_factory, services):
    project, port = trained_project(tmp_path_factory.mktemp("channels")), free_port()
    credentials = {
        "telegram": {"access_token": "1:token", "verify": "our_bot", "webhook_url": services.url},
        "slack": {"slack_token": "token", "slack_signing_secret": SECRET},
        "facebook": {"verify": "bot", "secret": SECRET, "page-access-token": "token"},
        "twilio": {"account_sid": "AC1", "auth_token": "token", "twilio_number": "+15005550006"},
        "twilio_voice": {"initial_prompt": "hello"},
        "socketio": {"session_persistence": True},
        "mattermost": {"url": f"{services.url}/mattermost", "token": "token", "webhook_url": services.url},
        "rocketchat": {"user": "bot", "password": SECRET, "server_url": f"{services.url}/rocketchat"},
        "botframework": {"app_id": "bot", "app_password": SECRET},
        "hangouts": {"project_id": "bot"},
        "webexteams": {"access_token": "token"},
    }
    (project / "credentials.yml").write_text(yaml.safe_dump(credentials))
    command = [sys.executable, str(Path(__file__).with_name("rerouted.py")), services.url]
    command += [*COMMANDS[request.param], "--port", str(port), "--cors", FRIEND]
    with ForkedServer(command, port, project, {"CATREC_TOKEN": TOKEN, "no_proxy": "*"}) as server:
        yield server
    assert not re.search("ERROR|Traceback|never awaited", server.log), server.log


@pytest.fixture
def user():
    return next(USERS)


@pytest.fixture
def webhook(bot):
    def call(channel, **request):
        response = client().post(f"{bot.url}/webhooks/{channel}/webhook", **request)
        assert response.ok, bot.log
        return response

    return call


@pytest.fixture
def post(webhook, services):
    """Calls a webhook as its service would, and gives what the bot then sent to the service."""

    def sent(channel, **request):
        services.calls.clear()
        webhook(channel, **request)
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
    def say(text=None, pressed=None):
        event = {"type": "message", "channel_type": "im", "channel": "D1", "user": f"U{user}", "text": text}
        press = {"user": {"id": f"U{user}"}, "channel": {"id": "D1"}, "actions": [pressed]}
        body = urlencode({"payload": json.dumps(press)}) if pressed else json.dumps({"event": event})
        kind, now = "x-www-form-urlencoded" if pressed else "json", str(int(time.time()))
        signature = hmac.new(SECRET.encode(), f"v0:{now}:{body}".encode(), "sha256").hexdigest()
        headers = {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": f"v0={signature}"}
        post("slack", data=body, headers=headers | {"Content-Type": f"application/{kind}"})
        eventually(lambda: any(pressed or "blocks" in body for _, body in services.calls), 30)  # it answers later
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


@pytest.fixture
def mattermost(post, user):
    def say(text=None, pressed=None):
        said = {"context": pressed["integration"]["context"]} if pressed else {"trigger_word": "@bot"}
        return post("mattermost", json={"user_id": f"M{user}", "channel_id": "C1", "text": f"@bot {text}", **said})

    return say


@pytest.fixture
def rocketchat(post, user):
    def say(text):
        sent = post("rocketchat", json={"user_name": "ann", "channel_id": f"R{user}", "text": text})
        return [body for body in sent if "roomId" in body]

    return say


@pytest.fixture
def botframework(post, services, user):
    def say(text):
        activity = {"type": "message", "text": text, "from": {"id": f"B{user}"}, "recipient": {"id": "bot"}}
        activity |= {"conversation": {"id": "C1"}, "serviceUrl": f"{services.url}/botframework"}
        return [body for body in post("botframework", json=activity, headers=signed()) if "recipient" in body]

    return say


@pytest.fixture
def google_chat(webhook, user):
    def say(text=None, kind="MESSAGE", **more):
        person = {"displayName": f"G{user}"}
        event = {"type": kind, "space": {"type": "DM"}, "user": person, "message": {"sender": person, "text": text}}
        return webhook("hangouts", json=event | more, headers=signed(iss="chat@system.gserviceaccount.com")).json()

    return say


@pytest.fixture
def webex(post, held, user):
    def say(text):
        held["messages/M1"] = {"personId": "ann", "roomId": f"W{user}", "text": text}
        return [body for body in post("webexteams", json={"data": {"id": "M1"}}) if "roomId" in body]

    return say


@pytest.fixture
def phone(webhook, user):
    def say(**fields):
        response = webhook("twilio_voice", data={"From": f"+1500556{user}", **fields})
        return [sentence.text for sentence in ElementTree.fromstring(response.content).iter("Say")]

    return say


def signed(**claims):
    now = int(time.time())
    token = jwt.encode({"aud": "bot", "iat": now - 60, "exp": now + 600, **claims}, KEY, "RS256", {"kid": "1"})
    return {"Authorization": f"Bearer {token}"}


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
    assert slack(pressed=offer["blocks"][1]["elements"][-1])[0]["text"].startswith("I picked ")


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


def test_mattermost_takes_a_button_and_gets_titles_as_text(mattermost):
    [offer] = mattermost("a western")
    why = offer["props"]["attachments"][0]["actions"][-1]
    assert mattermost(pressed=why)[0]["message"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in mattermost(MARKED)[0]["message"]
    assert_whole_list([message["message"] for message in mattermost(TEN)], 4000)


def test_rocketchat_takes_a_button_and_gets_titles_as_text(rocketchat):
    [offer] = rocketchat("a western")
    assert rocketchat(offer["attachments"][0]["actions"][-1]["msg"])[0]["text"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in rocketchat(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in rocketchat(TEN)], 5000)


def test_botframework_gets_a_text_and_a_card_with_its_own_kind_of_button(botframework):
    offer, card = botframework("<at>Alfred</at> a western")
    buttons = card["attachments"][0]["content"]["buttons"]
    assert "Western" in offer["text"] and "Alfred" not in offer["text"]
    assert [button["type"] for button in buttons] == ["messageBack"] * 4
    assert botframework(buttons[-1]["text"])[0]["text"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in botframework(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in botframework(TEN)], 7000)


def test_google_chat_greets_takes_a_button_and_gets_one_message(google_chat):
    def widgets(message):
        [card] = message["cards"]
        return card["sections"][0]["widgets"]

    for space in {"type": "DM"}, {"type": "ROOM", "displayName": "Film club"}:
        assert google_chat(kind="ADDED_TO_SPACE", space=space)["text"].startswith("Hello!")
    _, row = widgets(google_chat("a western"))
    assert "I picked " in json.dumps(google_chat(kind="CARD_CLICKED", **row["buttons"][-1]["textButton"]["onClick"]))
    assert_whole_list([widgets(google_chat(TEN))[0]["textParagraph"]["text"]], 4096)


def test_webex_gets_plain_text(webex):
    [offer] = webex("a western")
    assert "/catrec" not in offer["text"] and "markdown" not in offer
    assert "B*A*P*S (1997)" in webex(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in webex(TEN)], 7439 // 3)


def test_a_caller_is_greeted_and_hears_an_offer_again_after_silence(phone):
    assert phone(CallStatus="ringing")[0].startswith("Hello!")
    [offer] = phone(SpeechResult="I loved Thelma and Louise.")
    assert "Thelma & Louise" in offer
    assert phone(CallStatus="in-progress") == [offer]
    assert_whole_list(phone(SpeechResult=TEN), 3000)


def test_socketio_works_by_polling_too(bot, user):
    """Widgets begin so, and stay with it where a websocket is blocked."""
    web, url = client(), f"{bot.url}/socket.io/?EIO=4&transport=polling"
    web.headers["Origin"] = FRIEND
    url += "&sid=" + json.loads(web.get(url).text[1:])["sid"]

    def exchange(packet):
        assert web.post(url, data=packet).ok
        response = web.get(url, timeout=20)
        assert response.headers["Access-Control-Allow-Origin"] == FRIEND
        return response.text

    exchange(CONNECT)
    exchange(EVENT + json.dumps(["session_request", {"session_id": f"widget-{user}"}]))
    message = {"message": "a western", "session_id": f"widget-{user}"}
    assert "quick_replies" in exchange(EVENT + json.dumps(["user_uttered", message]))


def test_socketio_keeps_a_session_over_a_websocket_through_our_nginx(bot, tmp_path, user):
    """Socket.IO's Python client needs a later aiohttp than Rasa allows, so this speaks the protocol itself."""

    async def visit(url, text):
        async with (
            aiohttp.ClientSession() as web,
            web.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket", origin=FRIEND) as wire,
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
