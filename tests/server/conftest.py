import gzip
from pathlib import Path

import pytest

from tests.server.services import FRIEND, GREETING, TOKEN, catrec_serve
from tests.servers import edited_archive, trained_project

# Written by `catrec serve` of version 0.1 (commit b3dbc22). test_old_store.py says what was said in it.
OLD_STORE = Path(__file__).with_name("conversations-0.1.db.gz")


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """`catrec serve` with no options but its port, on a store that an earlier version began."""
    project = trained_project(tmp_path_factory.mktemp("served"))
    (project / "conversations.db").write_bytes(gzip.decompress(OLD_STORE.read_bytes()))
    with catrec_serve(project) as server:
        yield server


@pytest.fixture(scope="session")
def api_bot(tmp_path_factory, served):
    """A second server on the same SQLite file, with a token and Rasa's HTTP API.

    It has no endpoints file and names only Rasa's own REST channel, and must be as safe as the shipped bot.
    """
    project = trained_project(tmp_path_factory.mktemp("api"))
    (project / "endpoints.yml").unlink()
    (project / "credentials.yml").write_text("rest:\n")
    (project / "conversations.db").symlink_to(served.cwd / "conversations.db")
    with catrec_serve(project, "--enable-api", "--cors", FRIEND, env={"CATREC_TOKEN": TOKEN}) as server:
        yield server


@pytest.fixture(scope="session")
def second_archive(tmp_path_factory):
    """The trained archive with another greeting in its domain, and no words for what it does not understand."""
    responses = {"utter_greet": [{"text": GREETING}], "utter_default": [{"text": ""}]}
    path = tmp_path_factory.mktemp("second") / "second.tar.gz"
    return edited_archive(path, lambda domain: domain["responses"].update(responses))
