"""Recall of the whole bot. It gets no item ids, every wish is applied, and it ranks with its own prior."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.conversation import MAX_CHARACTERS, Turn
from catrec_component.evaluation.episodes import Episode
from catrec_component.recommender import Recommender
from catrec_component.types import Mask, Utterance

DEPTH = 10


@dataclass(frozen=True)
class Case:
    """A conversation, and the rows of the items that would be right to recommend after it."""

    turns: tuple[Turn, ...]
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Hits:
    """Where the targets of some cases stand among the bot's first ten."""

    cases: int
    places: tuple[int, ...]  # one for each target, from 0; DEPTH where it is not among them
    firsts: tuple[int, ...]  # the row that came first in each case

    def recall(self, cut: int) -> float:
        return 100 * float(np.mean(np.array(self.places) < cut))

    @property
    def precision(self) -> float:
        """The percentage of the first ten that are targets."""
        return 100 * sum(place < DEPTH for place in self.places) / (DEPTH * self.cases)

    def __add__(self, other: "Hits") -> "Hits":
        return Hits(self.cases + other.cases, self.places + other.places, self.firsts + other.firsts)

    def to_dict(self) -> dict[str, Any]:
        return {"targets": len(self.places), **{f"recall@{cut}": round(self.recall(cut), 2) for cut in (1, DEPTH)}}


def offering(folder: ModelFolder, items: Mask) -> Recommender:
    """The bot, offering only these items. It still knows the others when they are named."""
    offered = items & np.array(folder.catalog.columns["offered"], dtype=bool)
    return Recommender(replace(folder, catalog=folder.catalog.with_columns(offered=offered.tolist())))


def measure_hits(recommender: Recommender, cases: Iterable[Case]) -> Hits:
    count, places, firsts = 0, [], []
    for case in cases:
        rows = [recommender.catalog.row_of(one.item.id) for one in recommender.recommend(case.turns, DEPTH).items]
        places += [rows.index(row) if row in rows else DEPTH for row in case.targets]
        firsts += [row for row in rows[:1] if row is not None]
        count += 1
    return Hits(count, tuple(places), tuple(firsts))


def typed_cases(episodes: Sequence[Episode], catalog: Catalog, own_offers: bool = False) -> Iterator[Case]:
    """A case for each turn with new targets, with the titles in lower case, as people type them.

    With `own_offers`, the bot takes the recommender's earlier turns for its own, so their items show no taste.
    """
    ids = catalog.columns["id"]

    def turn(said: Utterance) -> Turn:
        if said.speaker == "system" and own_offers:
            return Turn(
                "system", items=tuple(ids[row] for row in said.items), act="recommend" if said.items else "chat"
            )
        text = said.text or ", ".join(catalog.columns["title"][row] for row in said.items)
        for start, end in reversed(said.titles):
            text = text[:start] + text[start:end].lower() + text[end:]
        return Turn(said.speaker, text[:MAX_CHARACTERS])

    for episode in episodes:
        turns = tuple(map(turn, episode.utterances))
        for after in sorted({target.after for target in episode.targets if target.new}):
            yield Case(turns[:after], tuple(one.row for one in episode.targets if one.new and one.after == after))
