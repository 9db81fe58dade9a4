"""Recall under the two protocols.

*All* is the paper's: every item in a system turn that has a turn before it. *New* drops the items already mentioned,
from the targets and from the ranking.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.evaluation.episodes import DataSet, Episode
from catrec_component.rank.ranker import Ranker, highest
from catrec_component.types import Floats, Mask, Query

CUTS = (1, 10, 50)
_RESAMPLES = 2000

# For one episode: given the number of a target and the items allowed, the best rows in order.
Ranking = Callable[[int, Mask], list[int]]


@dataclass(frozen=True)
class Protocol:
    targets: int
    recall: tuple[float, ...]  # in percent, at each of CUTS
    intervals: tuple[tuple[float, float], ...]
    coverage: int  # how many different items the top tens hold

    def to_dict(self) -> dict[str, Any]:
        recall = {f"recall@{cut}": round(value, 2) for cut, value in zip(CUTS, self.recall, strict=True)}
        intervals = {name: [round(end, 2) for end in ends] for name, ends in zip(recall, self.intervals, strict=True)}
        return {"targets": self.targets, **recall, "intervals": intervals, "coverage": self.coverage}


@dataclass(frozen=True)
class Recall:
    all: Protocol
    new: Protocol

    def to_dict(self) -> dict[str, Any]:
        return {"all": self.all.to_dict(), "new": self.new.to_dict()}


def by_scores(scores: Iterable[Floats]) -> Iterator[Ranking]:
    """From each episode's targets by items."""

    def ranking(table: Floats, number: int, allowed: Mask) -> list[int]:
        return highest(np.where(allowed, table[number], -np.inf).astype(np.float32), CUTS[-1]).tolist()

    return (partial(ranking, table) for table in scores)


def by_ranker(ranker: Ranker, episodes: Iterable[Episode]) -> Iterator[Ranking]:
    def ranking(episode: Episode, number: int, allowed: Mask) -> list[int]:
        utterances = episode.utterances[: episode.targets[number].after]
        return ranker.top(Query(utterances, ranker.preferences(utterances), allowed, bare=True), CUTS[-1])

    return (partial(ranking, episode) for episode in episodes)


def by_popularity(data: DataSet, catalog: Catalog) -> Iterator[Ranking]:
    """The items most often recommended in the training part or, without one, most often named to the model."""
    rows = np.array([target.row for episode in data.train for target in episode.targets], dtype=int)
    counts = np.bincount(rows, minlength=len(catalog)) if rows.size else np.array(catalog.columns["mentions"])
    return by_scores(np.broadcast_to(counts, (len(episode.targets), len(counts))) for episode in data.test)


def measure_recall(data: DataSet, rankings: Iterable[Ranking]) -> Recall:
    """`rankings` has one for each test episode."""
    counts = np.zeros((2, len(data.test), 1 + len(CUTS)))  # by protocol and dialogue: the targets, then the hits
    shown: tuple[set[int], set[int]] = set(), set()
    for place, (episode, ranking) in enumerate(zip(data.test, rankings, strict=True)):
        for number, target in enumerate(episode.targets):
            masks = [data.candidates, data.fresh(episode, target)] if target.new else [data.candidates]
            for protocol, allowed in enumerate(masks):
                rows = ranking(number, allowed)
                counts[protocol, place] += [1, *(target.row in rows[:cut] for cut in CUTS)]
                shown[protocol].update(rows[:10])
    return Recall(*map(_protocol, counts, shown))


def _protocol(counts: np.ndarray, shown: set[int]) -> Protocol:
    """The targets of one dialogue are not independent, so whole dialogues are resampled."""
    rng = np.random.default_rng(0)
    totals = np.array(
        [counts.sum(0), *(counts[rng.integers(len(counts), size=len(counts))].sum(0) for _ in range(_RESAMPLES))]
    )
    shares = 100 * totals[:, 1:] / np.maximum(totals[:, :1], 1)
    low, high = np.percentile(shares[1:], [2.5, 97.5], axis=0).tolist()
    return Protocol(int(totals[0, 0]), tuple(shares[0].tolist()), tuple(zip(low, high, strict=True)), len(shown))


def recall_table(rows: Mapping[str, Recall]) -> str:
    """A Markdown table whose columns line up in a terminal too."""
    lines = [["Ranking", "Protocol", "Targets", *(f"R@{cut}" for cut in CUTS), "Items in top tens"]]
    for name, recall in rows.items():
        for protocol, figures in (("all", recall.all), ("new", recall.new)):
            pairs = zip(figures.recall, figures.intervals, strict=True)
            cells = [f"{value:.2f} ({low:.1f}-{high:.1f})" for value, (low, high) in pairs]
            lines.append([name, protocol, f"{figures.targets:,}", *cells, f"{figures.coverage:,}"])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
