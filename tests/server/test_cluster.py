"""Two servers on real Redis and PostgreSQL, set up by the endpoints files that we ship."""

import json
import signal
import sqlite3
import uuid
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from itertools import cycle
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from redis import Redis

from catrec_component.server.visitor import COOKIE, Visitor
from tests.server.services import (
    FRIEND,
    PASSWORD,
    REST,
    blocked,
    catrec_serve,
    check_turns_at_once,
    client,
    eventually,
    files_with,
    postgres_server,
    redis_server,
)
from tests.servers import Reply, action_server, catrec, rasa_server, trained_project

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
        servers = [catrec_serve(project, *option, env=env), rasa_server(project, *option, "--cors", FRIEND, env=env)]
        for server in servers:
            stack.callback(server.start(wait=False).stop)
        servers = [server.wait() for server in servers]
        yield SimpleNamespace(servers=servers, redis=redis, postgres=postgres, actions=actions, env=env, option=option)


@pytest.fixture(scope="module")
def expected(served):
    """What one server on SQLite answers to a sender."""
    return cache(lambda sender: answers([served], sender, [*MESSAGES, "/restart"])[:-1])


def health(server):
    return client().get(f"{server.url}/webhooks/rest/").status_code


def answers(servers, sender, messages):
    replies = [server.say(sender, message) for server, message in zip(cycle(servers), messages)]
    return [(reply.text, reply.result) for reply in replies]


def post(server, sender, message):
    return client().post(server.url + REST, json={"sender": sender, "message": message})


def in_the_store(cluster, sender):
    """All that the database has of a conversation, as text."""
    if not cluster.postgres:
        with Redis(port=cluster.redis.port, host="127.0.0.1", password=PASSWORD, decode_responses=True) as redis:
            return redis.get(f"tracker:{sender}") or ""
    address = f"postgresql://catrec:{PASSWORD}@127.0.0.1:{cluster.postgres.port}/catrec"
    with sa.create_engine(address, poolclass=sa.pool.NullPool).connect() as connection:
        rows = connection.execute(sa.text("SELECT data FROM events WHERE sender_id = :sender"), {"sender": sender})
        return "".join(rows.scalars())


def visit(server, visitor, method, path, **body):
    reply = client().request(method, f"{server.url}/chat/{path}", cookies={COOKIE: visitor.secret}, **body)
    reply.raise_for_status()
    return reply.json()


