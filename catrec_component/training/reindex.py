"""The indexes for another item table, without training. It needs numpy alone."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from catrec_component.catalog.facts import entries_of
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import by_first_row, rounded
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.search_index import LEVELS, SearchIndex, joined, packed
from catrec_component.rank.search_words import keys_of, searched_facts, text_of
from catrec_component.rank.terms import unit
from catrec_component.types import Rows

_NEW_WORD = 1.0  # the weight of a word that the index lacked
_Changes = dict[int, dict[int, int]]  # by a word's key and a row: the new level, or 0 where the item has lost the word


def reindexed(search: SearchIndex, old: Catalog, catalog: Catalog, source: Rows) -> SearchIndex:
    """`source[row]` is the old row that a row was, or -1. An item keeps the words of the texts that were not stored."""
    changes, new = _changes(old, catalog, source), np.flatnonzero(source < 0)
    heirs = np.argsort(source, kind="stable")
    heir_starts = np.searchsorted(source[heirs], np.arange(len(old) + 1))
    keys = np.union1d(search.keys, np.array(list(changes), np.uint32))
    numbers, postings = search.numbers_of(keys.tolist()), []
    for key, number in zip(keys.tolist(), numbers.tolist(), strict=True):
        rows, levels = search.items_with(number) if number >= 0 else (np.zeros(0, int), np.zeros(0, int))
        owners, entries = entries_of(heir_starts, rows[levels > 0])
        rows, levels = heirs[entries], levels[levels > 0][owners]
        if changed := changes.get(key):
            same = ~np.isin(rows, list(changed))
            rows, levels = np.append(rows[same], list(changed)), np.append(levels[same], list(changed.values()))
        codes = np.sort((rows * (LEVELS + 1) + levels)[levels > 0])
        postings.append(packed(*np.divmod(codes, LEVELS + 1)))

    vectors, names = search.item_vectors[source], searched_facts(catalog)
    for row in new.tolist():
        words = search.numbers_of(list(set(keys_of(_text(catalog, names, row)))))
        vector = unit(search.vector_of(words[words >= 0], search.weights[words[words >= 0]].astype(np.float32)))
        vectors[row] = rounded(vector[None], search.item_scale)[0]
    starts, all_postings = joined(postings)
    return replace(
        search,
        keys=keys,
        weights=np.append(search.weights, np.float16(_NEW_WORD))[numbers],
        starts=starts,
        postings=all_postings,
        vector_numbers=np.append(search.vector_numbers, np.int16(-1))[numbers],
        item_vectors=vectors,
    )


def relikened(likeness: Likeness, search: SearchIndex, source: Rows) -> Likeness:
    """`search` is the new index. A new item is placed by its text."""
    new, vectors = source < 0, likeness.vectors[source]
    placed = unit((search.item_vectors[new] * search.item_scale) @ likeness.from_text)
    vectors[new] = rounded(placed, likeness.scale)[0]
    links = moved_links(likeness.related_starts, likeness.related_rows, likeness.related_values, source)
    # Whoever adds an item wants it offered, so it counts as recommended more often than most.
    both = likeness.recommended, likeness.suggested
    counts = (np.where(new, np.float16(np.quantile(values, 0.9)), values[source]) for values in both)
    return Likeness(vectors, likeness.scale, likeness.from_text, *by_first_row(*links, len(source)), *counts)


def moved_links(starts: Rows, rows: Rows, values: np.ndarray, source: Rows) -> tuple[Rows, Rows, np.ndarray]:
    """The first rows, second rows and values of the links between items that are still there."""
    olds, firsts = np.unique(source, return_index=True)
    moved = np.full(len(starts) - 1, -1)
    moved[olds[olds >= 0]] = firsts[olds >= 0]
    first, second = np.repeat(moved, np.diff(starts)), moved[rows]
    kept = (first >= 0) & (second >= 0)
    return first[kept], second[kept], values[kept]


def _changes(old: Catalog, catalog: Catalog, source: Rows) -> _Changes:
    changes: _Changes = defaultdict(dict)
    old_names, names = searched_facts(old), searched_facts(catalog)
    for row in np.union1d(np.unique(source, return_index=True)[1], np.flatnonzero(source < 0)).tolist():
        before = _text(old, old_names, int(source[row])) if source[row] >= 0 else ""
        if (after := _text(catalog, names, row)) != before:
            had, has = set(keys_of(before)), Counter(keys_of(after))
            for key in had ^ has.keys():
                changes[key][row] = round(LEVELS * has[key] / (has[key] + 0.6))
    return changes


def _text(catalog: Catalog, names: list[str], row: int) -> str:
    return f"{catalog.columns['title'][row]} {text_of(catalog, names, row)}"
