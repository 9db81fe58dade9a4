"""The words of one field, such as films. They are data in the model folder, and every one of them is optional."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from catrec_component.errors import CatRecError

Table = Mapping[str, list[str]]


@dataclass(frozen=True)
class Vocabulary:
    """See the shipped models/movies/vocabulary.yml for an example of each section."""

    say: Mapping[str, str] = field(default_factory=dict)  # words that the replies use
    symbols: Table = field(default_factory=dict)  # ITEM, ITEMS, WATCH, SEEN, CAST, MAKER, OTHER or plain -> phrases
    categories: Table = field(default_factory=dict)  # "A", "A + B" or "A | B" -> phrases
    moods: Table = field(default_factory=dict)  # the same, but they give way to a category that is named
    without: Table = field(default_factory=dict)  # a category -> phrases that refuse it by themselves
    unsuitable: Table = field(default_factory=dict)  # a category -> those to leave out with it, unless asked for
    people: Table = field(default_factory=dict)  # a name -> nicknames
    unsupported: Table = field(default_factory=dict)  # what cannot be filtered -> phrases that ask for it

    @classmethod
    def read(cls, path: Path) -> "Vocabulary":
        if not path.exists():
            return cls()
        try:
            sections = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
        except (OSError, yaml.YAMLError) as error:
            raise CatRecError(f"{path} cannot be read ({' '.join(str(error).split())}): mend or delete it.") from error
        names = [section.name for section in fields(cls)]
        if not isinstance(sections, dict) or not set(sections) <= set(names):
            raise CatRecError(f"{path} must consist of sections out of: {', '.join(names)}.")
        for name, section in sections.items():
            if not (isinstance(section, dict) and all(_fits(name, value) for value in section.values())):
                example = "item: book" if name == "say" else "Name: [a phrase, another]"
                raise CatRecError(f"{path}: the section '{name}' must consist of lines such as '{example}'.")
        return cls(**sections)


def _fits(section: str, value: Any) -> bool:
    if section == "say":
        return isinstance(value, str)
    return isinstance(value, list) and all(isinstance(phrase, str) for phrase in value)
