"""The words around an amount that make a range of it: "under", "no more than", "or less", "price"."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from catrec_component import types
from catrec_component.catalog.facts import FactType
from catrec_component.read import english
from catrec_component.read.fact_names import FactNames
from catrec_component.read.phrases import Line
from catrec_component.read.quantities import units

_DENIED = {"under": "least", "over": "most"}


@dataclass(frozen=True)
class Bound:
    """An amount's tokens, widened by the words that belong to it."""

    first: int
    last: int
    relation: str = ""  # a heading of `before` in english.yml
    named: tuple[str, ...] = ()  # the facts that the words name
    settled: bool = False


@dataclass(frozen=True)
class Bounds:
    names: FactNames
    comparatives: Mapping[str, tuple[str, int]]  # "cheaper" -> ("price", -1)
    adjectives: Mapping[str, str]  # "wide" -> "width"

    def around(self, line: Line, first: int, last: int) -> Bound:
        """A fact's name may stand on either side of the comparator: "max price 20", "price at most 20"."""
        bound = Bound(first, last)
        for step in (self._name_before, self._relation_before, self._name_before, self._denial):
            bound = step(line, bound)
        for step in (self._name_after, self._relation_after, self._name_after):
            bound = step(line, bound)
        return bound

    def without_names(self, line: Line, first: int, last: int) -> Bound:
        """For an amount whose neighbours name another amount's fact."""
        return self._relation_after(line, self._denial(line, self._relation_before(line, Bound(first, last))))

    def _name_before(self, line: Line, bound: Bound) -> Bound:
        found = None if bound.named else self.names.before(line, bound.first)
        if not found or not self._are_scales(found[1]) or line.words[found[0]] in units():
            return bound  # a unit belongs to the number before it
        return replace(bound, first=found[0], named=found[1])

    def _name_after(self, line: Line, bound: Bound) -> Bound:
        if name := self.adjectives.get(line.word(bound.last)):
            return replace(bound, last=bound.last + 1, named=(*bound.named, name))
        found = None if bound.named else self.names.after(line, bound.last)
        return replace(bound, last=found[0], named=found[1]) if found and self._are_scales(found[1]) else bound

    def _are_scales(self, names: tuple[str, ...]) -> bool:
        """Whether any is a number or has an order. A price that the catalogue lacks is one too."""
        facts = [self.names.facts.get(name) for name in names]
        return types.PRICE in names or any(fact and (fact.order or fact.type is FactType.NUMBER) for fact in facts)

    def _relation_before(self, line: Line, bound: Bound) -> Bound:
        at = bound.first - (line.word(bound.first - 1) in ("a", "an", "of", "is"))
        if line.word(at - 1) == "than" and (comparative := self.comparatives.get(line.word(at - 2))):
            relation = "over" if comparative[1] > 0 else "under"
            return replace(bound, first=at - 2, relation=relation, named=(*bound.named, comparative[0]))
        found = english.phrases("before").before(line.words, at)
        if not found or (bound.named and _ends_an_amount(line, found[0])):
            return bound
        return replace(bound, first=found[0], relation=found[1])

    def _denial(self, line: Line, bound: Bound) -> Bound:
        """A bare "no" denies only "more than" and its like, since "no under 20" may be a correction."""
        word = line.word(bound.first - 1)
        denies = word in ("not", "nothing", "never", "none") or (word == "no" and line.word(bound.first + 1) == "than")
        if denies and bound.relation in _DENIED:
            return replace(bound, first=bound.first - 1, relation=_DENIED[bound.relation], settled=True)
        return bound

    def _relation_after(self, line: Line, bound: Bound) -> Bound:
        at = bound.last
        if line.word(at) in ("or", "and") and (comparative := self.comparatives.get(line.word(at + 1))):
            relation, named = "least" if comparative[1] > 0 else "most", (*bound.named, comparative[0])
            found: tuple[int, str] | None = at + 2, relation
        else:
            found, named = english.phrases("after").at(line.words, at), bound.named
        if not found or (line.word(found[0]) == "than" or line.word(found[0])[:1] in tuple("0123456789$£€")):
            return bound  # these words begin the next amount
        return replace(bound, last=found[0], relation=bound.relation or found[1], named=named)


def _ends_an_amount(line: Line, at: int) -> bool:
    """As the "max" of "90 mins max rated 7+" does."""
    follows_one = line.word(at - 1) in units() and line.word(at - 2)[-1:].isdigit()
    return follows_one and bool(english.phrases("after").at(line.words, at))
