"""Two servers on real Redis and PostgreSQL, set up by the endpoints files that we ship."""

import signal
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from types import SimpleNamespace

import pytest

from tests.server.services import PASSWORD, REST, catrec_serve, client, eventually, postgres_server, redis_server
from tests.servers import Reply, action_server, rasa_server, trained_project

MESSAGES = [
    "I loved Alien",
    "no horror though",
    "seen it",
    "why that one?",
    "/session_start",
    "more drama",
    "another",
    "who made it?",
]


@contextmanager
def running(folder, store):
    """One server is `catrec serve` and the other a plain `rasa run`."""
    with ExitStack() as stack:
        redis, postgres, actions = stack.enter_context(redis_server(folder)), None, None
        project = trained_project(folder / "bot")
        env = {"REDIS_HOST": "127.0.0.1", "REDIS_PORT": str(redis.port), "REDIS_PASSWORD": PASSWORD}
        if store == "postgres":
            postgres = stack.enter_context(postgres_server())
            env |= {"POSTGRES_HOST": "127.0.0.1", "POSTGRES_PORT": str(postgres.port), "POSTGRES_PASSWORD": PASSWORD}
            env |= {"SANIC_WORKERS": "2"}
        else:
            actions = stack.enter_context(action_server(project))
            env |= {"ACTION_SERVER_URL": f"{actions.url}/webhook"}
        option = ("--endpoints", f"bot/deploy/endpoints.{store}.yml")
        servers = [catrec_serve(project, *option, env=env), rasa_server(project, *option, env=env)]
        for server in servers:
            stack.callback(server.start(wait=False).stop)
        servers = [server.wait() for server in servers]
        yield SimpleNamespace(servers=servers, redis=redis, postgres=postgres, actions=actions)


@pytest.fixture(scope="module")
def expected(served):
    """What one server on SQLite answers."""
    return [(reply.text, reply.result) for reply in served.chat(*MESSAGES)]


def answers(servers, sender, messages):
    replies = [server.say(sender, message) for server, message in zip(cycle(servers), messages)]
    return [(reply.text, reply.result) for reply in replies]


def post(server, sender, message):
    return client().post(server.url + REST, json={"sender": sender, "message": message})


class Contract:
    """What holds with either store. From the last test on, only the first server runs."""

    def test_servers_that_take_turns_answer_as_one_does(self, cluster, expected):
        assert answers(cluster.servers, "turns", MESSAGES) == expected
        assert not (cluster.servers[0].cwd / "conversations.db").exists()

    def test_a_visitor_of_the_page_can_move_between_servers(self, cluster):
        browser, (one, other) = client(), cluster.servers
        browser.get(f"{one.url}/chat/conversation")
        reply = browser.post(f"{one.url}/chat/messages", json={"message": "a western"}).json()
        assert browser.get(f"{other.url}/chat/conversation").json()["messages"][1:] == reply["messages"]

    def test_service_returns_after_redis_restarts(self, cluster, expected):
        before = answers(cluster.servers, "redis", MESSAGES[:3])
        cluster.redis.kill()
        refused = post(cluster.servers[0], "redis", MESSAGES[3])
        cluster.redis.start()
        assert refused.status_code == 503
        assert "Sorry" in Reply(refused.json()).text
        eventually(lambda: post(cluster.servers[0], "anyone", "hello").ok)
        assert before + answers(cluster.servers, "redis", MESSAGES[3:]) == expected

    def test_killing_a_server_loses_no_answered_turn(self, cluster, expected):
        survivor, victim = cluster.servers
        before = answers([survivor, victim], "kill", MESSAGES[:4])
        victim.kill()
        assert before + answers([survivor], "kill", MESSAGES[4:]) == expected


class TestPostgres(Contract):
    @pytest.fixture(scope="class")
    def cluster(self, tmp_path_factory):
        with running(tmp_path_factory.mktemp("postgres"), "postgres") as cluster:
            yield cluster

    def test_service_returns_after_postgres_restarts(self, cluster, expected):
        server = cluster.servers[0]
        before = answers([server], "postgres", MESSAGES[:3])
        cluster.postgres.process.send_signal(signal.SIGINT)
        cluster.postgres.process.wait()
        refused = post(server, "postgres", MESSAGES[3])
        cluster.postgres.start()
        assert refused.status_code == 503
        eventually(lambda: post(server, "anyone", "hello").ok)
        assert before + answers([server], "postgres", MESSAGES[3:]) == expected


class TestRedisWithActionServer(Contract):
    @pytest.fixture(scope="class")
    def cluster(self, tmp_path_factory):
        with running(tmp_path_factory.mktemp("redis"), "redis") as cluster:
            yield cluster

    def test_service_returns_after_the_action_server_restarts(self, cluster):
        server = cluster.servers[0]
        first = server.say("actions", "a western")
        cluster.actions.kill()
        apology = server.say("actions", "another")
        cluster.actions.start()
        second = server.say("actions", "another")
        assert "Sorry" in apology.text
        assert "action_catrec_recommend" in server.log
        assert "Western" in second.items[0]["categories"]
        assert second.ids != first.ids


def test_a_turn_that_cannot_be_stored_is_not_answered(served, expected):
    before = answers([served], "locked", MESSAGES[:2])
    with closing(sqlite3.connect(served.cwd / "conversations.db")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        refused = post(served, "locked", MESSAGES[2])
    assert refused.status_code == 503
    assert not Reply(refused.json()).items
    assert before + answers([served], "locked", MESSAGES[2:]) == expected
