"""Topics: which items are about a subject, by their keywords."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import yaml

from catrec_component.catalog.item_table import Catalog, Floats, Mask, cell_values
from catrec_component.errors import CatRecError
from catrec_component.rank.query import Topic

_PLURAL = re.compile(r"(?<=[^aeiou])ies$|(?<=ss|ch|sh)es$|(?<=x)es$|(?<![sui])s$|ie$")


def stem(phrase: str) -> str:
    """One form for a keyword's singular and plural. It serves to compare, and need not be a word."""
    phrase = phrase.lower().replace("-", " ")
    return _PLURAL.sub(lambda end: "y" if end[0][0] == "i" else "", phrase) if len(phrase) > 3 else phrase


def read_topics(path: Path) -> dict[str, Topic]:
    """The topics of a topics file, by each phrase that asks for one."""
    named = {}
    try:
        for label, entry in (yaml.load(path.read_bytes(), yaml.CSafeLoader) or {}).items():
            topic = Topic(str(label), tuple(map(str, entry["about"])))
            for phrase in (topic.label, *entry.get("asked", ())):
                named[str(phrase).lower()] = topic
    except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise CatRecError(
            f"{path} cannot be read as topics ({type(error).__name__}): "
            "give each a line such as 'space: {about: [astronaut], asked: [in space]}'."
        ) from error
    return named


class Topics:
    def __init__(self, catalog: Catalog, path: Path | None = None) -> None:
        self._catalog = catalog
        self.named = read_topics(path) if path and path.exists() else {}
        self.strength = lru_cache(maxsize=32)(self._strength)

    def keyword(self, phrase: str) -> Topic | None:
        """The topic of any one keyword of the catalogue. A proper name keeps its capitals."""
        spellings = self._spellings.get(stem(phrase))
        if not spellings:
            return None
        return Topic(phrase.title() if spellings == [phrase.title()] else phrase, (phrase,))

    def mask(self, topic: Topic) -> Mask:
        return self.strength(topic) > 0

    def _strength(self, topic: Topic) -> Floats:
        """From 0 to 1 for each item: more of the topic's words, and earlier among its keywords, make it higher."""
        wanted = {spelling for word in topic.words for spelling in self._spellings.get(stem(word), ())}
        doubt = np.ones(len(self._catalog), dtype=np.float32)
        keywords, rows, places = self._entries
        for keyword in wanted:
            found = np.flatnonzero(keywords == self._numbers[keyword])
            doubt[rows[found]] *= 1 - 0.8 / (1 + places[found] / 8)
        return 1 - doubt

    @cached_property
    def _all(self) -> list[str]:
        return list(cell_values("|".join(filter(None, self._catalog.columns["keywords"]))))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {keyword: number for number, keyword in enumerate(set(self._all))}

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings = defaultdict(list)
        for keyword in self._numbers:
            spellings[stem(keyword)].append(keyword)
        return dict(spellings)

    @cached_property
    def _entries(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For every keyword of every item: its number, the item's row, and its place among the item's keywords."""
        counts = np.array([cell.count("|") + 1 if cell else 0 for cell in self._catalog.columns["keywords"]])
        rows = np.repeat(np.arange(len(counts)), counts)
        places = np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]
        return np.fromiter(map(self._numbers.__getitem__, self._all), np.int32, len(rows)), rows, places
