"""Chooses the question that splits the remaining candidates best, from whatever facts the catalogue has."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np

from catrec_component import types
from catrec_component.catalog.conditions import being, between, having
from catrec_component.catalog.facts import Choices, Column, FactType, Numbers, entries_of
from catrec_component.catalog.item_table import Catalog
from catrec_component.types import Condition, Mask, Rows, Wish

MOST_QUESTIONS = 3
CANDIDATES = 300  # the best ranked items, which a question should split
_MOST_ANSWERS, _MOST_VALUES, _LONGEST_VALUE = 4, 60, 40
_LEAST_GAIN = 0.3  # in nats; a yes or no that halves the candidates gains 0.69
_CATEGORIES_FIRST = 2.5  # people care more about the kind of thing than about its year or size
# Nobody wants a low rating, and few can choose among names or keywords.
_NEVER_ASKED = (
    types.RATING, types.VOTES, types.AGE, types.CERTIFICATE, types.KEYWORDS, types.CREATORS, types.PEOPLE, types.SERIES,
    types.CURRENCY, types.IN_STOCK,
)  # fmt: skip


@dataclass(frozen=True)
class Question:
    fact: str
    answers: tuple[Wish, ...]
    gain: float  # how much an answer is expected to tell of the item that the user wants
    is_yes_or_no: bool = False  # the yes comes first


class Questions:
    def __init__(self, catalog: Catalog, wording: Mapping[str, str]) -> None:
        self._catalog = catalog
        self._wording = wording

    @cached_property
    def options(self) -> dict[str, Wish]:
        """Every answer that a question can offer, by its key, which is all that a button carries."""
        wishes = (Wish(types.only(one)) for answers in self._answers.values() for one in answers.values())
        return {wish.key: wish for wish in wishes}

    def best(self, candidates: Rows, settled: Collection[str]) -> Question | None:
        """`settled` are the facts that need no asking."""
        names = (name for name in self._answers if name not in settled and len(candidates) > 1)
        questions = (self._question(self._catalog.facts[name], candidates) for name in names)
        useful = (one for one in questions if len(one.answers) > 1 and one.gain >= _LEAST_GAIN)
        return max(useful, key=lambda question: question.gain, default=None)

    def _question(self, column: Column, candidates: Rows) -> Question:
        name, answers = column.fact.name, self._answers[column.fact.name]
        if isinstance(column, Choices):
            places, gain = _most_telling(_holders(column, [int(code) for code, _ in answers], candidates))
            chosen = [list(answers.values())[place] for place in places]
        else:
            assert isinstance(column, Numbers)
            chosen, gain = _evenest(answers, column.numbers[candidates])
        gain *= _CATEGORIES_FIRST if name == types.CATEGORIES else 1
        is_flag = column.fact.type is FactType.FLAG
        return Question(name, tuple(Wish(types.only(one)) for one in chosen[:: -1 if is_flag else 1]), gain, is_flag)

    @cached_property
    def _answers(self) -> dict[str, dict[tuple[float, float], Condition]]:
        """By fact, and then by the two cuts that a range lies between, or by a choice's code twice."""
        facts = self._catalog.facts
        unasked = (*_NEVER_ASKED, types.PRICE) if types.CURRENCY in facts else _NEVER_ASKED
        columns = (one for name, one in facts.items() if name not in unasked)
        found = {c.fact.name: dict(self._of(c)) for c in columns if not c.fact.hidden and not c.fact.safety}
        return {name: answers for name, answers in found.items() if answers}

    def _of(self, column: Column) -> Iterator[tuple[tuple[float, float], Condition]]:
        fact = column.fact
        if isinstance(column, Choices):
            for code in np.argsort(-column.counts, kind="stable")[:_MOST_VALUES].tolist():
                if len(column.values[code]) <= _LONGEST_VALUE:
                    yield (code, code), having(fact.name, column.values[code], self._wording)
        elif fact.type is FactType.FLAG:
            yield from (((-np.inf, 1), being(fact, False)), ((1, np.inf), being(fact)))
        elif isinstance(column, Numbers) and (fact.unit or fact.order or fact.name in (types.YEAR, types.PRICE)):
            exact = bool(fact.order) or fact.name == types.YEAR  # there the lower range ends one before the cut
            for low, high in combinations([-np.inf, *_cuts(column), np.inf], 2):
                if np.isfinite(low) or np.isfinite(high):
                    yield (low, high), between(fact, low, high - exact)


def _cuts(column: Numbers) -> list[float]:
    """Round numbers at which the catalogue's values can be parted."""
    if column.fact.order:
        return list(range(1, len(column.fact.order)))
    known = column.numbers[column.known]
    tenths = np.quantile(known, np.linspace(0.1, 0.9, 9)).tolist() if known.size else []
    is_year = column.fact.name == types.YEAR
    return sorted({round(cut / 5) * 5 if is_year else float(f"{cut:.2g}") for cut in tenths})


def _holders(column: Choices, codes: list[int], candidates: Rows) -> Mask:
    """Values by candidates: True where the candidate has the value."""
    places = np.full(len(column.values), len(codes))
    places[codes] = np.arange(len(codes))
    owners, entries = entries_of(column.starts, candidates)
    table = np.zeros((len(codes) + 1, len(candidates)), dtype=bool)  # the last row takes the rare values
    table[places[column.codes[entries]], owners] = True
    return table[:-1]


def _most_telling(holders: Mask) -> tuple[list[int], float]:
    """Picks values in turn. Each counts for the candidates that no earlier one covers, and more if it is rare."""
    surprise = -np.log(np.maximum(holders.mean(axis=1), 1e-9))
    open_, chosen, gain = np.ones(holders.shape[1], dtype=bool), list[int](), 0.0
    while len(chosen) < _MOST_ANSWERS:
        gains = (holders & open_).mean(axis=1) * surprise
        if gains.max() <= 0:
            break
        chosen.append(int(gains.argmax()))
        gain += float(gains.max())
        open_ &= ~holders[chosen[-1]]
    return chosen, gain * (1 - float(open_.mean()))  # a question is of no use to those whose answer is missing


def _evenest(ranges: Mapping[tuple[float, float], Condition], numbers: np.ndarray) -> tuple[list[Condition], float]:
    """Up to three ranges, parted at the cuts that lie nearest to the thirds of the candidates."""
    cuts = np.array(sorted({low for low, _ in ranges if np.isfinite(low)}))
    below = (numbers[:, None] < cuts).sum(axis=0) / max(np.count_nonzero(~np.isnan(numbers)), 1)
    edges = [-np.inf, *sorted({cuts[np.abs(below - third).argmin()] for third in (1 / 3, 2 / 3)}), np.inf]
    shares = {pair: np.mean((numbers >= pair[0]) & (numbers < pair[1])) for pair in pairwise(edges)}
    shares = {pair: share for pair, share in shares.items() if share}
    gain = -sum(share * np.log(share) for share in shares.values()) * sum(shares.values())
    return [ranges[pair] for pair in shares], float(gain)
