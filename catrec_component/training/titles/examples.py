"""Messages whose titles are known: ReDial's, with each `@id` typed out, and composed requests."""

import html
import json
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

import yaml

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.read.titles.word_levels import COMMON, RARE, Lexicon

HELD_OUT = 800  # the latest training dialogues, kept for choosing settings

_MENTION = re.compile(r"@(\d+)")
_SLOT = re.compile(r"\{(\w+)\}")
_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Title:
    row: int | None  # None for a film that the catalogue lacks
    start: int
    end: int
    item_id: str = ""
    liked: int | None = None  # the seeker's answer in ReDial: 0 no, 1 yes, 2 did not say


@dataclass(frozen=True)
class Example:
    text: str
    titles: tuple[Title, ...]
    dialogue: int = 0
    place: int = 0  # of the message in its dialogue
    from_seeker: bool = True
    needs_case: bool = False  # only its capitals show that a word is a title


def redial_examples(path: Path, part: str, catalog: Catalog, spell: Callable[[str, int | None], str]) -> list[Example]:
    """The messages of ReDial's "train" or "test" file, oldest first. `spell` types a film's name, given its row too."""
    with zipfile.ZipFile(path) as archive:
        dialogues = [json.loads(line) for line in archive.read(f"{part}_data.jsonl").splitlines()]
    examples = []
    for dialogue in sorted(dialogues, key=lambda dialogue: int(dialogue["conversationId"])):
        names, answers = dialogue["movieMentions"] or {}, dialogue["initiatorQuestions"] or {}
        for place, message in enumerate(dialogue["messages"]):
            text, *rest = _MENTION.split(html.unescape(message["text"]))
            titles = []
            for item_id, after in zip(rest[::2], rest[1::2], strict=True):
                if name := names.get(item_id):
                    row = catalog.row_of(item_id)
                    start, text = len(text), text + spell(html.unescape(name), row)
                    titles.append(Title(row, start, len(text), item_id, answers.get(item_id, {}).get("liked")))
                text += after
            from_seeker = message["senderWorkerId"] == dialogue["initiatorWorkerId"]
            examples.append(Example(text, tuple(titles), int(dialogue["conversationId"]), place, from_seeker))
    return examples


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
    patterns = yaml.safe_load(Path(__file__).with_name("requests.yml").read_text(encoding="utf-8"))
    rows, weights = range(len(catalog)), list(accumulate(((catalog.votes + 30) ** 0.8).tolist()))
    levels = [
        COMMON if title.isdecimal() else lexicon.ordinariness(tuple(title.lower().split()))
        for title in catalog.columns["title"]
    ]
    everyday = [row for row in rows if levels[row] > RARE and catalog.votes[row] > 1500]
    # The better known and the more everyday a title is, the more examples it takes to outweigh its ordinary use.
    hardness = list(accumulate(float(catalog.votes[row]) ** 0.7 * 1.4 ** levels[row] for row in everyday))
    years = [title for title in catalog.columns["title"] if re.fullmatch(r"(19|20)\d\d", title)]

    def fill(slot: re.Match[str]) -> str:
        if slot[1] in patterns["slots"]:
            return expand(random.choice(patterns["slots"][slot[1]]))
        if slot[1] == "title":
            return "\0"
        item = catalog[random.choices(rows, cum_weights=weights)[0]]
        person = random.choice(item.everyone[:3] or ("someone",))
        facts = {"person": person, "surname": person.split()[-1], "year": str(item.year or 2000)}
        facts["when"] = random.choice([facts["year"], random.choice(years)])
        return facts.get(slot[1]) or random.choice(item.keywords or ("anything",))

    def expand(pattern: str) -> str:
        while _CHOICE.search(pattern):
            pattern = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), pattern)
        return _SLOT.sub(fill, pattern)

    for _ in range(count):
        text, *rest = expand(random.choice(patterns[random.choice(["with_titles", "without_titles"])])).split("\0")
        titles, needs_case = [], False
        for after in rest:
            pool, shares = (everyday, hardness) if random.random() < 0.16 else (rows, weights)
            row = random.choices(pool, cum_weights=shares)[0]
            name, quote = as_typed(catalog[row], random), '"' * (random.random() < 0.03)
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
