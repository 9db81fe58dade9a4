"""What Rasa X and its successors attach to beside the HTTP API: a model server, the `rasa` channel and a broker."""

import asyncio
import json
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import aio_pika
import jwt
import pytest
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from catrec_component.plugin.project import Project
from tests.server.services import GREETING, PASSWORD, TOKEN, call, catrec_serve, eventually, rabbitmq_server, say
from tests.servers import Reply, trained_archive

KEY = rsa.generate_private_key(65537, 2048)


class Manager(BaseHTTPRequestHandler):
    """Stands in for Rasa X: it hands out its public key, and the archive that is tagged for production."""

    def do_GET(self):
        archive = self.server.archive
        if self.path == "/version":
            pem = KEY.public_key().public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.PKCS1)
            self.answer(200, json.dumps({"keys": [{"alg": "RS256", "key": pem.decode()}]}).encode())
        elif self.path != f"/model?token={PASSWORD}":
            self.answer(401)
        elif self.headers["If-None-Match"] == archive.name:
            self.answer(304)
        else:
            self.answer(200, archive.read_bytes(), archive.name)

    def answer(self, status, body=b"", tag=""):
        self.send_response(status)
        for header in {"Content-Type": "application/json", "Content-Length": len(body), "ETag": tag}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def managing():
    with ThreadingHTTPServer(("127.0.0.1", 0), Manager) as server:
        server.archive, server.url = trained_archive(), f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def manager():
    with managing() as server:
        yield server


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    """None where RabbitMQ is not installed, as the rest is worth testing without it."""
    with ExitStack() as stack:
        try:
            server = stack.enter_context(rabbitmq_server(tmp_path_factory.mktemp("rabbitmq")))
        except pytest.skip.Exception:
            server = None
        yield server


@pytest.fixture(scope="module")
def bot(tmp_path_factory, manager, broker):
    """It has no archive of its own."""
    project = Project.create(tmp_path_factory.mktemp("managed")).folder
    endpoints = project / "bot/deploy/endpoints.managed.yml"
    env = {
        "CATREC_TOKEN": TOKEN,
        "RASA_X_URL": manager.url,
        "MODEL_SERVER_URL": f"{manager.url}/model",
        "MODEL_SERVER_TOKEN": PASSWORD,
        "MODEL_PULL_SECONDS": "1",
    }
    if broker:
        env |= {"RABBITMQ_HOST": "127.0.0.1", "RABBITMQ_PORT": str(broker.port), "RABBITMQ_PASSWORD": PASSWORD}
    else:
        endpoints.write_text(yaml.safe_dump(yaml.safe_load(endpoints.read_text()) | {"event_broker": None}))
    options = ["--endpoints", str(endpoints), "--credentials", "bot/deploy/credentials.managed.yml"]
    with catrec_serve(project, *options, "--enable-api", "--no-web-chat", env=env) as server:
        yield server


def test_the_rasa_channel_takes_signed_messages_and_gets_text_and_buttons(bot):
    def send(key):
        signed = jwt.encode({"username": "tester"}, key, "RS256")
        return call(bot, "POST", "/webhooks/rasa/webhook", {"message": "a western"}, token=signed)

    assert not send(rsa.generate_private_key(65537, 2048)).ok
    reply = Reply(send(KEY).json())
    assert "Western" in reply.text
    assert reply.result is None
    assert 0 < max(len(button["payload"].encode()) for button in reply.buttons) <= 64


def test_events_reach_rabbitmq(bot, broker):
    if broker is None:
        pytest.skip("RabbitMQ is not installed (Debian's package: rabbitmq-server)")
    say(bot, "brokered", "a western")
    say(bot, "brokered", "seen it")
    stored = call(bot, "GET", "/conversations/brokered/tracker?include_events=ALL").json()["events"]

    async def receive():
        events = []
        async with await aio_pika.connect(f"amqp://catrec:{PASSWORD}@127.0.0.1:{broker.port}/") as connection:
            queue = await (await connection.channel()).get_queue("rasa_production_events")
            async with queue.iterator(no_ack=True) as messages:
                async for message in messages:
                    event = json.loads(message.body)
                    events += [event] * (event.pop("sender_id") == "brokered")
                    if len(events) == len(stored):
                        return events

    assert asyncio.run(asyncio.wait_for(receive(), 60)) == stored


def test_a_new_model_is_pulled_in_the_middle_of_a_conversation(bot, manager, second_archive):
    first = say(bot, "swapped", "a western")
    assert say(bot, "before", "/greet").text != GREETING
    manager.archive = second_archive
    eventually(lambda: say(bot, "during", "/greet").text == GREETING)
    second = say(bot, "swapped", "another")
    assert "Western" in second.items[0]["categories"]
    assert second.ids != first.ids


def test_the_web_chat_can_be_left_out(bot):
    assert call(bot, "GET", "/chat/").status_code == 404
