"""`catrec init` on a bot that exists, the reader's options, and `rasa train --finetune`."""

import asyncio
import shutil

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from rasa.core.agent import Agent
from rasa.model_training import train

from catrec_component.catalog.folder import ModelFolder
from catrec_component.plugin.names import ACTIONS, POLICY, READER, SLOTS
from catrec_component.plugin.project import Project
from catrec_component.plugin.yaml_lines import with_entries
from catrec_component.resources import PROJECT
from tests.plugin.guide import BRANCH_DOMAIN, BRANCH_RULE, add
from tests.servers import catrec

CONFIG = "language: en\npipeline:\n- name: A  # mine\n  size: 2\n\n# Core\npolicies: [{name: RulePolicy}]\n"
DOMAINS = [
    "intents:\n    - greet  # hello\n    - bye:\n        use_entities: []\n\n# Slots\nslots:\n    a:\n      type: any",
    "intents: [greet, bye]  # two\nentities: []  # none\nslots: {}\nactions:\n# - old\nresponses: {}\n",
    "actions:\r\n- action_catrec_chat\r\n# Ünd\r\nslots: null\r\nentities: [\r\n  city,\r\n]\r\n",
    "slots:\n  a:\n    type: text\n    initial_value: |\n      two\n      lines\n# next\nintents:\n  - greet\n",
    "\ufeff---\r\n  intents:\r\n    -\r\n      greet\r\n  actions: !!seq\r\n  -   action_catrec_chat\r\n",
    "slots:\n  a: &text\n    type: text\n  b: {type: any}\n  c: *text\nresponses:\n  utter_a:\n  - text: |\n      hi",
]


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def bot_with(folder, domain, config=CONFIG, name="domain.yml"):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(domain.encode())
    (folder / "config.yml").write_text(config)
    return folder


def is_within(short, long):
    rest = iter(long)
    return all(character in rest for character in short)


@pytest.mark.parametrize("domain", DOMAINS)
def test_it_only_adds_and_shows_what_it_added(tmp_path, domain):
    run = catrec("init", ".", cwd=bot_with(tmp_path, domain))
    assert run.exit_code == 0, run.output
    assert f"+- name: {READER}" in run.output
    text, config = ((tmp_path / name).read_bytes().decode() for name in ("domain.yml", "config.yml"))
    assert is_within(CONFIG, config)
    assert is_within(domain.replace(" []  #", "  #").replace("slots: {}", "slots:").replace(" null", ""), text)
    assert text.count("\r\n") in (0, text.count("\n"))
    assert sorted(yaml.safe_load(text)["actions"]) == sorted(ACTIONS)
    assert set(SLOTS) <= set(yaml.safe_load(text)["slots"])
    assert [yaml.safe_load(config)[key][-1]["name"] for key in ("pipeline", "policies")] == [READER, POLICY]
    before = files_of(tmp_path)
    assert "already has CatRec" in catrec("init", ".", cwd=tmp_path).output
    assert files_of(tmp_path) == before


NAMES = st.text("ab #:-é\n", min_size=1, max_size=6)
VALUES = st.recursive(NAMES | st.none(), lambda inner: st.lists(inner) | st.dictionaries(NAMES, inner), max_leaves=4)


@given(
    st.fixed_dictionaries({}, optional={"a": VALUES, "intents": st.lists(VALUES, max_size=3), "z": VALUES}),
    st.sampled_from([False, None]),
    st.sampled_from([None, "|"]),
    st.integers(2, 6),
    st.sampled_from(["\n", "\r\n"]),
)
def test_an_entry_is_added_to_any_layout(document, flow, style, indent, newline):
    document = {"version": ["3.1"], **document}
    text = yaml.safe_dump(document, default_flow_style=flow, default_style=style, indent=indent, line_break=newline)
    added = with_entries(text, "intents", ["- ours: {a: []}"])
    assert yaml.safe_load(added) == document | {"intents": [*document.get("intents", ()), {"ours": {"a": []}}]}


