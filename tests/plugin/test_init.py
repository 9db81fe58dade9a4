import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from catrec_component.catalog.folder import ModelFolder
from catrec_component.cli import main
from catrec_component.errors import CatRecError
from catrec_component.plugin import project
from catrec_component.plugin.project import Project
from tests.forked import rasa_server
from tests.plugin.guide import BRANCH_DOMAIN, EARLIER_BRANCH_RULE, add


def init(*arguments):
    return CliRunner().invoke(main, ["init", *map(str, arguments)])


def test_a_bot_on_another_catalogue_does_not_speak_of_films(tmp_path, tiny_model, tiny_data):
    assert init(tmp_path, "--model", tiny_model).exit_code == 0
    domain = tmp_path / "domain.yml"
    domain.write_text(
        domain.read_text().replace("utter_catrec_thanks:\n", "utter_catrec_thanks:\n    - text: Ta.\n  utter_unused:\n")
    )
    add(domain, BRANCH_DOMAIN)
    (tmp_path / "data/branch.yml").write_text(EARLIER_BRANCH_RULE)
    (tmp_path / "domain").mkdir()
    domain.rename(tmp_path / "domain/main.yml")  # Rasa would not find this folder by itself
    Project(tmp_path).archive()
    messages = "hello", "help", "something herbal", "why?", "what is it?", "show my preferences", "I'll take it"
    with rasa_server(tmp_path) as server:
        replies = server.chat(*messages, "what time is it?", "/nonsense", "thanks", "bye", "start over", "/restart")
        assert server.chat("no green, no black and no herbal")[0].texts[-1] == "Our staff can order it for you."
    assert replies[2].items[0]["title"] in tiny_data.teas["Herbal"]
    assert replies[-4].text == "Ta."
    said = [text for reply in replies for text in (reply.text, *(button["title"] for button in reply.buttons))]
    assert all(said)
    assert not re.search(r"(?i)film|movie|watch|cinema|genre|actor|director|\{\w+\}", " ".join(said))


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    run = init(tmp_path)
    assert (run.exit_code, [path.name for path in tmp_path.iterdir()]) == (1, ["domain.yml"])
    assert "already has domain.yml" in run.output


@pytest.mark.parametrize("step", ["shutil.copytree", "os.rename"])
def test_a_run_that_was_killed_can_be_repeated(tmp_path, tiny_model, step):
    """It is killed as it copies the model, or when only config.yml is left to move in."""
    script = f"""if True:
        import os, sys
        from catrec_component.cli import main
        last = "config.yml" if {step!r} == "os.rename" else ""
        sys.addaudithook(lambda event, args: event == {step!r} and str(args[0]).endswith(last) and os._exit(9))
        main()
    """
    assert subprocess.run([sys.executable, "-c", script, "init", tmp_path, "--model", tiny_model]).returncode == 9
    assert not (tmp_path / "config.yml").exists()
    assert init(tmp_path, "--model", tiny_model).exit_code == 0
    assert ModelFolder.open(Project(tmp_path).model).fingerprint == ModelFolder.open(tiny_model).fingerprint
    assert not (tmp_path / ".catrec-init").exists()


def test_a_wrong_model_folder_writes_nothing(tmp_path):
    run = init(tmp_path / "bot", "--model", tmp_path / "nowhere")
    assert run.exit_code == 1
    assert "no model folder" in run.output
    assert not (tmp_path / "bot").exists()


def test_on_a_later_python_chat_says_which_one_it_needs(monkeypatch):
    monkeypatch.setattr(project.sys, "version_info", (3, 12, 1))
    with pytest.raises(CatRecError, match=r"needs Python 3\.10, and this is 3\.12"):
        project.require_rasa()
