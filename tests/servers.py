"""Real servers for tests, on loopback, and one trained Rasa archive for the whole run."""

import atexit
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
import urllib.request
import uuid
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from socket import create_connection
from typing import Any
from unittest.mock import patch

from click.testing import CliRunner, Result

from catrec_component.cli import main
from catrec_component.plugin.project import LOOPBACK, RASA, Project, free_port, rasa_environment

CATREC = (sys.executable, "-m", "catrec_component.cli")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@cache
def trained_archive() -> Path:
    """The shipped bot's archive, trained once for the run."""
    folder = Path(tempfile.mkdtemp(prefix="catrec-tests-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Project.create(folder).archive()


def trained_project(folder: Path) -> Path:
    """A copy of the shipped bot in `folder`, with an archive that `catrec chat` and `serve` find up to date."""
    Project.create(folder)
    (folder / "models").mkdir(exist_ok=True)
    shutil.copy(trained_archive(), folder / "models")
    return folder


def edited_archive(path: Path, edit: Callable[[dict[str, Any]], None]) -> Path:
    """The trained archive with a change to its domain. This is much quicker than training again."""
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(trained_archive()) as archive:
            archive.extractall(scratch, filter="data")
        metadata = json.loads(Path(scratch, "metadata.json").read_text())
        edit(metadata["domain"])
        Path(scratch, "metadata.json").write_text(json.dumps(metadata | {"model_id": path.name}))
        with tarfile.open(path, "w:gz", compresslevel=1) as archive:
            archive.add(scratch, arcname="")
    return path


def catrec(*arguments: object, cwd: Path) -> Result:
    """Run a command in this process, which spares it Rasa's long import, and undo what it does to the process."""
    before, path = Path.cwd(), list(sys.path)
    with warnings.catch_warnings(), patch.dict(os.environ):
        try:
            os.chdir(cwd)
            return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        finally:
            os.chdir(before)
            sys.path[:] = path


def rasa(*arguments: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run a Rasa command to its end; `stdout` has both streams."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run([*RASA, *arguments], cwd=cwd, env=rasa_environment(), text=True, **pipes)


@dataclass(frozen=True)
class Reply:
    """The messages that answer one message."""

    parts: list[dict[str, Any]]

    @property
    def texts(self) -> list[str]:
        return [part["text"] for part in self.parts if "text" in part]

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    @property
    def result(self) -> dict[str, Any] | None:
        return next((part["custom"]["catrec"] for part in self.parts if "custom" in part), None)

    @property
    def items(self) -> list[dict[str, Any]]:
        return self.result["items"] if self.result else []

    @property
    def ids(self) -> list[str]:
        return [item["id"] for item in self.items]

    @property
    def buttons(self) -> list[dict[str, str]]:
        return [button for part in self.parts for button in part.get("buttons", [])]


class Server:
    """Any command that listens on `port`. Use it in a `with`, or call `start`, `kill` and `stop` yourself."""

    def __init__(self, command: Sequence[str], port: int, cwd: Path, env: Mapping[str, str] | None = None) -> None:
        self.command, self.port, self.cwd, self.env = list(command), port, cwd, dict(env or {})
        self.url = f"http://{LOOPBACK}:{port}"
        self._log = cwd / f"server-{port}.log"

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def start(self, wait: bool = True) -> "Server":
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.cwd,
                env=rasa_environment() | self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.wait() if wait else self

    def wait(self, seconds: float = 300) -> "Server":
        """Block until the port is open. Rasa opens it before it loads the model, and answers after."""
        deadline = time.monotonic() + seconds
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), create_connection((LOOPBACK, self.port), timeout=1):
                return self
            time.sleep(0.2)
        self.kill()
        raise RuntimeError(f"{' '.join(self.command)} did not start:\n{self.log}")

    def kill(self) -> None:
        """kill -9, children too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self.kill()

    def request(self, path: str, body: Any = None, method: str | None = None) -> Any:
        """JSON in, JSON out. An error status raises `urllib.error.HTTPError`."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"}, method=method)
        with _DIRECT.open(request, timeout=180) as response:
            return json.loads(response.read() or "null")

    def say(self, sender: str, message: str | None, **fields: Any) -> Reply:
        return Reply(self.request("/webhooks/rest/webhook", {"sender": sender, "message": message, **fields}))

    def chat(self, *messages: str) -> list[Reply]:
        """The replies in a new conversation."""
        sender = uuid.uuid4().hex
        return [self.say(sender, message) for message in messages]


def rasa_server(project: Path, *arguments: str, env: Mapping[str, str] | None = None) -> Server:
    """`rasa run` in a project, not yet started."""
    port = free_port()
    return Server([*RASA, "run", "-i", LOOPBACK, "-p", str(port), *arguments], port, project, env)


def action_server(project: Path, env: Mapping[str, str] | None = None) -> Server:
    """The server behind `rasa run actions`, not yet started. Its endpoint is `url + "/webhook"`."""
    port = free_port()
    return Server([sys.executable, "-m", "rasa_sdk", "--actions", "actions", "-p", str(port)], port, project, env)
