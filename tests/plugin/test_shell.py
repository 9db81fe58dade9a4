"""`catrec chat` in a real terminal."""

import re

from tests.servers import CATREC, trained_project
from tests.terminal import PROMPT, Terminal


def test_the_shell_shows_clean_text(tmp_path):
    with Terminal([*CATREC, "chat"], trained_project(tmp_path)) as terminal:
        terminal.read_until(PROMPT)
        terminal.type("a western please")
        terminal.read_until(rf"Western \(\d+%\).*{PROMPT}")
        terminal.type("/oops{")
        terminal.read_until(f"didn't understand.*{PROMPT}")
        terminal.type("/stop")
        assert terminal.process.wait(60) == 0
    assert not re.search(r"(?i)warning|error|INFO|training|custom json|buttons|type out your own", terminal.screen)
