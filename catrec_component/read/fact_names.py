"""What people call a catalogue's facts: by their headings, by English and by the vocabulary."""

from collections import Counter
from collections.abc import Iterable, Iterator

from catrec_component import types
from catrec_component.catalog.facts import Fact, FactType
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.vocabulary import Vocabulary, expand
from catrec_component.catalog.words import plain_words, singular
from catrec_component.read import english
from catrec_component.read.phrases import Claim, Line, Phrases, Rank
from catrec_component.read.things import Thing, ThingKind

ALL = "all"
_GLUE = frozenset(("of", "is", "in", "on", "a", "the", "be", "should", "must", "at", ":", "=", "to", "than"))
_ROLES = {"MAKER": types.CREATORS, "CAST": types.PEOPLE}
_ROLES_IN_REPLIES = {"creator": types.CREATORS, "cast": types.PEOPLE, "category": types.CATEGORIES}


def stems_of(phrase: str) -> tuple[str, ...]:
    return tuple(map(singular, plain_words(phrase)))


def telling(stems: Iterable[str]) -> tuple[str, ...]:
    """Without the words that say nothing, such as "average" and "movies"."""
    return tuple(word for word in stems if word not in _GENERIC)


_GENERIC = frozenset(map(singular, english.word_set("generic")))


class FactNames:
    def __init__(self, catalog: Catalog, vocabulary: Vocabulary) -> None:
        self.facts: dict[str, Fact] = {name: column.fact for name, column in catalog.facts.items()}
        said = [vocabulary.say[key] for key in ("item", "items") if key in vocabulary.say]
        own = [*vocabulary.symbols.get("ITEM", ()), *vocabulary.symbols.get("ITEMS", ()), *said]
        general = english.SECTIONS["phrases"]["ITEM"].split(", ")
        self.nouns = frozenset(word for noun in (*own, *general) for word in stems_of(noun)[-1:])
        named: dict[tuple[str, ...], tuple[str, ...]] = {}
        for stems, name in self._names(vocabulary):
            named[stems] = tuple(dict.fromkeys((name, *named.get(stems, ()))))
        self._phrases = Phrases(named.items())

    def fact(self, names: Iterable[str], *kinds: FactType) -> Fact | None:
        """The first fact of one of these types that goes by one of the names."""
        found = (self.facts.get(one) for name in names for one in self._phrases.meanings.get(stems_of(name), ()))
        return next((fact for fact in found if fact and fact.type in kinds), None)

    def before(self, line: Line, last: int) -> tuple[int, tuple[str, ...]] | None:
        """The facts that are named just before a token, as in "a price of", and where their name begins."""
        for end in range(last, max(last - 3, 0), -1):
            if found := self._phrases.before(line.stems, end):
                return found
            if line.words[end - 1] not in _GLUE:
                break
        return None

    def after(self, line: Line, first: int) -> tuple[int, tuple[str, ...]] | None:
        """The facts that are named from a token on, as in "of protein", and where their name ends."""
        return self._phrases.at(line.stems, first + (line.word(first) in ("of", "in", "on")))

    def claims(self, line: Line) -> Iterator[Claim]:
        for first, last, names in self._phrases.scan(line.stems):
            if line.words[last - 1] == "much" and self._asks_for_another(line, last):
                continue
            if names[0] in self.facts or names[0] in (ALL, types.TOPIC, types.PERSON):
                yield line.claim(first, last, Rank.ENGLISH, Thing(ThingKind.FACT, 0, 0, fact=names[0]))
            else:
                yield line.claim(first, last, Rank.LACKING, Thing(ThingKind.UNSUPPORTED, 0, 0, fact=names[0]))

    def _asks_for_another(self, line: Line, at: int) -> bool:
        """Whether a "how much" before this token is no question of price: "how much gore", "how much does it weigh"."""
        following = (self._phrases.at(line.stems, first) for first in range(at, at + 4))
        return (line.word(at).isalpha() and line.word(at) not in english.COMMON) or any(following)

    def _names(self, vocabulary: Vocabulary) -> Iterator[tuple[tuple[str, ...], str]]:
        """The weakest first. Of the facts that a catalogue may lack, only the price is asked for so plainly."""
        facts = [name for name, fact in self.facts.items() if fact.type is not FactType.FLAG]
        cores = {name: telling(stems_of(name)) for name in facts}
        uses = Counter(word for core in cores.values() for word in set(core))
        for name, core in cores.items():
            yield from (((word,), name) for word in core if uses[word] == 1 and word not in english.COMMON)
        for heading, patterns in reversed(english.SECTIONS["facts"].items()):
            alike = [name for name in facts if heading == name or cores[name] == stems_of(heading)]
            for name in alike or [heading] * (heading in (ALL, types.TOPIC, types.PERSON, types.PRICE)):
                for words in (*[(heading,)] * (heading != ALL), *english.listed(patterns)):
                    for noun in self.nouns if "ITEM" in words else ("",):
                        yield tuple(noun if word == "ITEM" else singular(word) for word in words), name
        for name in facts:
            heading = stems_of(self.facts[name].heading)
            own = (telling(heading), heading, cores[name], stems_of(name))
            yield from ((stems, name) for stems in own if stems == own[-1] or not english.COMMON.issuperset(stems))
        further = [(name, vocabulary.symbols.get(symbol, ())) for symbol, name in _ROLES.items()]
        further += [(name, [vocabulary.say[key]]) for key, name in _ROLES_IN_REPLIES.items() if key in vocabulary.say]
        for name, phrases in (*further, *vocabulary.facts.items()):
            if name in self.facts or name in (types.TOPIC, types.PERSON):
                yield from ((stems_of(phrase), name) for pattern in phrases for phrase in expand(pattern))
