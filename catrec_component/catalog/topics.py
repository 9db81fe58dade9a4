"""Topics: which items are about a subject, or contain a thing, by all that the catalogue says of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import yaml

from catrec_component import types
from catrec_component.catalog.allergens import food_groups, foods
from catrec_component.catalog.facts import Choices, Texts
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.word_index import Postings, WordIndex
from catrec_component.catalog.words import stem
from catrec_component.errors import CatRecError
from catrec_component.types import Condition, Floats, Mask, Rows

INGREDIENTS = "ingredients"
_TITLE = "title"
_TELLING = (types.KEYWORDS, "subgenres", "tags", INGREDIENTS)
# How sure one word makes it that an item is about a topic, by where the word stands.
_WEIGHTS = dict.fromkeys(_TELLING, 0.8) | {types.CATEGORIES: 0.5, types.DESCRIPTION: 0.3, _TITLE: 0.2}
_ELSEWHERE = 0.15
_INSIDE_A_VALUE = 0.5  # "cheese" in "blue cheese"
_USUALLY = 0.1  # "pesto" for nuts
_ROUNDING = 1e-4
_FEW_KEYWORDS = 5
_HALVING_PLACE = 8  # a keyword at this place counts half as much as the first


def read_topics(path: Path) -> dict[str, Condition]:
    """The topics of a topics file, by each phrase that asks for one."""
    named = {}
    try:
        for label, entry in (yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}).items():
            topic = Condition(types.TOPIC, str(label), _phrases(entry["about"]))
            for phrase in (topic.label, *_phrases(entry.get("asked", []))):
                named[str(phrase).lower()] = topic
    except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise CatRecError(
            f"{path} cannot be read as topics ({type(error).__name__}): "
            "give each a line such as 'space: {about: [astronaut], asked: [in space]}'."
        ) from error
    return named


def _phrases(given: object) -> tuple[str, ...]:
    """One phrase may stand without the brackets of a list."""
    if given == "" or isinstance(given, dict):
        raise TypeError(given)
    return tuple(map(str, given if isinstance(given, list) else [given]))


class _Source:
    """One column's words. Its indexes are built when they are first needed."""

    def __init__(self, name: str, lines: Sequence[str], choices: Choices | None = None) -> None:
        self.name, self._lines, self._choices = name, lines, choices
        self._weight = _WEIGHTS.get(name, _ELSEWHERE)

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self._lines)

    @cached_property
    def _postings(self) -> Postings:
        assert self._choices
        return Postings(self._choices.codes, len(self._lines))

    def warm_up(self) -> None:
        _ = self.index, self._choices and self._postings

    def evidence(self, phrase: str, outside: Iterable[str] = (), whole: bool = False) -> tuple[Rows, np.ndarray]:
        """The rows that have the phrase, each with a weight. With `whole`, it must be all of a value."""
        lines, alone = self.index.find(phrase, outside)
        if whole:
            lines, alone = lines[alone], alone[alone]
        if not self._choices or not len(lines):
            return lines, np.full(len(lines), self._weight)
        which, entries = self._postings.of_each(lines)
        rows = self._choices.owners[entries]
        lateness = 1 + (entries - self._choices.starts[rows]) / _HALVING_PLACE
        return rows, self._weight * np.where(alone, 1, _INSIDE_A_VALUE)[which] / lateness


class Topics:
    def __init__(self, catalog: Catalog, path: Path | None = None) -> None:
        self._size = len(catalog)
        self._sources = [_Source(_TITLE, catalog.columns["title"])]
        for name, column in catalog.facts.items():
            if isinstance(column, Texts):
                self._sources.append(_Source(name, column.texts))
            elif isinstance(column, Choices) and name not in (types.CREATORS, types.PEOPLE):
                self._sources.append(_Source(name, column.values, column))
        self.named = read_topics(path) if path and path.exists() else {}
        self._listed = {topic.values for topic in self.named.values()}
        self._keywords = catalog.choices(types.KEYWORDS)
        self.strength = lru_cache(maxsize=32)(self._strength)
        self.keyword = lru_cache(maxsize=4096)(self._keyword)

    @property
    def searched(self) -> tuple[str, ...]:
        """The columns in which a topic is looked for, so that a reply can say what was checked."""
        return tuple(source.name for source in self._sources)

    def warm_up(self) -> None:
        for source in self._sources:
            source.warm_up()

    def is_allergen(self, condition: Condition) -> bool:
        """Whether it names a food that people avoid for their health or diet: nuts, cheddar, pork."""
        words = [stem(value) for value in condition.values]
        return condition.fact == types.TOPIC and any(word in food_groups() or word in foods() for word in words)

    def clearly_about(self, words: tuple[str, ...]) -> Mask:
        """By more than a word of their description, which may be another word: the "trains" of "he trains a boxer"."""
        return self.strength(words) > _WEIGHTS[types.DESCRIPTION] + _ROUNDING

    def is_ingredient(self, phrase: str) -> bool:
        return any(len(one.index.find(phrase)[0]) for one in self._sources if one.name == INGREDIENTS)

    def _keyword(self, phrase: str) -> Condition | None:
        """The topic of any one keyword of the catalogue."""
        is_keyword = any(one.index.find(phrase)[1].any() for one in self._sources if one.name in _TELLING)
        return Condition(types.TOPIC, phrase, (phrase,)) if is_keyword else None

    def _strength(self, words: tuple[str, ...]) -> Floats:
        """From 0 to 1 for each item: more of the topic's words, in more telling places, make it higher."""
        named = filter(None, (food_groups().get(stem(word)) for word in words))
        groups = dict.fromkeys(group for one in named for group in one.with_subgroups())
        others = [word for word in words if stem(word) not in food_groups()]
        keywords = [
            word for word in others if words in self._listed and stem(word) not in foods() and self.keyword(word)
        ]
        doubt = self._doubt([word for word in others if word not in keywords])
        for keyword in dict.fromkeys(map(stem, keywords)):
            for rows, weights in self._as_a_keyword(keyword):
                doubt[rows] *= 1 - weights
        for group in groups:
            doubt *= self._doubt(group.members, group.outside)
            if group.usually:
                likely = (self._doubt(group.usually, group.outside) < 1) & (self._doubt(group.unless) == 1)
                doubt[likely] *= 1 - _USUALLY
        return np.subtract(1, doubt, out=doubt)

    def _as_a_keyword(self, keyword: str) -> Iterator[tuple[Rows, np.ndarray]]:
        """The owner's list of topics means whole keywords: "cat and mouse" is not about cats. Nor is a title any sign,
        unless little else is known of its item."""
        for source in self._sources:
            if source.name in (*_TELLING, types.DESCRIPTION):
                yield source.evidence(keyword, whole=source.name == types.KEYWORDS)
            elif source.name == _TITLE and self._keywords:
                rows, weights = source.evidence(keyword)
                is_bare = self._keywords.starts[rows + 1] - self._keywords.starts[rows] < _FEW_KEYWORDS
                yield rows[is_bare], weights[is_bare]

    def _doubt(self, phrases: Sequence[str], outside: Sequence[str] = ()) -> Floats:
        doubt = np.ones(self._size, dtype=np.float32)
        for phrase in dict.fromkeys(map(stem, phrases)):
            for source in self._sources:
                rows, weights = source.evidence(phrase, outside)
                doubt[rows] *= 1 - weights
        return doubt
