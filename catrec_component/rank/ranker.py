"""The item head: the best items for a query, each with the terms of its score."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

import numpy as np
import simsimd

from catrec_component.catalog.facts import as_floats
from catrec_component.catalog.folder import TOPICS, WEIGHTS, ModelFolder
from catrec_component.catalog.item_weights import Weights
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.standing import quality
from catrec_component.catalog.topics import Topics
from catrec_component.rank.evidence_method import EvidenceMethod
from catrec_component.rank.paper_method import PaperMethod
from catrec_component.rank.prediction import Method, Prediction
from catrec_component.types import CATEGORIES, RATING, TOPIC, Contribution, Floats, Kind, Query, Ranked, Rows, Utterance

_TOPIC_WEIGHT = 8.0  # of an item that is wholly about the topic; priors span about as much
_RATING_WEIGHT = 8.0  # for each standard deviation, when the best rated are asked for
_STRESS, _FEW_MENTIONS = 1.5, 10  # the most that a liked item's term grows by, and the mentions that halve that
_SPARE = 8  # how many more than were asked for are scored exactly
_SMALL = 0.05  # smaller terms, and those past the most, are gathered under `other`
_MOST_TERMS = 5  # of messages and of items that only came up
LABEL_LENGTH = 100
_BLOCK = 256


class Ranker:
    def __init__(self, folder: ModelFolder, masks: Masks) -> None:
        self.catalog = folder.catalog
        self._masks = masks
        self._weights = Weights.load(folder.read(WEIGHTS))
        self._method: Method = (
            PaperMethod(folder) if folder.method == "paper" else EvidenceMethod(folder, self._weights)
        )

    @classmethod
    def open(cls, folder: ModelFolder) -> "Ranker":
        """A ranker on its own, outside a recommender."""
        return cls(folder, Masks(folder.catalog, Topics(folder.catalog, folder.path / TOPICS)))

    def encode(self, text: str) -> Floats:
        return self._method.encode(text)

    def preferences(self, utterances: tuple[Utterance, ...]) -> Floats:
        return self._method.predict(utterances).preferences.copy()

    def rank(self, query: Query, n: int) -> list[Ranked]:
        prediction, rows, terms = self._best(query, n)
        return [self._ranked(query, prediction, row, values) for row, values in zip(rows.tolist(), terms, strict=True)]

    def top(self, query: Query, n: int) -> list[int]:
        """The rows that `rank` gives."""
        return self._best(query, n)[1].tolist()

    def scores(self, query: Query) -> Floats:
        """Every item's score to within a few hundredths, and minus infinity for those that are not allowed."""
        return self._scores(query, self._predict(query))

    def _predict(self, query: Query) -> Prediction:
        """People pass over a title that they don't know, so the model learns to, and falls back on popular items.
        A user who names such an item wants its like all the same."""
        prediction = self._method.predict(query.utterances)
        if query.bare:
            return prediction
        mentions = self.catalog.columns["mentions"]
        known = (
            mentions[one.row] if one.kind == "item" and one.row is not None else np.inf for one in prediction.sources
        )
        stress = np.array([1 + _STRESS / (1 + count / _FEW_MENTIONS) for count in known], dtype=np.float32)
        return replace(prediction, vectors=prediction.vectors * stress[:, None])

    def _best(self, query: Query, n: int) -> tuple[Prediction, Rows, Floats]:
        prediction = self._predict(query)
        rows = highest(self._scores(query, prediction), n + _SPARE)
        terms = self._terms(query, prediction, rows)
        order = np.lexsort((rows, -terms.sum(axis=1)))[:n]
        return prediction, rows[order], terms[order]

    def _scores(self, query: Query, prediction: Prediction) -> Floats:
        """The terms are linear, so one int8 product covers the categories, the messages and the mentions."""
        weights = self._weights
        wish = np.concatenate([query.preferences, prediction.vectors.sum(axis=0)]) * weights.scale
        step = max(float(np.abs(wish).max()), 1e-9) / 127
        # Not with `out=`: simsimd then drops a reference to None, which in the end crashes Python before 3.12.
        products = simsimd.dot(weights.matrix, np.rint(wish / step).astype(np.int8)[None], out_dtype="float32")
        scores = np.atleast_1d(np.asarray(products, dtype=np.float32)) * np.float32(step)
        scores += weights.prior
        for _, _, weight, values in self._asked(query):
            scores += weight * values
        _, rows, values = self._links(prediction)
        np.add.at(scores, rows, values)
        if query.allowed is not None:
            np.putmask(scores, ~query.allowed, -np.inf)
        return scores

    def _terms(self, query: Query, prediction: Prediction, rows: Rows) -> Floats:
        """Rows by terms: the prior, the categories (the paper's equation 4), the prediction's terms, what was asked."""
        weights, categories = self._weights.of(rows), len(query.preferences)
        said = weights[:, categories:] @ prediction.vectors.T
        terms, linked, values = self._links(prediction)
        places, entries = np.nonzero(rows[:, None] == linked)
        said[places, terms[entries]] += values[entries]
        asked = [weight * values[rows] for _, _, weight, values in self._asked(query)]
        return np.column_stack([self._weights.prior[rows], weights[:, :categories] * query.preferences, said, *asked])

    def _links(self, prediction: Prediction) -> tuple[Rows, Rows, Floats]:
        """For each link from a mentioned item: the number of its term, the row that it leads to, and its value."""
        numbers = np.array([number for number, source in enumerate(prediction.sources) if source.row is not None], int)
        owners, entries = self._weights.links(np.array([prediction.sources[number].row for number in numbers], int))
        terms = numbers[owners]
        return (
            terms,
            self._weights.link_rows[entries],
            self._weights.link_values[entries] * prediction.link_gates[terms],
        )

    def _asked(self, query: Query) -> list[tuple[Kind, str, float, Floats]]:
        asked: list[tuple[Kind, str, float, Floats]] = []
        for wish in query.wishes:
            for one in wish.conditions:
                if one.fact == TOPIC and not wish.refused:
                    asked.append(("topic", one.label, _TOPIC_WEIGHT, self._masks.topics.strength(one.values)))
                elif one.sort:
                    values = (
                        self._quality
                        if one.fact == RATING
                        else as_floats(self.catalog.facts.get(one.fact), len(self.catalog))
                    )
                    places = np.unique(np.nan_to_num(values * one.sort, nan=-np.inf), return_inverse=True)[1]
                    asked.append(("rating" if one.fact == RATING else "sort", one.label, 30, places.astype(np.float32)))
            if not wish.firm and wish.fact not in (TOPIC, CATEGORIES):
                asked.append(
                    (
                        "wish",
                        wish.label,
                        -2 if wish.refused else 2,
                        self._masks.matching(wish.options).astype(np.float32),
                    )
                )
        return asked

    @cached_property
    def _quality(self) -> Floats:
        return quality(self.catalog)

    def _ranked(self, query: Query, prediction: Prediction, row: int, values: Floats) -> Ranked:
        has = zip(self.catalog.categories, self.catalog.flags[:, row].tolist(), strict=True)
        names: list[tuple[Kind, str | int]] = [("prior", "")]
        names += [("category", category) if own else ("other", "") for category, own in has]
        names += [(one.kind, one.text[:LABEL_LENGTH] if one.row is None else one.row) for one in prediction.sources]
        names += [(kind, label) for kind, label, _, _ in self._asked(query)]
        sums: dict[tuple[Kind, str | int], float] = defaultdict(float)
        for name, value in zip(names, values.tolist(), strict=True):
            sums[name] += value
        score = sum(sums.values())
        optional = sorted((name for name in sums if name[0] in ("message", "mention")), key=lambda n: -abs(sums[n]))
        gathered = set(optional[_MOST_TERMS:]) | {("other", "")}
        shown = [
            Contribution(kind, self.catalog.label(label) if isinstance(label, int) else label, value)
            for (kind, label), value in sums.items()
            if (kind, label) not in gathered and (abs(value) >= _SMALL or kind in ("prior", "category"))
        ]
        rest = Contribution("other", "", score - sum(part.value for part in shown))
        return Ranked(row, score, (*shown, rest))


def highest(scores: Floats, n: int) -> Rows:
    """The places of the `n` highest finite scores, the highest first."""
    # At least n scores reach the n-th highest of the blocks' maxima, so the rest need no sorting.
    peaks = scores[: len(scores) // _BLOCK * _BLOCK].reshape(-1, _BLOCK).max(axis=1)
    floor = np.partition(peaks, -n)[-n] if len(peaks) >= n else -np.inf
    places = np.flatnonzero(scores >= max(floor, np.finfo(np.float32).min))
    if len(places) > 4 * n:
        places = places[scores[places] >= np.partition(scores[places], -n)[-n]]
    return places[np.argsort(-scores[places], kind="stable")[:n]]
