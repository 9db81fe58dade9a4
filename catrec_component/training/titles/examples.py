"""Messages whose titles are known: ReDial's, composed requests, and plots that name none."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import yaml

from catrec_component import types
from catrec_component.catalog.dialogue_file import Dialogue, Line
from catrec_component.catalog.facts import Texts
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.vocabulary import expand
from catrec_component.read.titles.word_levels import COMMON, RARE, Lexicon

HELD_OUT = 800  # the latest training dialogues, kept for choosing settings

_SLOT = re.compile(r"\{(\w+)\}")
_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Title:
    row: int | None  # None for a film that the catalogue lacks
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    text: str
    titles: tuple[Title, ...]
    dialogue: int = 0
    needs_case: bool = False  # only its capitals show that a word is a title


def dialogue_examples(
    dialogues: Sequence[Dialogue], catalog: Catalog, spell: Callable[[str, int | None], str]
) -> list[Example]:
    """The dialogues' messages. `spell` types each title anew, given its row too."""
    examples = []
    for number, dialogue in enumerate(dialogues):
        for line in dialogue:
            text, done, titles = "", 0, []
            for (start, end), row in zip(line.titles, _rows(line, catalog), strict=True):
                text += line.turn.text[done:start]
                name, done = spell(line.turn.text[start:end], row), end
                titles += [Title(row, len(text), len(text + name))] * bool(name)
                text += name
            examples.append(Example(text + line.turn.text[done:], tuple(titles), number))
    return examples


def _rows(line: Line, catalog: Catalog) -> list[int | None]:
    """The row of each title of a line, whose turn lists each item once."""
    names = [line.turn.text[start:end] for start, end in line.titles]
    rows = list(map(catalog.row_of, line.turn.items or ()))
    row_of = dict(zip(dict.fromkeys(names), rows, strict=False))
    return rows if len(rows) == len(names) else [row_of.get(name) for name in names]


def plot_examples(catalog: Catalog, random: Random) -> list[Example]:
    """The items' descriptions, as people tell a plot. Their words are no titles, though many items are so called."""
    column = catalog.facts.get(types.DESCRIPTION)
    openings = _patterns()["before_a_plot"]
    examples = []
    for text in filter(None, column.texts if isinstance(column, Texts) else ()):
        clauses = re.split(r"(?<=,) |(?<=;) | (?=who |when |while |until )", text.rstrip("."))
        for told in (text, " ".join(clauses[: random.randint(1, len(clauses))]).rstrip(",;")):
            if told[1:].islower():  # a name may well be a title
                examples.append(Example(random.choice(expand(random.choice(openings))) + " " + told.lower(), ()))
    return examples


def _patterns() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("requests.yml").read_text(encoding="utf-8"))


def as_typed(item: Item, random: Random) -> str:
    """One of the ways in which people type a title."""
    title = item.title
    parts = re.split(r": | - | and the (?=\S+ \S)", title)
    if len(parts) > 1 and random.random() < 0.4:
        title = random.choice([parts[0], parts[-1]])
    elif len(words := title.split()) > 2 and random.random() < 0.08:
        shorter = random.choice([words[:2], words[:3], words[-2:]])
        if len(shorter[-1]) > 4 and shorter[0][0].isupper() and shorter[-1][0].isupper():
            title = " ".join(shorter)
    if random.random() < (0.3 if title.count(" ") > 1 else 0.12):
        title = re.sub("^(The|An?) ", "", title)
    if random.random() < 0.4:
        title = re.sub(r"[:,.!?']", "", title).replace("-", random.choice(["", " "])).replace("&", "and")
    if random.random() < 0.5:
        title = re.sub(r"(Part )?\b(III?)\b", lambda numeral: str(len(numeral[2])), title)
    if len(title) > 7 and random.random() < 0.07:
        title = _misspelt(title, random)
    if item.year and random.random() < 0.08:
        title += random.choice([" ({})", " ({})", " {}", " from {}"]).format(item.year)
    return title


def _misspelt(text: str, random: Random) -> str:
    places = [found.start() for found in re.finditer(r"(?<=[A-Za-z]{2})[a-z]{2}", text)]
    if not places:
        return text
    at = random.choice(places)
    one, other = text[at], text[at + 1]
    return (
        text[:at]
        + random.choice([other, other + one, one + one + other, random.choice("aeiou") + other])
        + text[at + 2 :]
    )


def composed_examples(catalog: Catalog, lexicon: Lexicon, count: int, random: Random) -> Iterator[Example]:
    """Short requests from the patterns in requests.yml. The better known an item is, the more often it is drawn."""
    patterns = _patterns()
    rows, weights = range(len(catalog)), list(accumulate(((catalog.votes + 30) ** 0.8).tolist()))
    levels = [
        COMMON if title.isdecimal() else lexicon.ordinariness(tuple(title.lower().split()))
        for title in catalog.columns["title"]
    ]
    known = np.quantile(catalog.votes, 0.75)
    everyday = [row for row in rows if levels[row] > RARE and catalog.votes[row] > known]
    # The better known and the more everyday a title is, the more examples it takes to outweigh its ordinary use.
    hardness = list(accumulate(float(catalog.votes[row]) ** 0.7 * 1.4 ** levels[row] for row in everyday))
    years = [title for title in catalog.columns["title"] if re.fullmatch(r"(19|20)\d\d", title)]

    def fill(slot: re.Match[str]) -> str:
        if slot[1] in patterns["slots"]:
            return filled(random.choice(patterns["slots"][slot[1]]))
        if slot[1] == "title":
            return "\0"
        item = catalog[random.choices(rows, cum_weights=weights)[0]]
        person = random.choice(item.everyone[:3] or ("someone",))
        facts = {"person": person, "surname": person.split()[-1], "year": str(item.year or 2000)}
        facts["when"] = random.choice([facts["year"], random.choice(years)])
        return facts.get(slot[1]) or random.choice(item.keywords or ("anything",))

    def filled(pattern: str) -> str:
        while _CHOICE.search(pattern):
            pattern = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), pattern)
        return _SLOT.sub(fill, pattern)

    for _ in range(count):
        text, *rest = filled(random.choice(patterns[random.choice(["with_titles", "without_titles"])])).split("\0")
        titles, needs_case = [], False
        for after in rest:
            pool, shares = (everyday, hardness) if random.random() < 0.16 else (rows, weights)
            row = random.choices(pool, cum_weights=shares)[0]
            name, quote = as_typed(catalog[row], random), random.choice('"*') * (random.random() < 0.04)
            telling = [word for word in re.findall(r"\w{6,}", catalog[row].title.lower()) if not lexicon.level(word)]
            if telling and random.random() < 0.15:  # "totoro"
                name = telling[-1]
            if levels[row] > COMMON + 2 and not quote:  # "It": as common as that, it takes a year or its capital
                name = random.choice([catalog[row].title, catalog[row].label, re.sub("[()]", "", catalog[row].label)])
                needs_case |= name == catalog[row].title
            start = len(text + quote)
            text += quote + name + quote + after
            titles.append(Title(row, start, start + len(name)))
        yield Example(text, tuple(titles), needs_case=needs_case)
