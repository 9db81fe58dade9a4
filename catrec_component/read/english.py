"""The words of English that the reader knows, whatever the catalogue. They stand in english.yml."""

from functools import cache
from pathlib import Path

import yaml

from catrec_component.read.tokens import Phrases, expand

_SECTIONS: dict[str, dict[str, str]] = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)


@cache
def entries(section: str) -> tuple[tuple[tuple[str, ...], str], ...]:
    """Each phrase of a section, as words, with the heading that it stands under."""
    return tuple(
        (tuple(phrase.split()), heading)
        for heading, patterns in _SECTIONS[section].items()
        for pattern in patterns.split(",")
        for phrase in expand(pattern)
    )


@cache
def phrases(section: str) -> Phrases[str]:
    return Phrases(entries(section))


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(_SECTIONS["words"][name].split())


@cache
def word_classes() -> dict[str, str]:
    return {word: f"<{name}>" for name, words in _SECTIONS["classes"].items() for word in words.split()}


@cache
def all_words() -> frozenset[str]:
    sections = (section for name, section in _SECTIONS.items() if name not in ("words", "classes"))
    text = " ".join(patterns for section in sections for patterns in section.values())
    return frozenset(text.translate(str.maketrans("(|),", "    ")).split()) | word_set("common") | word_set("filler")
