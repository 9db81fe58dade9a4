"""The user's own copy of the shipped bot, which `catrec chat` and `serve` run outside a bot's folder."""

import json
from hashlib import sha256

from catrec_component.plugin.project import Project
from catrec_component.plugin.shipped_bot import update_copy
from catrec_component.resources import PROJECT


def test_edits_outlast_the_next_start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "XDG_CONFIG_HOME":
        monkeypatch.setenv(variable, str(tmp_path))
    edited = [Project.find().folder / name for name in ("domain.yml", "bot/page/page.css", "data/mine.yml")]
    for path in edited:
        path.write_text("# mine")
    Project.find()
    assert {path.read_text() for path in edited} == {"# mine"}


def test_an_upgrade_changes_only_what_was_not_edited(tmp_path):
    earlier = sha256(b"as shipped then").hexdigest()[:16]
    files = {"domain.yml": "as shipped then", "gone.yml": "as shipped then", "config.yml": "mine"}
    (tmp_path / ".shipped.json").write_text(json.dumps(dict.fromkeys(files, earlier)))
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert update_copy(tmp_path) == [tmp_path / "config.yml"]
    assert (tmp_path / "config.yml").read_text() == "mine"
    assert (tmp_path / "domain.yml").read_bytes() == (PROJECT / "domain.yml").read_bytes()
    assert not (tmp_path / "gone.yml").exists()
    assert update_copy(tmp_path) == []
