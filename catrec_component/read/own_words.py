"""Finds the phrases that the model folder's vocabulary and topics give a meaning, and the common allergens."""

from collections.abc import Iterator
from dataclasses import replace

from catrec_component import types
from catrec_component.catalog.allergens import food_groups
from catrec_component.catalog.formulas import Formulas, negated, tidy
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Table, Vocabulary, expand
from catrec_component.catalog.words import plain_words, singular
from catrec_component.read import english
from catrec_component.read.phrases import Claim, Line, Phrases, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Condition, Options, only

Meaning = tuple[Rank, Thing | None]
Entry = tuple[tuple[str, ...], Meaning]


def value(options: Options, soft: bool = False) -> Thing:
    return Thing(ThingKind.VALUE, 0, 0, options, soft=soft)


def refusal(options: Options, label: str = "") -> Thing:
    """Words such as "nut-free", which refuse something by themselves. That something is the thing's opposite."""
    conditions = [negated(option[0]) for option in options]
    wanted = tuple(replace(one, label=label or one.label) for one in conditions)
    return Thing(ThingKind.VALUE, 0, 0, (wanted,), options, settled=True)


def topic(*words: str) -> Options:
    return only(Condition(types.TOPIC, " or ".join(words), words))


class OwnWords:
    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, topics: Topics) -> None:
        self._vocabulary = vocabulary
        self._formulas = Formulas(catalog, vocabulary.wording, topics.named)
        self._labels = {tidy(formula): label for formula, label in vocabulary.labels.items()}
        self._opposites = {tidy(formula): others for formula, others in vocabulary.opposites.items()}
        entries = list(self._entries(topics))
        self._as_written = Phrases(entries)
        nouns = (entry for entry in entries if entry[1][1])
        self._in_any_number = Phrases((tuple(map(singular, words)), meaning) for words, meaning in nouns)

    @property
    def words(self) -> list[str]:
        """Those that are worth mending a slip for."""
        return [word for words, (_, thing) in self._as_written.meanings.items() if thing for word in words]

    def claims(self, line: Line) -> Iterator[Claim]:
        """A phrase as it is written beats another's plural, and an everyday word is no phrase's singular."""
        found = {
            (first, last): meaning
            for first, last, meaning in self._in_any_number.scan(line.stems)
            if last > first + 1 or line.words[first] not in english.COMMON
        }
        found |= {(first, last): meaning for first, last, meaning in self._as_written.scan(line.words)}
        return (line.claim(*tokens, *meaning) for tokens, meaning in found.items())

    def _entries(self, topics: Topics) -> Iterator[Entry]:
        """The weakest first, since a later entry overrides an earlier one."""
        vocabulary = self._vocabulary
        yield from ((words, (Rank.AMOUNT, None)) for words in english.listed(english.SECTIONS["phrases"]["plain"]))
        for group in food_groups().values():
            for name in (group.name, *group.asked):
                yield plain_words(name), (Rank.ENGLISH, value(only(Condition(types.TOPIC, name, (group.name,)))))
        for words, name in _phrases(vocabulary.unsupported):
            yield words, (Rank.AMOUNT, Thing(ThingKind.UNSUPPORTED, 0, 0, fact=name))
        for phrase, condition in topics.named.items():
            yield plain_words(phrase), (Rank.VOCABULARY, value(only(condition)))
        for words, name in _phrases(vocabulary.people):
            person = Thing(ThingKind.PERSON, 0, 0, only(Condition(types.PERSON, name, (name,))))
            yield words, (Rank.VOCABULARY, person)
        for table in (vocabulary.moods, vocabulary.wishes, vocabulary.categories, vocabulary.without):
            things = {formula: self._thing(formula, table) for formula in table}
            yield from ((words, (Rank.VOCABULARY, things[key])) for words, key in _phrases(table) if things[key])
        for words, symbol in _phrases(vocabulary.symbols):
            if symbol not in ("CAST", "MAKER"):
                yield words, (Rank.VOCABULARY if symbol == "plain" else Rank.AMOUNT, None)

    def _thing(self, formula: str, table: Table) -> Thing | None:
        if not (options := self._options(formula)):
            return None
        opposite = tuple(option for other in self._opposites.get(tidy(formula), ()) for option in self._options(other))
        if table is self._vocabulary.without:
            return Thing(ThingKind.VALUE, 0, 0, opposite, settled=True) if opposite else refusal(options)
        return Thing(ThingKind.VALUE, 0, 0, options, opposite, soft=table is self._vocabulary.moods)

    def _options(self, formula: str) -> Options:
        return self._formulas.options(formula, self._labels.get(tidy(formula), ""))


def _phrases(table: Table) -> Iterator[tuple[tuple[str, ...], str]]:
    for heading, patterns in table.items():
        yield from ((plain_words(phrase), heading) for pattern in patterns for phrase in expand(pattern))
