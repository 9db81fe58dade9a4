"""A command in a pseudo-terminal, as Rasa's shell needs one."""

import os
import pty
import re
import select
import subprocess
from collections.abc import Sequence
from pathlib import Path

PROMPT = "Your input ->"
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Terminal:
    def __init__(self, command: Sequence[str], cwd: Path) -> None:
        self.screen = ""
        self._end, theirs = pty.openpty()
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "RASA_TELEMETRY_ENABLED": "false"}
        self.process = subprocess.Popen(command, cwd=cwd, env=env, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._end)

    def read_until(self, pattern: str, seconds: float = 300) -> None:
        """Read until all that has been shown matches the pattern somewhere."""
        while not re.search(pattern, self.screen, re.DOTALL):
            try:
                output = os.read(self._end, 65536) if select.select([self._end], [], [], seconds)[0] else b""
            except OSError:  # how Linux says that the command has ended
                output = b""
            if not output:
                raise RuntimeError(f"{pattern!r} did not appear in:\n{self.screen}")
            self.screen += _ESCAPE.sub("", output.decode(errors="replace"))

    def type(self, line: str) -> None:
        os.write(self._end, f"{line}\r".encode())
