"""Dialogues as the model sees them: utterances, and the items to predict after each of them."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from catrec_component.catalog.dialogue_file import Dialogue, Line, read_dialogues
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import MAX_CHARACTERS
from catrec_component.errors import CatRecError
from catrec_component.read.message_reader import Reader
from catrec_component.types import Mask, Stance, Utterance


@dataclass(frozen=True)
class Target:
    """An item that the system recommended after `after` turns."""

    after: int
    row: int
    new: bool  # nobody had mentioned it before
    weight: float = 1.0


@dataclass(frozen=True)
class Episode:
    utterances: tuple[Utterance, ...]
    targets: tuple[Target, ...]

    def rows(self, before: int | None = None) -> set[int]:
        return {row for turn in self.utterances[:before] for row in turn.items}

    def without(self, rows: Container[int]) -> "Episode":
        targets = tuple(target for target in self.targets if target.row not in rows)
        return Episode(tuple(turn.without(rows) for turn in self.utterances), targets)


@dataclass(frozen=True, eq=False)
class DataSet:
    train: Sequence[Episode] = ()
    test: Sequence[Episode] = ()
    candidates: Mask = field(default_factory=lambda: np.zeros(0, dtype=bool))  # the data set's own items
    credit: str = ""

    def fresh(self, episode: Episode, target: Target) -> Mask:
        """The candidates that had not come up before the target."""
        allowed = self.candidates.copy()
        allowed[list(episode.rows(target.after))] = False
        return allowed


def read_data_set(path: Path, catalog: Catalog, warn: Callable[[str], None]) -> DataSet:
    dialogues = read_dialogues(path)
    made = _episodes(dialogues.train + dialogues.test, catalog, warn)
    listed = {catalog.row_of(item_id) for item_id in dialogues.listed} - {None}
    candidates = np.zeros(len(catalog), dtype=bool)
    candidates[list(listed.union(*(episode.rows() for episode in made)))] = True
    return DataSet(made[: len(dialogues.train)], made[len(dialogues.train) :], candidates, dialogues.credit)


def _episodes(dialogues: Sequence[Dialogue], catalog: Catalog, warn: Callable[[str], None]) -> list[Episode]:
    """Ids that the catalogue lacks are reported and left out; where a turn lists no items, its titles are found."""
    unknown: Counter[str] = Counter()
    reader = cache(lambda: Reader(catalog, Vocabulary(), Topics(catalog)))

    def rows(ids: Iterable[str]) -> Iterator[int]:
        for item_id in ids:
            if (row := catalog.row_of(item_id)) is None:
                unknown[item_id] += 1
            else:
                yield row

    def utterance(line: Line) -> Utterance:
        turn, titles, disliked = line.turn, line.titles, set(rows(line.declined))
        if turn.items is None:
            mentions = reader().titles.find(turn.text)
            found: Iterable[int] = (mention.row for mention in mentions)
            titles = tuple((mention.start, mention.end) for mention in mentions)
            if mentions and turn.speaker == "user":
                said = reader().begin(turn.text[:MAX_CHARACTERS])().references
                disliked |= {one.row for one in said if one.stance is Stance.REFUSE and one.row is not None}
        else:
            found = rows(turn.items)
        items = tuple(dict.fromkeys(found))
        liked = tuple(row for row in items if row not in disliked) if turn.speaker == "user" else ()
        return Utterance(turn.speaker, turn.text, items, liked, titles)

    made = []
    for dialogue in dialogues:
        accepted = set(rows(item for line in dialogue for item in line.accepted))
        declined = set(rows(item for line in dialogue for item in line.declined)) - accepted
        turns = tuple(map(utterance, dialogue))
        offers = [line.turn.speaker == "system" and line.turn.act in (None, "recommend") for line in dialogue]
        made.append(Episode(turns, tuple(_targets(turns, offers, accepted, declined))))
    if unknown:
        some = ", ".join(item_id for item_id, _ in unknown.most_common(5))
        if not any(episode.rows() for episode in made):
            raise CatRecError(
                f"No item id of the dialogues is in the catalogue ({some}): use the ids of its id column."
            )
        warn(
            f"{len(unknown):,} item ids of the dialogues are not in the catalogue, and are left out. Most used: {some}."
        )
    return made


def _targets(
    turns: Sequence[Utterance], offers: list[bool], accepted: set[int], declined: set[int]
) -> Iterator[Target]:
    """Every item offered after the first turn. One that the user declined is none, and beside an accepted one the
    rest count for little."""
    mentioned: set[int] = set()
    for after, turn in enumerate(turns):
        if after and offers[after]:
            for row in turn.items:
                if row not in declined:
                    yield Target(after, row, row not in mentioned, 0.25 if accepted and row not in accepted else 1.0)
        mentioned.update(turn.items)
