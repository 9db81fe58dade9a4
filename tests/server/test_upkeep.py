"""`catrec backup` and `catrec erase`, while a server runs on the store."""

import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing

import pytest

from catrec_component.plugin.project import Project
from tests.server.services import blocked, files_with, say, stored
from tests.servers import catrec


def senders_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return {sender for (sender,) in connection.execute("SELECT sender_id FROM events")}


def test_a_backup_is_one_private_file_with_the_latest_turn(served, tmp_path):
    say(served, "backed up", "a western")
    assert catrec("backup", tmp_path / "copy.db", cwd=served.cwd).exit_code == 0
    assert [(path.name, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [("copy.db", 0o600)]
    assert "backed up" in senders_in(tmp_path / "copy.db")


def test_a_backup_replaces_a_file_only_by_force_and_never_the_store(served, tmp_path):
    (out := tmp_path / "copy.db").write_text("mine")
    assert "--force" in catrec("backup", out, cwd=served.cwd).output
    assert out.read_text() == "mine"
    assert catrec("backup", out, "--force", cwd=served.cwd).exit_code == 0
    assert "own store" in catrec("backup", "conversations.db", "--force", cwd=served.cwd).output


def test_after_a_clean_stop_the_file_alone_has_everything(tmp_path):
    script = """if True:
        import asyncio
        from catrec_component.server.store import ConversationStore
        store = ConversationStore(db="conversations.db")
        asyncio.run(store.get_or_create_tracker("ann"))
        import gc; gc.freeze()  # as the server does
    """
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert [path.name for path in tmp_path.iterdir()] == ["conversations.db"]
    assert senders_in(tmp_path / "conversations.db") == {"ann"}


def test_erasing_leaves_no_text_and_spares_the_others(served):
    gone, kept, secret = (uuid.uuid4().hex for _ in range(3))
    for sender, message in (gone, f"no horror, says {secret}"), (kept, "no horror"), (gone, "/session_start"):
        say(served, sender, message)
    assert files_with(secret, served.cwd.glob("conversations.db*"))
    assert catrec("erase", gone, cwd=served.cwd).output == "Conversations erased: 1.\n"
    assert not files_with(secret, served.cwd.glob("conversations.db*"))
    assert "Horror" not in blocked(say(served, gone, "a comedy"))
    assert "Horror" in blocked(say(served, kept, "a comedy"))


def test_only_conversations_that_have_been_silent_for_so_long_are_erased(served):
    for sender in "silent for long", "came back":
        say(served, sender, "a western")
        with closing(sqlite3.connect(served.cwd / "conversations.db")) as connection, connection:
            connection.execute("UPDATE events SET timestamp = 0 WHERE sender_id = ?", (sender,))
    say(served, "came back", "another")
    events = stored(served, "came back")
    assert catrec("erase", "--older-than", 15_000, cwd=served.cwd).output == "Conversations erased: 1.\n"
    assert (stored(served, "silent for long"), stored(served, "came back")) == ([], events)


@pytest.mark.parametrize(
    "arguments", [[], ["spared", "nobody"], ["spared", "--older-than=0"], ["--older-than=-1"], ["--older-than=nan"]]
)
def test_a_doubtful_order_erases_nothing(served, arguments):
    say(served, "spared", "hello")
    assert catrec("erase", *arguments, cwd=served.cwd).exit_code != 0
    assert stored(served, "spared")


def test_an_empty_store_replaces_no_backup(tmp_path):
    Project.create(tmp_path)
    (out := tmp_path / "copy.db").write_text("mine")
    assert "holds no conversation" in catrec("backup", out, "--force", cwd=tmp_path).output
    assert out.read_text() == "mine"
