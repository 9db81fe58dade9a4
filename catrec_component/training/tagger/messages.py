"""Makes labelled messages of the patterns: fills their slots, joins them, and types them carelessly."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.read.tagger import Form, Hidden, Mark
from catrec_component.training.tagger.patterns import Part, parts_of, word_lists
from catrec_component.types import Act

_KNOWN_ITEMS = 5000  # the best known give their titles, people, keywords and descriptions
_FORMS = {"title": Form.TITLE, "figure": Form.TITLE, "person": Form.PERSON, "plot": Form.PLOT}
_LISTABLE = ("genres", "topic", "person", "title")
_PLOT_WORDS = 6  # wanted words of this length describe a story
_NOUN = re.compile(r"\b(?:film|movie)(s?)\b")


@dataclass(frozen=True)
class Stretch:
    """Some characters of a message, with their labels."""

    text: str
    act: Act
    mark: Mark = Mark.NONE
    form: Form = Form.PLAIN
    hidden_as: Form | None = None  # the placeholder that the tagger sees in their place
    is_slot: bool = False


@dataclass(frozen=True)
class Message:
    stretches: tuple[Stretch, ...]

    @property
    def text(self) -> str:
        return "".join(stretch.text for stretch in self.stretches)

    def placed(self) -> Iterator[tuple[int, int, Stretch]]:
        start = 0
        for stretch in self.stretches:
            yield start, start + len(stretch.text), stretch
            start += len(stretch.text)

    @property
    def names(self) -> list[Hidden]:
        return [Hidden(start, end, one.hidden_as) for start, end, one in self.placed() if one.hidden_as]


class Writer:
    def __init__(self, catalog: Catalog) -> None:
        self._own = word_lists("fillers.yml")
        items = [catalog[row] for row in np.argsort(-catalog.fame)[:_KNOWN_ITEMS].tolist()]
        titles = [item.title for item in items]
        self._of_catalog = {
            "title": titles,
            "person": [name for item in items for name in item.everyone[:3]] or titles,
            "topic": [word for item in items for word in item.keywords[:6]],
            "plot": [item.description.rstrip(".") for item in items if item.facts.get(types.DESCRIPTION)],
        }

    def words(self) -> Iterator[str]:
        """All that the lists of fillers and phrases hold."""
        lists = (*self._own.values(), *word_lists("phrases.yml").values())
        return (phrase for entries in lists for entry in entries for phrase in entry)

    def clean(self, pattern: str, rng: Random) -> Message:
        """One pattern as its author wrote it, with every name found."""
        return Message(tuple(_with_articles([self._slot(part, rng, found=1) for part in parts_of(pattern, rng)])))

    def careless(self, pattern: str, others: Sequence[str], rng: Random) -> Message:
        """The pattern as a user might send it, maybe among others."""
        chosen = [pattern, *rng.sample(others, rng.choices((0, 1, 2, 3), (76, 16, 5, 3))[0])]
        rng.shuffle(chosen)
        stretches: list[Stretch] = []
        for one in chosen:
            if stretches:
                ended = stretches[-1].text[-1:] in ".!?"
                stretches.append(
                    Stretch(" " if ended else rng.choice((". ", ". ", ". ", ", ", "! ")), stretches[-1].act)
                )
            stretches += [stretch for part in parts_of(one, rng) for stretch in self._filled(part, rng)]
        if rng.random() < 0.25 and stretches[-1].text[-1:].isalnum():
            stretches.append(Stretch(rng.choice((".", ".", "!", "...", " please", " lol")), stretches[-1].act))
        noun, bare = rng.randrange(len(self._own["item"])) if rng.random() < 0.12 else None, rng.random() < 0.2
        typed = (self._typed(stretch, noun, bare, rng) for stretch in _with_articles(stretches))
        return Message(tuple(part for stretch in typed for part in _with_a_false_name(stretch, rng)))

    def _filled(self, part: Part, rng: Random) -> Iterator[Stretch]:
        """A slot sometimes takes a list."""
        listed = part.kind in _LISTABLE and part.mark not in (Mark.PICK, Mark.ASK) and rng.random() < 0.13
        more = rng.choice((1, 1, 1, 2, 2, 4 if part.kind == "title" else 2)) if listed else 0
        yield self._slot(part, rng)
        for left in range(more, 0, -1):
            yield Stretch(
                ", " if left > 1 else rng.choice((" and ", " or ", ", and ", " and ", " or ", ", ")), part.act
            )
            yield self._slot(part, rng)

    def _slot(self, part: Part, rng: Random, found: float = 0.78) -> Stretch:
        """`found` is the share of names that the linker is taken to find."""
        if not part.kind:
            told = part.mark in (Mark.WANT, Mark.LIKE) and len(part.words.split()) >= _PLOT_WORDS
            form = Form.PLOT if told else Form.PLAIN
            return Stretch(part.words, part.act, part.mark, form, is_slot=part.mark is not Mark.NONE)
        own, listed = self._own.get(part.kind), self._of_catalog.get(part.kind)
        if listed and (not own or rng.random() < (0.75 if part.kind == "plot" else 0.3)):
            text = rng.choice(listed)
        else:
            text = rng.choice(rng.choice(own or ()))
        if part.kind == "plot" and rng.random() < 0.6:
            text = " ".join(text.split(",")[0].split()[: rng.randint(7, 14)])
        elif part.kind == "person" and rng.random() < 0.25:
            text = text.split()[-1]
        text = re.sub("#", lambda _: str(rng.choice((4, 5, 15, 20, 25, 30, 45, 50, 80, 95, 150, 500))), text)
        form = _FORMS.get(part.kind, Form.PLAIN)
        hidden = part.kind in ("title", "person") and rng.random() < found
        return Stretch(text, part.act, part.mark, form, form if hidden else None, is_slot=True)

    def _typed(self, stretch: Stretch, noun: int | None, bare: bool, rng: Random) -> Stretch:
        text = stretch.text
        if noun is not None:
            text = _NOUN.sub(lambda old: self._own["items" if old[1] else "item"][noun][0], text)
        if bare and not stretch.hidden_as:
            text = re.sub(r"[,.!?]+(?= |$)|'", "", text)
        return replace(stretch, text=re.sub(r"[a-z]{4,}", lambda word: _slip(word[0], rng), text))


def _slip(word: str, rng: Random) -> str:
    if rng.random() > 0.012:
        return word
    at = rng.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    return rng.choice((swapped, word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:]))


def _with_articles(stretches: list[Stretch]) -> Iterator[Stretch]:
    for stretch, after in zip(stretches, [*stretches[1:], None], strict=True):
        before_a_vowel = after and after.is_slot and after.text[:1] in "aeiou"
        yield replace(stretch, text=re.sub(r"\ba $", "an ", stretch.text)) if before_a_vowel else stretch


def _with_a_false_name(stretch: Stretch, rng: Random) -> Iterator[Stretch]:
    """The linker sometimes takes a story's ordinary words for a title, and the tagger must see through that."""
    told = stretch.form is Form.PLOT or (stretch.act in (Act.STORY, Act.OFF_TOPIC) and not stretch.is_slot)
    words = list(re.finditer(r"[a-z]{4,}", stretch.text)) if told and rng.random() < 0.12 else []
    if len(words) < 3:
        yield stretch
        return
    start, end = rng.choice(words).span()
    yield replace(stretch, text=stretch.text[:start])
    yield replace(stretch, text=stretch.text[start:end], hidden_as=Form.TITLE)
    yield replace(stretch, text=stretch.text[end:])