def test_an_option_that_is_commented_out_stays_with_its_component(tmp_path):
    config = "pipeline:\n  - name: A\n    # size: 2\npolicies:\n- name: B\n#   size: 3\n# - name: C\n"
    assert catrec("init", ".", cwd=bot_with(tmp_path, "", config)).exit_code == 0
    config = config.replace("2\n", f"2\n  - name: {READER}\n").replace("3\n", f"3\n- name: {POLICY}\n")
    assert (tmp_path / "config.yml").read_text() == config


def test_a_bots_files_may_have_other_names(tmp_path):
    (bot_with(tmp_path, "intents: [greet]", name="data/main.yml") / "config.yml").rename(tmp_path / "my config.yml")
    assert "--config and --domain" in catrec("init", ".", cwd=tmp_path).output
    assert "name the bot's config with --config" in catrec("init", ".", "--domain", "data", cwd=tmp_path).output
    run = catrec("init", ".", "--domain", "data", "--config", "my config.yml", cwd=tmp_path)
    assert "`rasa train --config 'my config.yml' --domain data`" in run.output
    assert READER in (tmp_path / "my config.yml").read_text()
    assert (tmp_path / "data/catrec.yml").is_file()


def test_rasas_own_choice_is_written_out_and_a_domain_folder_gets_a_file(tmp_path, tiny_model):
    bot_with(tmp_path, "intents: [catrec_request]", "language: en\npipeline:\n# - name: DIET\n", "domain/main.yml")
    assert "`rasa train --domain domain`" in catrec("init", ".", "--model", tiny_model, cwd=tmp_path).output
    assert "already has CatRec." in catrec("init", ".", "--model", tiny_model, cwd=tmp_path).output
    config = yaml.safe_load((tmp_path / "config.yml").read_text())
    assert {"DIETClassifier", "TEDPolicy"} <= {step["name"] for step in config["pipeline"] + config["policies"]}
    assert list(yaml.safe_load((tmp_path / "domain/catrec.yml").read_text())) == [
        "version",
        "entities",
        "slots",
        "actions",
    ]
    assert ModelFolder.open(Project(tmp_path).model).fingerprint == ModelFolder.open(tiny_model).fingerprint


@pytest.mark.parametrize(
    ("config", "options", "said"),
    [
        (CONFIG, ["--dry-run"], "+  - catrec_title"),
        ("language: de", [], "needs `language: en`"),
        ("pipeline: [", [], "is not a YAML mapping"),
        ("pipeline: &both\n- name: A\npolicies: *both\n", [], f"by hand.\n\npipeline:\n  - name: {READER}"),
    ],
)
def test_nothing_is_written(tmp_path, config, options, said):
    before = files_of(bot_with(tmp_path, DOMAINS[0], config))
    assert said in catrec("init", ".", *options, cwd=tmp_path).output
    assert files_of(tmp_path) == before


def test_a_finetuned_bot_hands_over_only_by_its_rule_and_protects_its_intents(tmp_path, monkeypatch):
    shutil.copytree(PROJECT / "benchmarks/hosts/cinema", tmp_path, dirs_exist_ok=True)
    assert catrec("init", ".", cwd=tmp_path).exit_code == 0
    config, data = tmp_path / "config.yml", tmp_path / "data/bot.yml"
    options = "\n    take_requests: false\n    protected_intents: [deny]"
    config.write_text(config.read_text().replace(READER, READER + options))
    data.write_text(data.read_text().replace("action: utter_human", "action: action_catrec_recommend"))
    add(tmp_path / "domain.yml", BRANCH_DOMAIN)
    (tmp_path / "data/branch.yml").write_text(yaml.safe_dump(BRANCH_RULE))  # though the other rule waits for the user
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "cache"))
    first = train("domain.yml", "config.yml", "data", "models").model
    data.write_text(data.read_text().replace("- hiya\n", "- hiya\n      - hello there\n"))
    agent = Agent.load(train("domain.yml", "config.yml", "data", "models", model_to_finetune=first).model)

    def is_the_hosts(message):
        return asyncio.run(agent.handle_text(message))[0]["text"].startswith("The cinema answers")

    messages = "recommend a comedy", "/human", "another", "no"
    assert list(map(is_the_hosts, messages)) == [True, False, False, True]
