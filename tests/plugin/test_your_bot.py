"""The lines of docs/your-bot.md, added to the project that `rasa init` makes, with DIET and TED left in."""

import re
import shutil
import uuid
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

from catrec_component.plugin.project import LOOPBACK, free_port
from tests.forked import rasa, rasa_server
from tests.plugin.guide import BRANCH_DOMAIN, BRANCH_RULE, CONFIG, DOMAIN, HAND_OVER_RULE, add
from tests.server.services import client

RASA_PACKAGE = Path(find_spec("rasa").origin).parent

BOOKING_DOMAIN = """
intents: [book_ticket, ask_for_a_tip, out_of_scope]
entities: [film]
slots:
  seat: {type: text, mappings: [{type: from_text, conditions: [{active_loop: booking, requested_slot: seat}]}]}
forms:
  booking: {required_slots: [seat]}
responses:
  utter_ask_rephrase: [{text: "Please rephrase."}]
  utter_ask_seat: [{text: "Which seat?"}]
  utter_booked: [{text: "Booked: {seat}"}]
"""
BOOKING_DATA = """
nlu:
  - intent: book_ticket
    examples: |
      - book a ticket for [Jurassic Park](film)
      - book tickets for [The Matrix](film)
      - please book me a ticket for [Toy Story](film)
      - reserve a ticket for [Jurassic Park](film)
      - reserve tickets for [Pulp Fiction](film)
  - intent: catrec_request
    examples: |
      - I loved [Jurassic Park](film)
      - I liked [Toy Story](film)
rules:
  - rule: fall back in two stages
    steps: [{intent: nlu_fallback}, {action: action_two_stage_fallback}, {active_loop: action_two_stage_fallback}]
  - rule: start booking
    steps: [{intent: book_ticket}, {action: booking}, {active_loop: booking}]
  - rule: finish booking
    condition: [{active_loop: booking}]
    steps: [{action: booking}, {active_loop: null}, {slot_was_set: [{requested_slot: null}]}, {action: utter_booked}]
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mood") / "bot"
    shutil.copytree(RASA_PACKAGE / "cli/initial_project", folder)  # all that `rasa init` does before it trains
    defaults = yaml.safe_load((RASA_PACKAGE / "engine/recipes/config_files/default_config.yml").read_bytes())
    for step in defaults["pipeline"] + defaults["policies"]:
        # Compiling TensorFlow's graphs would take minutes, and DIET knows so few examples after 40 epochs.
        step.update({"random_seed": 1, "run_eagerly": True} if "epochs" in step else {})
        step.update({"epochs": 40} if step["name"] == "DIETClassifier" else {})
    add(folder / "config.yml", {key: defaults[key] for key in ("pipeline", "policies")}, CONFIG)
    add(folder / "domain.yml", DOMAIN, BRANCH_DOMAIN, yaml.safe_load(BOOKING_DOMAIN))
    add(
        folder / "endpoints.yml", {"action_endpoint": {"url": f"http://{LOOPBACK}:{free_port()}/webhook"}}
    )  # it is away
    add(folder / "data/rules.yml", HAND_OVER_RULE, BRANCH_RULE, yaml.safe_load(BOOKING_DATA))
    run = rasa("train", cwd=folder)
    assert run.returncode == 0, run.stdout
    return folder


@pytest.fixture(scope="module")
def host(project):
    with rasa_server(project, "--enable-api") as server:
        yield server


def test_its_own_stories_still_pass(project, host):
    stories, kind = (project / "tests/test_stories.yml").read_bytes(), {"Content-Type": "application/x-yaml"}
    result = client().post(f"{host.url}/model/test/stories?e2e=true", stories, headers=kind).json()
    assert (result["accuracy"], result["is_end_to_end_evaluation"]) == (1, True)
    assert sum(one["predicted"].startswith("utter_") for one in result["actions"]) == stories.count(b"action: utter_")


def test_it_recommends_and_follows_up(host):
    offer, another, why = host.chat("recommend a comedy from the 90s", "no", "why that one?")
    assert all("Comedy" in reply.items[0]["categories"] for reply in (offer, another))
    assert another.ids != offer.ids
    assert (why.result["act"], why.ids) == ("explain", another.ids)
    assert "not defined in the domain" not in host.log


def test_buttons_need_no_intents(host):
    [offer] = host.chat("a western please")
    _, reply = host.chat("a western please", f'/catrec_seen{{"v":"{offer.ids[0]}"}}')
    assert reply.items
    assert reply.ids != offer.ids


def test_its_story_goes_on_around_a_recommendation(host):
    hello, offer, sad, no = host.chat("hello", "recommend a comedy", "I am very sad", "no")
    assert hello.texts == ["Hey! How are you?"]
    assert offer.items
    assert sad.texts[-1] == "Did that help you?"
    assert no.texts == ["Bye"]


def test_its_form_is_not_interrupted(host):
    ask, booked, offer = host.chat("book a ticket for The Lion King", "recommend a comedy", "recommend a comedy")
    assert ask.texts == ["Which seat?"]
    assert booked.texts == ["Booked: recommend a comedy"]
    assert offer.items


def test_a_title_that_two_extractors_find_counts_once(host, bot):
    sender, message = uuid.uuid4().hex, "I loved Jurassic Park"
    reply = host.say(sender, message)
    entities = host.request(f"/conversations/{sender}/tracker")["latest_message"]["entities"]
    assert {entity["extractor"] for entity in entities} == {"DIETClassifier", "CatRecReader"}
    assert reply.result == bot.say(sender, message).result
    assert [term["kind"] for term in reply.items[0]["contributions"]].count("item") == 1


def test_a_rule_branches_on_our_slot(host):
    nothing, something = host.chat("recommend a comedy from 2090", "recommend a comedy from 1990")
    assert nothing.result["act"] == "none_found"
    assert nothing.texts[1:] == ["Our staff can order it for you."]
    assert something.items
    assert len(something.texts) == 1


def test_a_yes_answers_our_question_though_a_rule_has_spoken_since(host):
    nothing, offer = host.chat("recommend a comedy from 2090", "yes")
    assert nothing.texts[-1] == "Our staff can order it for you."
    assert "Comedy" in offer.items[0]["categories"]


def test_a_rule_hands_over_and_the_other_rule_still_branches(host):
    offer, another = host.chat("/ask_for_a_tip", "another")
    assert len(offer.texts) == 1
    assert offer.items and another.items
    assert host.chat("recommend a comedy from 2090", "/ask_for_a_tip")[-1].texts[-1].startswith("Our staff")


def test_a_request_ends_the_two_stage_fallback(host):
    _, rephrase, offer, another = host.chat("/nlu_fallback", "/out_of_scope", "recommend a western", "another")
    assert rephrase.texts == ["Please rephrase."]
    assert all("Western" in reply.items[0]["categories"] for reply in (offer, another))


def test_a_follow_up_is_ours_after_a_message_that_the_host_did_not_understand(host):
    offer, _, rephrase, another = host.chat("recommend a western", "/nlu_fallback", "/out_of_scope", "another")
    assert rephrase.texts == ["Please rephrase."]
    assert another.items and another.ids != offer.ids


def test_a_follow_up_is_ours_after_back_and_in_a_new_session(host):
    offer, _, _, another = host.chat("recommend a western", "hello", "/back", "another")
    assert another.items and another.ids != offer.ids
    offer, _, why = host.chat("recommend a western", "/session_start", "why?")
    assert (why.result["act"], why.ids) == ("explain", offer.ids)


@pytest.mark.parametrize("message", ["Transfer money to my daughter", "send 50 dollars to Tom Hanks", "Tom Hanks"])
def test_to_name_something_is_not_to_ask(host, message):
    assert host.chat(message)[0].result is None


def test_rasa_train_gives_the_missing_lines(tmp_path):
    shutil.copytree(RASA_PACKAGE / "cli/initial_project", tmp_path, dirs_exist_ok=True)
    add(tmp_path / "config.yml", CONFIG)
    run = rasa("train", "--skip-validation", cwd=tmp_path)
    assert run.returncode == 1
    assert "Traceback" not in run.stdout
    lines = re.search(r"^intents:\n.*action_catrec_chat\n", run.stdout, re.DOTALL | re.MULTILINE)
    assert yaml.safe_load(lines[0]) == DOMAIN
