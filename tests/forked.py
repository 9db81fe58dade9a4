"""Rasa's commands in real processes that are forked from one which has imported Rasa, as that takes most of a start.

None of the plugin is imported ahead, so it loads in the order that it does for a user. A setting that Rasa reads from
the environment while it is imported has no effect here: use `tests.servers` for those.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from catrec_component.plugin.project import LOOPBACK, RASA, free_port, rasa_environment
from tests.servers import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["rasa.__main__", "rasa.core.run", "rasa.engine.recipes.default_components", "pytest"])


class Fork:
    """`python -m MODULE ...` or `python SCRIPT ...`, with as much of `subprocess.Popen` as `Server` needs."""

    def __init__(self, command: Sequence[str], cwd: Path, env: Mapping[str, str], log: Path) -> None:
        log.touch()
        self._process = _FORKS.Process(target=_run, args=(command[1:], cwd, rasa_environment() | dict(env), log))
        self._process.start()
        self.pid, self.terminate = self._process.pid, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, seconds: float | None = None) -> int | None:
        self._process.join(seconds)
        return self.poll()


class ForkedServer(Server):
    def start(self, wait: bool = True) -> Server:
        self.process = Fork(self.command, self.cwd, self.env, self._log)
        return self.wait() if wait else self


def rasa(*arguments: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run a Rasa command to its end; `stdout` has both streams."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        status = Fork([*RASA, *arguments], cwd, {}, log).wait()
        return subprocess.CompletedProcess(arguments, status, log.read_text())


def rasa_server(project: Path, *arguments: str) -> Server:
    """`rasa run` in a project, not yet started."""
    port = free_port()
    return ForkedServer([*RASA, "run", "-i", LOOPBACK, "-p", str(port), *arguments], port, project)


def _run(arguments: Sequence[str], cwd: Path, env: Mapping[str, str], log: Path) -> None:
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in sys.stdout, sys.stderr:
            os.dup2(file.fileno(), stream.fileno())
    is_module = arguments[0] == "-m"
    sys.argv = list(arguments[is_module:])
    sys.modules.pop("rasa.__main__", None)  # or runpy warns that it runs a module which has been imported
    (runpy.run_module if is_module else runpy.run_path)(sys.argv[0], run_name="__main__")
