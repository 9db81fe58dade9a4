"""A bot on all of Rasa's connectors, one stand-in for their services, and a way to talk through each."""

import hmac
import json
import re
import sys
import time
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from xml.etree import ElementTree

import jwt
import pytest
import yaml
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.algorithms import RSAAlgorithm

from catrec_component.plugin.project import LOOPBACK, free_port
from tests.forked import ForkedServer
from tests.server.services import FRIEND, TOKEN, client, eventually
from tests.servers import trained_project
from tests.stand_in import stand_in

SECRET = "only-for-these-tests"
KEY = rsa.generate_private_key(65537, 2048)  # the stand-in signs its calls with it, as Microsoft and Google do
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
