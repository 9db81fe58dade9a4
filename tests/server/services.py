"""Real Redis, PostgreSQL and RabbitMQ, each on loopback in a scratch folder. A test skips where one is missing."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import pytest
import requests

from catrec_component.plugin.project import LOOPBACK, free_port
from catrec_component.resources import PROJECT
from tests.servers import CATREC, Reply, Server

PASSWORD = "only-for-these-tests"
TOKEN = "a-token-that-is-long-enough"
GREETING = "Greetings from the second model."
FRIEND = "https://shop.example"
REST = "/webhooks/rest/webhook"
Found = TypeVar("Found")


def program(name: str, package: str, *folders: Path) -> str:
    """Debian keeps some servers off the PATH, or has a wrapper there that runs the system's own instance."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if not found:
        pytest.skip(f"{name} is not installed (Debian's package: {package})")
    return found


def eventually(look: Callable[[], Found], seconds: float = 120) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.25)
    return found


def catrec_serve(project: Path, *arguments: str, env: Mapping[str, str] | None = None) -> Server:
    """Not yet started."""
    port = free_port()
    return Server(
        [*CATREC, "serve", "--port", str(port), *arguments], port, project, {"CATREC_TOKEN": "", **(env or {})}
    )


def client() -> requests.Session:
    """One browser or program, with its own cookies."""
    session = requests.Session()
    session.trust_env = False
    return session


def call(
    bot: Server, method: str, path: str, body: object = None, token: str = TOKEN, **headers: str
) -> requests.Response:
    return client().request(method, bot.url + path, json=body, headers={"Authorization": f"Bearer {token}", **headers})


def say(bot: Server, sender: str, message: str, **fields: object) -> Reply:
    """With the token."""
    return Reply(call(bot, "POST", REST, {"sender": sender, "message": message, **fields}).json())


def blocked(reply: Reply) -> set[str]:
    """The categories that a recommendation has ruled out."""
    assert reply.result
    return {name for name, share in reply.result["preferences"].items() if share == 0}


def stored(bot: Server, sender: str) -> list[dict]:
    """A conversation's events, straight from the bot's SQLite file."""
    with closing(sqlite3.connect(bot.cwd / "conversations.db")) as connection:
        rows = connection.execute("SELECT data FROM events WHERE sender_id = ? ORDER BY id", (sender,))
        return [json.loads(data) for (data,) in rows]


def files_with(text: str, paths: Iterable[Path]) -> list[Path]:
    return [path for path in paths if path.is_file() and text.encode() in path.read_bytes()]


def check_turns_at_once(servers: Sequence[Server]) -> None:
    """Two messages that reach two servers together both count, and one message that reaches both counts once."""
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            sender, started = uuid.uuid4().hex, time.monotonic()
            replies = pool.map(lambda one, text, to=sender: say(one, to, text), servers, ["no horror", "no crime"])
            assert sorted(len(blocked(reply) & {"Horror", "Crime"}) for reply in replies) == [1, 2]
            one, other = pool.map(lambda one, to=sender: say(one, to, "another", message_id="twice"), servers)
            assert one == other
            assert blocked(one) >= {"Horror", "Crime"}
            assert time.monotonic() - started < 30, "it waited for a lock to expire"


def redis_server(folder: Path) -> Server:
    """Not yet started. It keeps its data as the deployment guide says to."""
    port = free_port()
    settings = f"--bind {LOOPBACK} --port {port} --requirepass {PASSWORD} --appendonly yes --appendfsync always"
    return Server([program("redis-server", "redis-server"), *settings.split()], port, folder)


@contextmanager
def postgres_server() -> Iterator[Server]:
    """With the user and the database `catrec`."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    initdb, postgres, ready = (program(name, "postgresql", *folders) for name in ("initdb", "postgres", "pg_isready"))
    with tempfile.TemporaryDirectory() as scratch:
        folder, port, as_user = Path(scratch), free_port(), []
        if os.geteuid() == 0:  # PostgreSQL does not run as root
            shutil.chown(folder, "nobody")
            as_user = [program("setpriv", "util-linux"), "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
        (folder / "password").write_text(PASSWORD)
        run = {"cwd": folder, "check": True, "capture_output": True}
        subprocess.run([*as_user, initdb, "-N", "-U", "catrec", "-A", "password", "--pwfile=password", "data"], **run)
        subprocess.run(
            [*as_user, postgres, "--single", "-D", "data", "postgres"], input=b"CREATE DATABASE catrec", **run
        )
        command = [*as_user, postgres, "-D", "data", "-h", LOOPBACK, "-p", str(port), "-k", ""]
        with Server(command, port, folder) as server:
            eventually(lambda: subprocess.run([ready, "-q", "-h", LOOPBACK, "-p", str(port)]).returncode == 0)
            yield server
            server.process.send_signal(signal.SIGINT)  # without waiting for clients to leave


@contextmanager
def rabbitmq_server(folder: Path) -> Iterator[Server]:
    """With the user `catrec`, and an Erlang port mapper of its own."""
    rabbitmq = program("rabbitmq-server", "rabbitmq-server", Path("/usr/lib/rabbitmq/bin"))
    port, mapper_port = free_port(), free_port()
    (folder / "plugins").write_text("[].")
    (folder / "rabbitmq.conf").write_text(
        f"listeners.tcp.1 = {LOOPBACK}:{port}\ndefault_user = catrec\ndefault_pass = {PASSWORD}\n"
    )
    loopback = "{" + LOOPBACK.replace(".", ",") + "}"
    env = {
        "HOME": str(folder),
        "ERL_EPMD_ADDRESS": LOOPBACK,
        "ERL_EPMD_PORT": str(mapper_port),
        "ERL_FLAGS": f"-start_epmd false -kernel inet_dist_use_interface {loopback}",
        "RABBITMQ_NODENAME": "catrec@localhost",
        "RABBITMQ_DIST_PORT": str(free_port()),
        "RABBITMQ_CONF_ENV_FILE": os.devnull,
        "RABBITMQ_CONFIG_FILE": str(folder / "rabbitmq.conf"),
        "RABBITMQ_ENABLED_PLUGINS_FILE": str(folder / "plugins"),
        "RABBITMQ_MNESIA_BASE": str(folder / "data"),
        "RABBITMQ_LOG_BASE": str(folder / "logs"),
    }
    mapper = Server([program("epmd", "rabbitmq-server")], mapper_port, folder, env)
    with mapper, Server([rabbitmq], port, folder, env) as server:
        yield server


def proxy_for(bot: Server, folder: Path) -> Server:
    """The nginx file that we ship, in a real nginx that is not yet started. One of its two servers is away."""
    port, site = free_port(), (PROJECT / "bot/deploy/nginx.conf").read_text()
    for shipped, here in {"bot1:5005": free_port(), "bot2:5005": bot.port}.items():
        site = site.replace(shipped, f"{LOOPBACK}:{here}")
    site = site.replace("listen 80", f"listen {LOOPBACK}:{port}").replace("/var/log/nginx", str(folder))
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}"
    (folder / "nginx.conf").write_text(f"{settings} http {{ {folders}\n{site} }}")
    command = [program("nginx", "nginx-light", "/usr/sbin"), "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    return Server(command, port, folder)
