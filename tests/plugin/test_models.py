"""The weights in the archive, the action server's own copy, and changing them."""

import shutil
import uuid

import pytest

from catrec_component.plugin import weights
from catrec_component.plugin.actions import apology
from catrec_component.plugin.names import READER, SETUP_SLOT
from catrec_component.plugin.project import Project
from catrec_component.resources import SHIPPED_MODEL
from tests.forked import rasa
from tests.servers import edited_archive, trained_archive

MESSAGES = ("hello", "I loved Alien", "seen it, anything funnier?", "why?", "/catrec_another", "who made it?", "bye")


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """A project that was trained, whose model then changed, and which `rasa train` has trained again."""
    folder = tmp_path_factory.mktemp("changed")
    project = Project.create(folder)
    project.config.write_text(project.config.read_text().replace(READER, f"{READER}\n    model: mine"))
    shutil.copytree(SHIPPED_MODEL, folder / "mine")
    first = project.archive()
    trained = first.stat().st_mtime_ns
    assert project.archive().stat().st_mtime_ns == trained
    topics = folder / "mine/topics.yml"
    topics.write_text(topics.read_text() + "\n# changed\n")
    second = project.archive()
    assert second != first
    assert not first.exists()
    (folder / "mine").rename(folder / "moved")  # the archive must be enough
    return second


def swap(server, archive):
    server.request("/model", {"model_file": str(archive)}, "PUT")


def test_the_action_server_gives_the_same_replies(bot, remote_bot):
    sender = uuid.uuid4().hex
    for message in MESSAGES:
        reply = remote_bot.say(sender, message)
        assert reply.text
        assert reply == bot.say(sender, message)


def test_a_conversation_goes_on_after_the_model_is_swapped(bot, changed):
    sender = uuid.uuid4().hex

    def turn(message):
        reply = bot.say(sender, message)
        return reply, bot.request(f"/conversations/{sender}/tracker")["slots"][SETUP_SLOT]["model"]

    first, old_model = turn("a western")
    swap(bot, changed)
    try:
        second, new_model = turn("another")
    finally:
        swap(bot, trained_archive())
    assert new_model != old_model
    assert second.ids != first.ids
    assert "Western" in second.items[0]["categories"]


@pytest.mark.parametrize("carry_over", [True, False])
def test_a_bots_own_session_start_keeps_the_profile_if_slots_are_carried_over(remote_bot, tmp_path, carry_over):
    def edit(domain):
        domain["actions"].append("action_session_start")
        domain["session_config"]["carry_over_slots_to_new_session"] = carry_over

    swap(remote_bot, edited_archive(tmp_path / "own.tar.gz", edit))
    try:
        replies = remote_bot.chat("no horror", "another", "/session_start", "another", "/session_start", "a comedy")
    finally:
        swap(remote_bot, trained_archive())
    assert replies[-2].texts == ["Welcome back."]
    assert (replies[-1].result["preferences"]["Horror"] == 0) == carry_over


def test_an_action_server_with_another_model_says_so(remote_bot, actions, changed):
    swap(remote_bot, changed)
    try:
        [reply] = remote_bot.chat("a comedy")
        assert "different model" in reply.text
        assert reply.result is None
        assert "set CATREC_MODEL" in actions.log

        actions.stop()
        assert remote_bot.chat("a comedy")[0].texts == [apology()]
        assert "see that the action server runs" in remote_bot.log

        actions.env["CATREC_MODEL"] = str(changed.parent.parent / "moved")
        actions.start()
        assert remote_bot.chat("a comedy")[0].items
    finally:
        actions.stop()
        actions.env.clear()
        actions.start()
        swap(remote_bot, trained_archive())


def test_an_archive_that_reckoned_its_fingerprint_otherwise_still_serves(tiny_model, tmp_path):
    """Version 0.1 did."""
    shutil.copytree(tiny_model, tmp_path / "model")
    (tmp_path / "fingerprint").write_text("of an earlier version")
    recommender = weights.unpack(tmp_path)
    assert weights.recommender_for(recommender.fingerprint) is recommender


def test_a_missing_model_folder_is_one_line_at_rasa_train(tmp_path):
    config = Project.create(tmp_path).config
    config.write_text(config.read_text().replace(READER, f"{READER}\n    model: nowhere"))
    run = rasa("train", "--skip-validation", cwd=tmp_path)
    assert run.returncode == 1
    assert "nowhere" in run.stdout.splitlines()[-1]
    assert "Traceback" not in run.stdout
