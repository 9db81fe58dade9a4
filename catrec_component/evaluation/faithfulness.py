"""Whether the bare model's reasons are true: the terms add up, and the first reason holds the item in first place."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from catrec_component.evaluation.episodes import DataSet
from catrec_component.explain import reasons
from catrec_component.rank.ranker import LABEL_LENGTH, Ranker
from catrec_component.types import Query, Utterance


@dataclass(frozen=True)
class Fall:
    """Where the item that was first stands once something is taken away."""

    mean_rank: float
    median_rank: float
    displaced: float  # the percentage of cases in which it is no longer first


@dataclass(frozen=True)
class Faithfulness:
    cases: int
    largest_gap: float  # between the sum of an item's terms and its score as the search over all items has it
    first_reason: Fall
    other_piece: Fall


@dataclass(frozen=True)
class _Piece:
    """A part of a conversation: an item wherever it is mentioned, or a user's message."""

    row: int | None = None
    text: str | None = None


def measure_faithfulness(ranker: Ranker, data: DataSet) -> Faithfulness | None:
    """At each turn with a new target, take the best item, and rank again without its first reason and without a
    random other piece. Categories are taken away by putting them back to what they are before anything is said."""
    rng, catalog, blank = random.Random(0), ranker.catalog, ranker.preferences(())
    ranks, gap = [], 0.0
    for query in _queries(ranker, data):
        for best in ranker.rank(query, 1):
            gap = max(gap, abs(sum(part.value for part in best.contributions) - float(ranker.scores(query)[best.row])))
            given = reasons(best.contributions, dict(zip(catalog.categories, query.preferences.tolist(), strict=True)))
            if not given:
                continue
            labels = {term.label for term in given[0].terms}
            pieces = {_Piece(row=row): catalog.label(row) for turn in query.utterances for row in turn.items}
            pieces |= {_Piece(text=t.text): t.text[:LABEL_LENGTH] for t in query.utterances if t.speaker == "user"}
            if not (others := [piece for piece, label in pieces.items() if label not in labels]):
                continue
            if given[0].kind == "category":
                named = np.isin(catalog.categories, list(labels))
                first = replace(query, preferences=np.where(named, blank, query.preferences))
            else:
                first = _without(ranker, query, set(pieces) - set(others))
            scores = ranker.scores(first), ranker.scores(_without(ranker, query, {rng.choice(others)}))
            ranks.append([1 + int((one > one[best.row]).sum()) for one in scores])
    if not ranks:
        return None
    falls = (Fall(float(r.mean()), float(np.median(r)), 100 * float((r > 1).mean())) for r in np.array(ranks).T)
    return Faithfulness(len(ranks), gap, *falls)


def _queries(ranker: Ranker, data: DataSet) -> Iterator[Query]:
    for episode in data.test:
        for target in {target.after: target for target in episode.targets if target.new}.values():
            utterances = episode.utterances[: target.after]
            yield Query(utterances, ranker.preferences(utterances), data.fresh(episode, target), bare=True)


def _without(ranker: Ranker, query: Query, pieces: set[_Piece]) -> Query:
    """The model reads the whole conversation again, so the preferences and the gates change too."""
    rows = {piece.row for piece in pieces if piece.row is not None}

    def remove(turn: Utterance) -> Utterance:
        if turn.speaker == "user" and _Piece(text=turn.text) in pieces:
            turn = replace(turn, text="", titles=())
        return turn.without(rows)

    utterances = tuple(map(remove, query.utterances))
    return replace(query, utterances=utterances, preferences=ranker.preferences(utterances))
