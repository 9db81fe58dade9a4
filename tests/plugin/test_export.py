import json
import uuid

import pytest

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.plugin.project import Project
from tests.servers import catrec


def test_stored_conversations_become_training_dialogues(bot, tmp_path):
    sender, first = uuid.uuid4().hex, "could you please recommend me a western"  # in no other test
    declined = bot.say(sender, first).ids
    bot.say(sender, "/session_start")
    accepted = bot.say(sender, "not for me").ids
    for message in "who is in it?", "I'll watch that", "start over", f"{first}, but a comedy":
        bot.say(sender, message)

    out = tmp_path / "dialogues.jsonl"
    assert catrec("export", "--out", out, cwd=bot.cwd).exit_code == 0
    assert out.stat().st_mode & 0o777 == 0o600

    dialogues = read_dialogues(out)
    before, after = [one for one in dialogues.train + dialogues.test if one[0].turn.text.startswith(first)]
    assert [(line.turn.text, line.accepted, line.declined) for line in before[::2]] == [
        (first, (), ()),
        ("not for me", (), tuple(declined)),
        ("who is in it?", (), ()),
        ("I'll watch that", tuple(accepted), ()),
    ]
    assert [list(line.turn.items) for line in before[1:4:2]] == [declined, accepted]
    assert len(after) == 2
    assert sender not in out.read_text()
    assert all(json.loads(line).keys() == {"turns"} for line in out.read_text().splitlines())


def test_only_an_earlier_export_is_replaced_without_force(bot, tmp_path):
    bot.chat("a western")
    (out := tmp_path / "notes.txt").write_text("mine")
    assert "--force" in catrec("export", "--out", out, cwd=bot.cwd).output
    assert out.read_text() == "mine"
    assert catrec("export", "--out", out, "--force", cwd=bot.cwd).exit_code == 0
    assert catrec("export", "--out", out, cwd=bot.cwd).exit_code == 0
    assert catrec("export", cwd=bot.cwd).stdout == out.read_text()


@pytest.mark.parametrize("name", ["rasa.db", "rasa.db-wal", "link"])
def test_the_store_is_never_replaced(bot, tmp_path, name):
    bot.chat("a western")
    (tmp_path / "link").symlink_to(bot.cwd / "rasa.db")
    run = catrec("export", "--force", "--out", tmp_path / name if name == "link" else name, cwd=bot.cwd)
    assert "own store" in run.output
    assert (bot.cwd / "rasa.db").read_bytes().startswith(b"SQLite")


def test_with_nothing_stored_the_old_file_is_kept(tmp_path):
    Project.create(tmp_path)
    (out := tmp_path / "dialogues.jsonl").write_text("kept")
    run = catrec("export", "--out", out, "--force", cwd=tmp_path)
    assert run.exit_code == 1
    assert "talk to it first" in run.output
    assert out.read_text() == "kept"
