"""Two bots on plain `rasa run`, with Rasa's own REST channel and stores: one alone, one with an action server."""

import pytest
import yaml

from tests.forked import rasa_server
from tests.servers import action_server, trained_project

# It copies no slot. It runs only in a bot whose domain lists it.
SESSION_START = """
from rasa_sdk import Action, events

class SessionStart(Action):
    def name(self):
        return "action_session_start"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("Welcome back.")
        return [events.SessionStarted(), events.ActionExecuted("action_listen")]
"""


def plain_bot(folder, endpoints):
    (folder / "credentials.yml").write_text("rest:\n")
    (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
    return rasa_server(folder, "--enable-api")


@pytest.fixture(scope="package")
def bot(tmp_path_factory):
    folder = trained_project(tmp_path_factory.mktemp("bot"))
    with plain_bot(folder, {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": "rasa.db"}}) as server:
        yield server


@pytest.fixture(scope="package")
def actions(tmp_path_factory):
    folder = trained_project(tmp_path_factory.mktemp("actions"))
    (folder / "actions/session.py").write_text(SESSION_START)
    with action_server(folder) as server:
        yield server


@pytest.fixture(scope="package")
def remote_bot(actions):
    with plain_bot(
        actions.cwd, {"action_endpoint": {"url": f"{actions.url}/webhook", "catrec_actions": True}}
    ) as server:
        yield server
