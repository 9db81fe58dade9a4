import json
import subprocess
import uuid

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.plugin.project import Project
from tests.servers import CATREC


def test_stored_conversations_become_training_dialogues(bot, tmp_path):
    sender, first = uuid.uuid4().hex, f"a western for evening number {uuid.uuid4().int % 900 + 100}"
    declined = bot.say(sender, first).ids
    bot.say(sender, "/session_start")
    accepted = bot.say(sender, "not for me").ids
    for message in "who is in it?", "I'll watch that", "start over", f"{first}, but a comedy":
        bot.say(sender, message)

    out = tmp_path / "dialogues.jsonl"
    subprocess.run([*CATREC, "export", "--out", out], cwd=bot.cwd, check=True)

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


def test_with_nothing_stored_the_old_file_is_kept(tmp_path):
    Project.create(tmp_path)
    out = tmp_path / "dialogues.jsonl"
    out.write_text("kept")
    run = subprocess.run([*CATREC, "export", "--out", out], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 1
    assert "talk to it first" in run.stderr
    assert out.read_text() == "kept"