class Contract:
    """What holds with either store. From the last test on, only the first server runs."""

    def test_servers_that_take_turns_answer_as_one_does(self, cluster, expected):
        assert answers(cluster.servers, "turns", MESSAGES) == expected("turns")
        assert not (cluster.servers[0].cwd / "conversations.db").exists()

    def test_a_visitor_of_the_page_can_move_between_servers(self, cluster):
        browser, (one, other) = client(), cluster.servers
        browser.get(f"{one.url}/chat/conversation")
        reply = browser.post(f"{one.url}/chat/messages", json={"message": "a western"}).json()
        as_a_proxy_sends_it = {"Host": one.url.removeprefix("http://")}
        moved = browser.get(f"{other.url}/chat/conversation", headers=as_a_proxy_sends_it)
        assert moved.json()["messages"][1:] == reply["messages"]

    def test_a_visitor_erases_their_conversation_for_every_server(self, cluster):
        (one, other), visitor, spared = cluster.servers, Visitor(), Visitor()
        for server, who in (one, visitor), (other, visitor), (other, spared):
            visit(server, who, "POST", "messages", json={"message": "no horror"})
        assert "no horror" in in_the_store(cluster, visitor.sender)
        visit(one, visitor, "POST", "erase")
        assert in_the_store(cluster, visitor.sender) == ""
        assert visit(other, visitor, "POST", "messages", json={"message": "a comedy"})["taste"]["blocked"] == []
        assert visit(other, spared, "GET", "conversation")["taste"]["blocked"] == ["Horror"]

    def test_a_visitors_history_counts_on_every_server_until_it_is_deleted(self, cluster):
        (one, other), visitor = cluster.servers, Visitor()
        visit(one, visitor, "POST", "history", data=b"Name,Year,Rating\nAlien,1979,4.987654\n")
        (reply,) = visit(other, visitor, "POST", "messages", json={"message": "no comedy"})["messages"]
        assert "you rated Alien" in reply["text"]
        assert in_the_store(cluster, visitor.sender).count("4.987654") == 1
        visit(one, visitor, "DELETE", "history")
        why = {"message": "Why?", "command": {"name": "why", "value": reply["items"][0]["id"]}}
        view = visit(other, visitor, "POST", "messages", json=why)
        assert "Alien (1979)" not in json.dumps(view["messages"])
        assert (view["history"], view["taste"]["blocked"]) == (None, ["Comedy"])
        assert "4.987654" not in in_the_store(cluster, visitor.sender)

    def test_a_hosts_history_is_deleted_from_all_sessions(self, cluster):
        (one, other), path = cluster.servers, "/webhooks/rest/history"
        seen = one.chat("five westerns")[0].ids
        one.request(path, {"sender": "host", "ids": [*seen, "a-marked-id"]})
        other.say("host", "/session_start")
        assert set(other.say("host", "five westerns").ids).isdisjoint(seen)
        assert in_the_store(cluster, "host").count("a-marked-id") > 1
        assert "removed" in Reply(one.request(path, {"sender": "host", "ids": []})).text
        other.say("host", "/session_start")
        assert "Western" in other.say("host", "another").items[0]["categories"]
        assert "a-marked-id" not in in_the_store(cluster, "host")

    def test_turns_at_the_same_moment_all_count_once(self, cluster):
        check_turns_at_once(cluster.servers)

    def test_a_plain_rasa_run_answers_only_the_sites_that_it_allows(self, cluster):
        def status(path, **headers):
            body = {"sender": "visitor", "message": "hi"}
            return client().post(cluster.servers[1].url + path, json=body, headers=headers).status_code

        for path in REST, "/chat/messages":
            assert status(path, Origin="https://other.example") == status(path, Host="other.example") == 403
        assert status(REST, Origin=FRIEND) == 200

    def test_the_health_check_knows_when_redis_is_full(self, cluster):
        with Redis(port=cluster.redis.port, host="127.0.0.1", password=PASSWORD) as redis:
            redis.config_set("maxmemory", 1)
            states = [health(server) for server in cluster.servers]
            redis.config_set("maxmemory", 0)
        assert states == [503, 503]
        assert [health(server) for server in cluster.servers] == [200, 200]

    def test_erasing_leaves_no_text(self, cluster, monkeypatch):
        server, secret = cluster.servers[0], uuid.uuid4().hex
        server.say("erased", f"no horror, says {secret}")
        server.say("spared", "no horror")
        for name, value in cluster.env.items():
            monkeypatch.setenv(name, value)
        assert catrec("erase", "--older-than", 1, *cluster.option, cwd=server.cwd).output.endswith(" 0.\n")
        assert catrec("erase", "erased", *cluster.option, cwd=server.cwd).output.endswith(" 1.\n")
        folder = cluster.postgres.cwd / "data/base" if cluster.postgres else cluster.redis.cwd
        eventually(lambda: not files_with(secret, folder.rglob("*")), seconds=10)
        assert "Horror" not in blocked(server.say("erased", "a comedy"))
        assert "Horror" in blocked(server.say("spared", "a comedy"))

    def test_service_returns_after_redis_restarts(self, cluster, expected):
        before = answers(cluster.servers, "redis", MESSAGES[:3])
        cluster.redis.kill()
        refused = post(cluster.servers[0], "redis", MESSAGES[3])
        state = health(cluster.servers[0])
        cluster.redis.start()
        assert refused.status_code == state == 503
        assert "Sorry" in Reply(refused.json()).text
        eventually(lambda: post(cluster.servers[0], "anyone", "hello").ok)
        assert before + answers(cluster.servers, "redis", MESSAGES[3:]) == expected("redis")

    def test_killing_a_server_loses_no_answered_turn(self, cluster, expected):
        survivor, victim = cluster.servers
        before = answers([survivor, victim], "kill", MESSAGES[:4])
        victim.kill()
        assert before + answers([survivor], "kill", MESSAGES[4:]) == expected("kill")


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
        state = health(server)
        cluster.postgres.start()
        assert refused.status_code == state == 503
        eventually(lambda: post(server, "anyone", "hello").ok)
        assert before + answers([server], "postgres", MESSAGES[3:]) == expected("postgres")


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
    right = expected("locked")
    before = answers([served], "locked", MESSAGES[:2])
    with closing(sqlite3.connect(served.cwd / "conversations.db")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        refused = post(served, "locked", MESSAGES[2])
    assert refused.status_code == 503
    assert not Reply(refused.json()).items
    assert before + answers([served], "locked", MESSAGES[2:]) == right
