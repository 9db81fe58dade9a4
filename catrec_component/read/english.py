"""The words of English that the linker knows, whatever the catalogue. They stand in english.yml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from catrec_component.catalog.vocabulary import expand
from catrec_component.read.phrases import Phrases

SECTIONS: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)
COMMON = frozenset(SECTIONS["words"]["common"].split())


def listed(patterns: str) -> list[tuple[str, ...]]:
    """The words of each phrase in a list such as "(at|in) most, max"."""
    return [tuple(phrase.split()) for pattern in patterns.split(",") for phrase in expand(pattern) if phrase]


@cache
def phrases(section: str) -> Phrases[str]:
    """Each phrase of a section, with the heading that it stands under."""
    return Phrases((words, heading) for heading, patterns in SECTIONS[section].items() for words in listed(patterns))


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(SECTIONS["words"][name].split())


def negates(words: list[str], at: int) -> bool:
    """Whether a "no" or a "not" stands shortly before this word, in its clause."""
    for word in reversed(words[max(at - 7, 0) : at]):
        if not word.isalnum() or word == "but":
            return False
        if word in word_set("negating"):
            return True
    return False
