"""The words of one field, such as films. They are data in the model folder, and every one of them is optional."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from catrec_component import types
from catrec_component.catalog.formulas import Formulas, UnknownName, tidy
from catrec_component.catalog.item_table import Catalog
from catrec_component.errors import CatRecError

Table = Mapping[str, list[str]]
SYMBOLS = ("ITEM", "ITEMS", "WATCH", "SEEN", "CAST", "MAKER", "OTHER", "plain")
_CHOICE = re.compile(r"\(([^()]*)\)")
_TEXTS = {"say": "item: book", "wording": 'language: "in {}"', "labels": '"pages <= 200": short'}
_LISTS = ("safety", "hidden", "children")


@dataclass(frozen=True)
class Vocabulary:
    """See the shipped models/movies/vocabulary.yml for an example of each section, and formulas.py for formulas."""

    say: Mapping[str, str] = field(default_factory=dict)  # words that the replies use
    symbols: Table = field(default_factory=dict)  # one of SYMBOLS -> phrases
    categories: Table = field(default_factory=dict)  # a formula, mostly of categories -> phrases
    wishes: Table = field(default_factory=dict)  # the same, mostly of other facts
    moods: Table = field(default_factory=dict)  # the same, but soft when wanted
    opposites: Table = field(default_factory=dict)  # a formula -> those that refusing it asks for
    labels: Mapping[str, str] = field(default_factory=dict)  # a formula -> what replies call it
    without: Table = field(default_factory=dict)  # a formula -> phrases that refuse it by themselves
    unsuitable: Table = field(default_factory=dict)  # a category -> those to leave out with it, unless asked for
    facts: Table = field(default_factory=dict)  # a fact -> further names of it
    wording: Mapping[str, str] = field(default_factory=dict)  # a fact -> how replies word its value: "in {}"
    people: Table = field(default_factory=dict)  # a name -> nicknames
    series: Table = field(default_factory=dict)  # a series -> its everyday names
    unsupported: Table = field(default_factory=dict)  # what cannot be filtered -> phrases that ask for it
    safety: list[str] = field(default_factory=list)  # the facts of which an unknown value clears no refusal
    hidden: list[str] = field(default_factory=list)  # the facts that are not shown unasked
    children: list[str] = field(default_factory=list)  # the categories that are made for children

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
            if name in _LISTS and not _is_list(section):
                raise CatRecError(f"{path}: the section '{name}' must be a list of names, such as '[one, another]'.")
            if name not in _LISTS and not _is_table(name, section):
                example = _TEXTS.get(name, "Name: [a phrase, another]")
                raise CatRecError(f"{path}: the section '{name}' must consist of lines such as '{example}'.")
        return cls(**sections)

    def check(self, catalog: Catalog) -> list[str]:
        """A sentence on each category, fact and value that is named here and is not in the catalogue."""
        return [
            f"In the vocabulary's section '{name}', {fault}" for name, fault in dict.fromkeys(self._faults(catalog))
        ]

    def _faults(self, catalog: Catalog) -> Iterator[tuple[str, str]]:
        formulas = Formulas(catalog)
        named = {name: [*getattr(self, name)] for name in ("categories", "wishes", "moods", "without")}
        defined = {tidy(formula) for section in named.values() for formula in section}
        named |= {name: _with_values(getattr(self, name)) for name in ("opposites", "unsuitable")}
        named["children"] = self.children
        named["series"] = [f"{types.SERIES} = {name}" for name in self.series]
        for section, entries in named.items():
            yield from ((section, fault) for formula in entries for fault in formulas.faults(formula))
        facts = [*catalog.facts, types.TOPIC, types.PERSON, types.FAME]
        for section in ("facts", "wording", "safety", "hidden"):
            unknown = (name for name in getattr(self, section) if name not in facts)
            yield from ((section, str(UnknownName("fact", name, facts))) for name in unknown)
        defined |= {tidy(formula) for formula in named["opposites"]}
        for formula in (formula for formula in self.labels if tidy(formula) not in defined):
            yield "labels", f"'{formula}' stands in no other section: write it as it stands there."
        for name in (name for name, template in self.wording.items() if "{}" not in template):
            yield "wording", f"that of '{name}' needs {{}} where the value goes."
        for name in (name for name in self.symbols if name not in SYMBOLS):
            yield "symbols", f"'{name}' is not one of {', '.join(SYMBOLS)}."


def _with_values(table: Table) -> list[str]:
    return [name for key, values in table.items() for name in (key, *values)]


def _is_list(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(phrase, str) for phrase in value)


def _is_table(name: str, section: Any) -> bool:
    if not isinstance(section, dict):
        return False
    return all(isinstance(value, str) if name in _TEXTS else _is_list(value) for value in section.values())


def expand(pattern: str) -> list[str]:
    """Every phrase that a pattern such as "(sick|tired) of (the|)" stands for."""
    match = _CHOICE.search(pattern)
    if not match:
        return [" ".join(pattern.split())]
    head, tail = pattern[: match.start()], pattern[match.end() :]
    return [phrase for choice in match[1].split("|") for phrase in expand(head + choice + tail)]
