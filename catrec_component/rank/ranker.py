"""The ranker: the best items for a query, each with the terms of its score."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from catrec_component import types
from catrec_component.catalog.folder import TOPICS, WEIGHTS, ModelFolder
from catrec_component.catalog.item_weights import Weights
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.topics import Topics
from catrec_component.rank.blend import BLEND, TRAINED, Blend, Cues, Signal
from catrec_component.rank.dialogue_terms import DialogueTerms
from catrec_component.rank.evidence_method import EvidenceMethod
from catrec_component.rank.likeness import LIKENESS, Likeness
from catrec_component.rank.likeness_terms import LikenessTerms, Named
from catrec_component.rank.match_terms import Match, Matcher
from catrec_component.rank.ordering import Order, highest, lifts
from catrec_component.rank.paper_method import PaperMethod
from catrec_component.rank.prediction import Method
from catrec_component.rank.prior_terms import prior_terms
from catrec_component.rank.score_sum import Sum
from catrec_component.rank.search_index import SEARCH, SearchIndex
from catrec_component.rank.seen_terms import SeenTerms
from catrec_component.rank.shared_facts import shared_facts
from catrec_component.rank.terms import Columns, Term
from catrec_component.rank.wish_terms import WishTerms
from catrec_component.types import Contribution, Floats, Kind, Query, Ranked, Rows, Utterance

LABEL_LENGTH = 100
_SPARE = 8  # how many more than were asked for are scored exactly
_FEW = 0.15  # to pick items out before scoring them saves time only for up to this share of them
_SMALL = 0.05  # smaller terms, and those past the most, are gathered under `other`
_MOST_TERMS = 5  # of messages and of items that only came up
_BARE = np.array([signal in TRAINED for signal in Signal], np.float32)
_Name = tuple[Kind, str, int | None]
_OTHER: _Name = ("other", "", None)


class Ranker:
    def __init__(self, folder: ModelFolder, masks: Masks) -> None:
        self.catalog = catalog = folder.catalog
        weights = Weights.load(folder.checked(WEIGHTS))
        self._method: Method = PaperMethod(folder) if folder.method == "paper" else EvidenceMethod(folder, weights)
        self._matcher, self._alike, likeness = None, None, None
        self._blend = blend = Blend.load(folder.read(BLEND)) if BLEND in folder.checksums else Blend().as_trained()
        if SEARCH in folder.checksums:  # a folder of format 1 has neither index
            likeness = Likeness.load(folder.checked(LIKENESS))
            self._matcher = Matcher(SearchIndex.load(folder.checked(SEARCH)), likeness, blend)
            self._alike = LikenessTerms(catalog, likeness, blend)
        self._seen = SeenTerms(catalog, likeness) if likeness else None
        self._weights = np.array([blend.weights[signal] for signal in Signal], np.float32)
        self._trained, self._wishes = DialogueTerms(catalog, weights), WishTerms(masks, likeness, blend)
        self._prior = prior_terms(catalog, weights.prior, likeness, blend)
        self._bare_prior = Columns([Term("prior", Signal.POPULARITY)], weights.prior[None])
        self._order = lru_cache(maxsize=8)(partial(Order, catalog))

    @classmethod
    def open(cls, folder: ModelFolder) -> "Ranker":
        """A ranker on its own, outside a recommender."""
        return cls(folder, Masks(folder.catalog, Topics(folder.catalog, folder.path / TOPICS)))

    def encode(self, text: str) -> Floats:
        return self._method.encode(text)

    def expect(self, turn: Utterance) -> None:
        """Begin to encode a user's turn that a query is about to have."""
        self._method.expect(turn)

    def preferences(self, utterances: tuple[Utterance, ...]) -> Floats:
        return self._method.predict(utterances).preferences.copy()

    def rank(self, query: Query, n: int) -> list[Ranked]:
        total = self.sum_for(query)
        rows, values, order = self._best(query, total, n)
        terms = total.terms
        ranked = [self._ranked(total, terms, row, one) for row, one in zip(rows.tolist(), values, strict=True)]
        return list(_lifted(ranked, order)) if order else ranked

    def top(self, query: Query, n: int) -> list[int]:
        """The rows that `rank` gives."""
        return self._best(query, self.sum_for(query), n)[0].tolist()

    def scores(self, query: Query) -> Floats:
        """Every item's score to within a few hundredths, but for the term of a sort. Minus infinity if not allowed."""
        total = self.sum_for(query)
        return self._cheap(query, total) + total.costly_total()

    def sum_for(self, query: Query) -> Sum:
        groups = list(self._trained.groups(query.preferences, self._method.predict(query.utterances)))
        if query.bare:
            return Sum([self._bare_prior, *groups], _BARE, [], Match(()))
        blend, named = self._blend, Named.of(query, self._blend.most_items)
        match = self._matcher.match(query.utterances) if self._matcher else Match(())
        groups += [
            *match.groups,
            *(self._alike.groups(named) if self._alike else ()),
            *self._wishes.groups(query.wishes),
        ]
        mentions = [self.catalog.columns["mentions"][row] for row in named.liked + named.mentioned]
        familiar = sum(count / (count + blend.familiar_mentions) for count in mentions) / max(len(mentions), 1)
        overheard = any(turn.speaker == "system" for turn in query.utterances)
        shares = blend.shares(Cues(bool(mentions), familiar, match.strength, match.length, match.recalling, overheard))
        weights = self._weights @ np.array(shares, np.float32)
        if query.seen and self._seen:
            groups.append(self._seen.group(query.seen, shares, query.wishes))
        return Sum([self._prior, *groups], weights, shares, match)

    def _best(self, query: Query, total: Sum, n: int) -> tuple[Rows, Floats, Order | None]:
        scores = self._search(query, total)
        sorts = [one for wish in query.wishes if not wish.refused for one in wish.conditions if one.sort]
        order = self._order(sorts[-1]) if sorts else None
        rows = order.first(self._fitting(query, total, scores, n), n) if order else highest(scores, n + _SPARE)
        values = total.values(rows)
        places = np.lexsort((rows, -values.sum(axis=1), *([-order.keys[rows]] if order else [])))[:n]
        return rows[places], values[places], order

    def _fitting(self, query: Query, total: Sum, scores: Floats, n: int) -> Floats:
        """A sort must not undo the rest of the request. So only the items keep their scores that are most like one
        that was just named, or that have the words of the description."""
        fits = np.zeros(len(scores), dtype=bool)
        if any(turn.liked for turn in query.utterances[-1:]):
            fits[highest(scores, max(n, self._blend.sorted_among))] = True
        elif total.match.strength > self._blend.sorted_strength:
            words = total.match.groups[0].values(np.arange(len(scores)))[:, 0] * np.isfinite(scores)
            fits = words >= self._blend.sorted_share * words.max()
            fits[
                highest(np.where(fits, -np.inf, scores), n)[: max(0, n - np.count_nonzero(fits & np.isfinite(scores)))]
            ] = True
        else:
            return scores
        return np.where(fits, scores, np.float32(-np.inf))

    def _search(self, query: Query, total: Sum) -> Floats:
        """The scores. In a very large catalogue the cheap terms pick a shortlist, and the others have none."""
        size, wanted = len(self.catalog), self._blend.shortlist
        if query.allowed is not None and 0 < np.count_nonzero(query.allowed) <= min(_FEW * size, wanted):
            rows = query.allowed.nonzero()[0]
            return _spread(total.cheap_total(size, rows) + total.costly_total(rows), rows, size)
        cheap = self._cheap(query, total)
        if wanted > _FEW * size:
            return np.add(cheap, total.costly_total(), out=cheap)
        if any(one.sort for wish in query.wishes for one in wish.conditions):
            return cheap
        sample = np.sort(cheap[:: size // wanted * 8 + 1])
        rows = np.flatnonzero(cheap >= max(sample[-len(sample) * wanted // size], np.finfo(np.float32).min))
        return _spread(cheap[rows] + total.costly_total(rows), rows, size) if len(rows) else cheap

    def _cheap(self, query: Query, total: Sum) -> Floats:
        scores = total.cheap_total(len(self.catalog))
        if query.allowed is not None:
            np.putmask(scores, ~query.allowed, -np.inf)
        return scores

    def _ranked(self, total: Sum, terms: list[Term], row: int, values: Floats) -> Ranked:
        sums: dict[_Name, float] = defaultdict(float)
        for term, value in zip(terms, values.tolist(), strict=True):
            kind, _, label, source, true_of, sources = term
            if kind == "other" or (true_of is not None and not true_of[row]):
                sums[_OTHER] += value
            else:
                sums[kind, label, source if sources is None else int(sources[row])] += value
        score, rest = sum(sums.values()), sums.pop(_OTHER, 0.0)
        minor = sorted((name for name in sums if name[0] in ("message", "mention")), key=lambda name: -abs(sums[name]))
        gathered, shown = set(minor[_MOST_TERMS:]), []
        for (kind, label, source), value in sums.items():
            if (kind, label, source) in gathered or (abs(value) < _SMALL and kind not in ("prior", "category")):
                rest += value
            elif source is not None:
                shared = shared_facts(self.catalog, row, source) if kind in ("item", "rated") and value > 0 else ()
                shown.append(Contribution(kind, self.catalog.label(source), value, shared, source))
            else:
                shared = total.match.shared(row) if kind == "match" else ()
                shown.append(Contribution(kind, label[:LABEL_LENGTH], value, shared))
        return Ranked(row, score, (*shown, Contribution("other", "", rest)))


def _spread(scores: Floats, rows: Rows, size: int) -> Floats:
    """The scores of `rows` among those of all the items."""
    spread = np.full(size, -np.inf, np.float32)
    spread[rows] = scores
    return spread


def _lifted(ranked: list[Ranked], order: Order) -> Iterator[Ranked]:
    """Adds the term of the sort: what it takes to give each item its place."""
    kind: Kind = "rating" if order.condition.fact == types.RATING and order.condition.sort > 0 else "sort"
    for one, lift in zip(ranked, lifts(np.array([one.score for one in ranked])).tolist(), strict=True):
        *shown, rest = one.contributions
        if order.known[one.row]:
            shown.append(Contribution(kind, order.condition.label, lift))
        else:
            rest = replace(rest, value=rest.value + lift)
        yield Ranked(one.row, one.score + lift, (*shown, rest))
