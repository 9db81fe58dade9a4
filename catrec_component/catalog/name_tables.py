"""The tables in which titles and people are looked up. They are slow to build, so a model stores them."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from catrec_component import types
from catrec_component.catalog.item_table import SEPARATOR, Catalog, cell_values
from catrec_component.catalog.words import fold_lines, squeezed_lines
from catrec_component.types import Floats, Rows

VERSION = 1  # raise it when the same catalogue would give other tables: stored ones are then built anew
KINDS = ("title", "alias", "part")
_DIVIDER = re.compile(r": | [-–—] | ?\(|\)|,? or,? (?=[A-Z(])|(?<=\w) and the (?=\S+ \S)")
_NAMES_PER_WORD = 24  # the best known ones; a word in more names than this is no clue to any


@dataclass(frozen=True, eq=False)
class NameTables:
    """Every name of every item: titles, other titles, and the parts that a subtitle divides them into.

    A name is a position in `keys`, which are sorted, and in the next five. Among equal keys the best known is first.
    """

    keys: list[str]
    texts: list[str]
    spaced: list[str]  # the keys of its words
    rows: Rows
    kinds: Rows  # places in KINDS
    fame: Floats
    words: list[str]  # of all the names, sorted by `initial_and_length`
    holder_starts: Rows  # word w is in the names `holders[holder_starts[w]:holder_starts[w + 1]]`
    holders: Rows
    people_keys: list[str]  # one for each of `people_of` the catalogue

    @classmethod
    def of(cls, catalog: Catalog) -> "NameTables":
        texts, rows, kinds = _names(catalog)
        spaced = fold_lines("\n".join(text.replace("\n", " ") for text in texts))[: len(texts)]
        keys = "\n".join(spaced).replace(" ", "").split("\n")
        fame = _evened(catalog.fame)[rows]
        by_fame = np.argsort(-fame, kind="stable").tolist()
        order = sorted(by_fame, key=keys.__getitem__)
        words, starts, holders = _by_word([spaced[at] for at in by_fame])
        return cls(
            [keys[at] for at in order],
            [texts[at] for at in order],
            [spaced[at] for at in order],
            np.array(rows, np.int32)[order],
            kinds[order],
            fame[order],
            words,
            starts,
            np.argsort(order)[by_fame][holders].astype(np.int32),
            squeezed_lines(people_of(catalog)),
        )


def people_of(catalog: Catalog) -> list[str]:
    """Of two whose names have the same letters, the later one is meant."""
    columns = filter(None, map(catalog.choices, (types.PEOPLE, types.CREATORS)))
    return [name for column in columns for name in reversed(column.values)]


def initial_and_length(word: str) -> tuple[str, int]:
    """People seldom get a word's first letter wrong, and its length only by a little."""
    return word[0], len(word)


def _names(catalog: Catalog) -> tuple[list[str], list[int], Rows]:
    """Their texts, rows and kinds."""
    texts, rows = list(catalog.columns["title"]), list(range(len(catalog)))
    for row, cell in enumerate(catalog.columns["aliases"]):
        if cell:
            texts += cell_values(cell)
            rows += [row] * (cell.count(SEPARATOR) + 1)
    whole = len(rows)
    for at, text in enumerate(texts[:whole]):
        if ":" in text or "(" in text or " - " in text or " and the " in text or " or" in text:
            parts = [part for part in _DIVIDER.split(text) if part]
            if len(parts) > 1:
                texts += parts
                rows += [rows[at]] * len(parts)
    return texts, rows, np.arange(len(KINDS), dtype=np.uint8).repeat(np.diff([0, len(catalog), whole, len(rows)]))


def _evened(fame: Floats) -> Floats:
    """Fame bent so that the middling item has a half, whichever site's votes it rests on."""
    middle = float(np.median(fame[fame > 0])) if fame.any() else 0
    return fame ** np.float32(math.log(0.5) / math.log(middle)) if 0.5 < middle < 0.9 else fame


def _by_word(lines: list[str]) -> tuple[list[str], Rows, Rows]:
    """The words of three letters or more, where each one's lines start, and the first lines that hold it."""
    holders: dict[str, list[int]] = defaultdict(list)
    for number, line in enumerate(lines):
        for word in line.split():
            holders[word].append(number)
    words = sorted((word for word in holders if len(word) > 2), key=initial_and_length)
    firsts = [holders[word][:_NAMES_PER_WORD] for word in words]
    starts = np.cumsum([0, *map(len, firsts)], dtype=np.int32)
    return words, starts, np.array([number for first in firsts for number in first], np.int32)
