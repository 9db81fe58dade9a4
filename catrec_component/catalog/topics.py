"""Topics: which items are about a subject, by all that the catalogue says of them."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import yaml

from catrec_component import types
from catrec_component.catalog.facts import Choices
from catrec_component.catalog.item_table import Catalog
from catrec_component.errors import CatRecError
from catrec_component.types import Condition, Floats

_PLURAL = re.compile(r"(?<=[^aeiou])ies$|(?<=ss|ch|sh)es$|(?<=x)es$|(?<![sui])s$|ie$")


def stem(phrase: str) -> str:
    """One form for a keyword's singular and plural. It serves to compare, and need not be a word."""
    phrase = phrase.lower().replace("-", " ")
    return _PLURAL.sub(lambda end: "y" if end[0][0] == "i" else "", phrase) if len(phrase) > 3 else phrase


def read_topics(path: Path) -> dict[str, Condition]:
    """The topics of a topics file, by each phrase that asks for one."""
    named = {}
    try:
        for label, entry in (yaml.load(path.read_bytes(), yaml.CSafeLoader) or {}).items():
            topic = Condition(types.TOPIC, str(label), tuple(map(str, entry["about"])))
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
        self._keywords: Choices | None = catalog.choices(types.KEYWORDS)
        self.named = read_topics(path) if path and path.exists() else {}
        self.strength = lru_cache(maxsize=32)(self._strength)

    def keyword(self, phrase: str) -> Condition | None:
        """The topic of any one keyword of the catalogue."""
        return Condition(types.TOPIC, phrase, (phrase,)) if stem(phrase) in self._codes else None

    def _strength(self, words: tuple[str, ...]) -> Floats:
        """From 0 to 1 for each item: more of the topic's words, and earlier among its keywords, make it higher."""
        doubt = np.ones(len(self._catalog), dtype=np.float32)
        if keywords := self._keywords:
            entries = keywords.entries(code for word in words for code in self._codes.get(stem(word), ()))
            rows = keywords.owners[entries]
            np.multiply.at(doubt, rows, 1 - 0.8 / (1 + (entries - keywords.starts[rows]) / 8))
        return 1 - doubt

    @cached_property
    def _codes(self) -> dict[str, list[int]]:
        codes = defaultdict(list)
        for code, keyword in enumerate(self._keywords.values if self._keywords else ()):
            codes[stem(keyword)].append(code)
        return dict(codes)
