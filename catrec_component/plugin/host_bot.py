"""Adds the plugin's lines to the files of a bot that exists. Nothing here imports Rasa."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from catrec_component.errors import CatRecError
from catrec_component.plugin import names
from catrec_component.plugin.project import require_rasa
from catrec_component.plugin.yaml_lines import with_entries

_DEFAULT_CONFIG = "recipes/config_files/default_config.yml"  # in Rasa's engine
_OWN_DOMAIN = "catrec.yml"  # in a domain that is a folder


@dataclass(frozen=True)
class Edit:
    path: Path
    before: str
    after: str


def missing_entries(declared: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """What a domain lacks under each heading, given the names that it has there."""
    needed = {
        "intents": {names.REQUEST_INTENT: f"- {names.REQUEST_INTENT}: {{use_entities: []}}"},
        "entities": {name: f"- {name}" for name in names.ENTITIES},
        "slots": {name: f"{name}: {{type: any, mappings: [{{type: custom}}]}}" for name in names.SLOTS},
        "actions": {name: f"- {name}" for name in names.ACTIONS},
    }
    has = {heading: set(declared[heading]) for heading in needed}
    return {
        heading: [line for name, line in lines.items() if name not in has[heading]] for heading, lines in needed.items()
    }


def as_lines(additions: Mapping[str, list[str]]) -> str:
    return "".join(
        f"{heading}:\n" + "".join(indent(entry.rstrip(), "  ") + "\n" for entry in entries)
        for heading, entries in additions.items()
        if entries
    )


def edits_for(config: Path, domain: Path, model: str | None) -> list[Edit]:
    """The changes that are still needed, with that to the config last. `model` is the reader's option."""
    edits = (_domain_edit(domain), _config_edit(config, model))
    return [edit for edit in edits if edit.after != edit.before]


def _domain_edit(domain: Path) -> Edit:
    files = sorted(path for path in domain.rglob("*") if path.suffix in (".yml", ".yaml")) or [domain]
    parts = [_read(path)[1] for path in files if path.is_file()]
    headings = ("intents", "entities", "slots", "actions")
    declared = {heading: [name for part in parts for name in _names(part.get(heading))] for heading in headings}
    additions = missing_entries(declared)
    target = domain / _OWN_DOMAIN if domain.is_dir() else domain
    return _edit(target, additions)


def _config_edit(path: Path, model: str | None) -> Edit:
    config = _read(path)[1]
    if str(config.get("language", "en")) != "en" or config.get("recipe", "default.v1") != "default.v1":
        raise CatRecError(f"CatRec needs `language: en` and `recipe: default.v1`, and {path} has another.")
    reader = f"- name: {names.READER}" + (f"\n  model: {json.dumps(model)}" if model else "")
    additions = {}
    for heading, name, entry in (
        ("pipeline", names.READER, reader),
        ("policies", names.POLICY, f"- name: {names.POLICY}"),
    ):
        steps = config.get(heading)
        if not any(isinstance(step, dict) and step.get("name") == name for step in steps or ()):
            additions[heading] = [*(_rasas_default(heading) if steps is None else ()), entry]
    if model and "pipeline" not in additions and _readers_model(config) != model:
        raise CatRecError(f"{path} already has CatRec's reader: name the model there, with `model: DIR`.")
    return _edit(path, additions)


def _readers_model(config: Mapping[str, Any]) -> str | None:
    steps = (step for step in config["pipeline"] if isinstance(step, dict))
    return next(step.get("model") for step in steps if step.get("name") == names.READER)


def _rasas_default(heading: str) -> list[str]:
    """Rasa chooses a pipeline or policies only while there are none, so its choice must now be written out."""
    require_rasa()
    rasa = find_spec("rasa")
    assert rasa and rasa.origin
    defaults = yaml.safe_load(Path(rasa.origin).with_name("engine").joinpath(_DEFAULT_CONFIG).read_bytes())
    return [yaml.safe_dump([step], sort_keys=False) for step in defaults[heading]]


def _edit(path: Path, additions: Mapping[str, list[str]]) -> Edit:
    """The result is read again, and must hold exactly what the file held and the additions."""
    before, expected = _read(path) if path.exists() else ("", {})
    text = before
    if not before and any(additions.values()):
        text, expected = 'version: "3.1"\n', {"version": "3.1"}
    try:
        for heading, entries in additions.items():
            if entries:
                text, added = with_entries(text, heading, entries), yaml.safe_load("\n".join(entries))
                old = expected.get(heading) or type(added)()
                expected[heading] = old | added if isinstance(added, dict) else old + added
        is_right = (yaml.safe_load(text) or {}) == expected
    except (yaml.YAMLError, TypeError):
        is_right = False
    if not is_right:
        raise CatRecError(f"{path} cannot be added to safely: add these lines by hand.\n\n{as_lines(additions)}")
    return Edit(path, before, text)


def _read(path: Path) -> tuple[str, dict[str, Any]]:
    try:
        text = path.read_bytes().decode()
        return text, dict(yaml.safe_load(text + "\n" * (not text.endswith("\n"))) or {})
    except OSError as error:
        raise CatRecError(f"Cannot read {path} ({error.strerror}): see that it is a file of yours.") from error
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise CatRecError(f"{path} is not a YAML mapping in UTF-8: run `rasa data validate` to see why.") from error


def _names(section: Any) -> Iterator[str]:
    for entry in section if isinstance(section, list | dict) else ():
        yield from entry if isinstance(entry, dict) else [str(entry)]
