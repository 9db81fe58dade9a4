"""Direct ties between two items, which vectors are too coarse to hold: named together, same people, same series."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import permutations

import numpy as np
import torch
from torch import Tensor

from catrec_component.catalog.facts import entries_of
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.likeness import Likeness
from catrec_component.types import SERIES, Floats, Rows

KINDS = 8
_LARGEST_GROUP = 60  # a person or a title word with more items than this ties none of them
_MOST_SHIPPED, _WEAK = 256, 0.1  # for each item; and the value under which a link is dropped
_CHUNK = 65536
_REACH = 12  # in a dialogue, how many items on either side an item is named with


class Links:
    """A sparse table, by the first item of each pair."""

    def __init__(self, catalog: Catalog, episodes: Sequence[Episode], likeness: Likeness) -> None:
        items = list(catalog)
        related = zip(
            np.repeat(np.arange(len(items)), np.diff(likeness.related_starts)).tolist(),
            likeness.related_rows.tolist(),
            strict=True,
        )
        counts: list[Mapping[tuple[int, int], float]] = [
            Counter(pair for episode in episodes for pair in named_together(episode)),
            _sharing(item.people[:4] for item in items),
            _sharing(item.creators for item in items),
            _sharing(map(_series, items)),
            dict(zip(related, likeness.related_values.tolist(), strict=True)),
        ]
        self.items = len(items)
        pairs = sorted(set().union(*counts))
        self.first, self.second = torch.tensor(pairs, dtype=torch.long).reshape(-1, 2).T
        self.counts = torch.tensor([[count.get(pair, 0) for pair in pairs] for count in counts], dtype=torch.float).T
        vectors = torch.tensor(likeness.vectors * likeness.scale)
        parts = zip(self.first.split(_CHUNK), self.second.split(_CHUNK), strict=True)
        self._alike = (
            torch.cat([(vectors[first] * vectors[second]).sum(1) for first, second in parts]).clamp(min=0) ** 2
        )
        self._starts = np.searchsorted(self.first.numpy(), np.arange(len(items) + 1))
        named = [row for episode in episodes for row in episode.rows()]
        self.named = torch.tensor(np.bincount(np.array(named, dtype=int), minlength=len(items)), dtype=torch.float)

    def of(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The entries whose first item is in `rows`: the place in `rows`, and the place in the table."""
        owners, entries = entries_of(self._starts, rows.numpy())
        return torch.from_numpy(owners), torch.from_numpy(entries)

    def features(self, entries: Tensor, own: Tensor | None = None) -> Tensor:
        """Entries by KINDS. `own` marks the pairs that the dialogue in training added, which it must not see."""
        together, people, creators, series, related = self.counts[entries].T
        first, second = self.named[self.first[entries]], self.named[self.second[entries]]
        if own is not None:
            together, second = together - own.float(), second - own.float()
        # A pair that is in the table only through that dialogue must show nothing, or it would give the answer away.
        tied = together + people + creators + series + related > 0
        expected = first * second / self.named.sum().clamp(min=1) * 5
        return torch.stack(
            [
                torch.log1p(together) / 2,
                torch.log1p(together / (expected + 0.5)) / 2,
                (together / (first * second + 25).sqrt()).sqrt() * 2,
                torch.log1p(people),
                creators.clamp(max=1),
                series.clamp(max=1),
                related,
                self._alike[entries] * tied,
            ],
            dim=1,
        )

    def strongest(self, value_of: Callable[[Tensor], Tensor]) -> tuple[Rows, Rows, Floats]:
        """The links that are worth shipping: their first rows, second rows and values."""
        values = value_of(self.features(torch.arange(len(self.first)))).numpy()
        first = self.first.numpy()
        order = np.lexsort((-np.abs(values), first))
        kept = order[(np.arange(len(order)) - self._starts[first] < _MOST_SHIPPED) & (np.abs(values[order]) > _WEAK)]
        return first[kept], self.second.numpy()[kept], values[kept]


def named_together(episode: Episode) -> set[tuple[int, int]]:
    rows = list(dict.fromkeys(row for turn in episode.utterances for row in turn.items))
    return {
        (row, other)
        for place, row in enumerate(rows)
        for other in rows[max(0, place - _REACH) : place + _REACH + 1]
        if other != row
    }


def _sharing(keys_by_row: Iterable[Iterable[Hashable]]) -> Counter[tuple[int, int]]:
    groups = defaultdict(list)
    for row, keys in enumerate(keys_by_row):
        for key in keys:
            groups[key].append(row)
    return Counter(pair for rows in groups.values() if len(rows) <= _LARGEST_GROUP for pair in permutations(rows, 2))


def _series(item: Item) -> list[Hashable]:
    """Its series, and the first word of the title with each person: sequels tend to keep both."""
    words = re.findall(r"\w+", re.sub(r"^(the|an?) ", "", item.title.lower()))
    return [*item.facts.get(SERIES, ()), *((word, person) for word in words[:1] for person in item.everyone)]
