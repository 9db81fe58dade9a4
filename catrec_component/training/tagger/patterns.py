"""Reads the sentence patterns, whose format patterns/README.md gives."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import yaml

from catrec_component.catalog.vocabulary import expand
from catrec_component.errors import CatRecError
from catrec_component.read.tagger import Mark
from catrec_component.types import Act

FOLDER = Path(__file__).parents[1] / "patterns"
_SLOT = re.compile(r"\{(\w+)(?: (\w+)|: ([^{}]+))\}")
_NAME = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()]*(?<! )\|[^()]*)\)")
_SHORT = 6  # words, with the act and the slots


@dataclass(frozen=True)
class Part:
    """Some words of a pattern, or a slot of the given kind."""

    act: Act
    mark: Mark = Mark.NONE
    words: str = ""
    kind: str = ""


def parts_of(pattern: str, rng: Random) -> list[Part]:
    """The pattern with one of the phrases for each `<name>`, and one of the choices for each "(a|b)"."""
    pattern = _NAME.sub(lambda name: rng.choice(rng.choice(word_lists("phrases.yml")[name[1]])), pattern)
    while _CHOICE.search(pattern):
        pattern = _CHOICE.sub(lambda choices: rng.choice(choices[1].split("|")), pattern)
    parts = []
    for number, clause in enumerate(" ".join(pattern.split()).split(" | ")):
        name, _, text = clause.partition(": ")
        act, text, done = Act(name), " " * bool(number) + text, 0
        for slot in _SLOT.finditer(text):
            parts.append(Part(act, words=text[done : slot.start()]))
            parts.append(Part(act, Mark(slot[1]), slot[3] or "", slot[2] or ""))
            done = slot.end()
        parts.append(Part(act, words=text[done:]))
    return [part for part in parts if part.words or part.kind]


def draws_of(pattern: str) -> int:
    """How often an epoch uses a pattern. One with choices stands for many, and short messages are the commonest."""
    if _NAME.search(pattern):
        return 16
    return 6 if _CHOICE.search(pattern) else 2 if len(pattern.split()) <= _SHORT else 1


@cache
def word_lists(name: str) -> dict[str, list[list[str]]]:
    """For each list of a file, its entries, each with all that it stands for."""
    lists = yaml.load((FOLDER / name).read_bytes(), yaml.CBaseLoader)
    return {kind: [expand(entry) for entry in text.split(",")] for kind, text in lists.items()}


def read_patterns(path: Path) -> list[str]:
    patterns, rng = [], Random(0)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                parts_of(line, rng)
            except (ValueError, KeyError) as error:
                raise CatRecError(f"{path}, line {number}: {error}. {FOLDER / 'README.md'} has the format.") from error
            patterns.append(line.strip())
    return patterns


def by_author() -> dict[str, list[str]]:
    """Each file is one author's."""
    return {path.stem: read_patterns(path) for path in sorted(FOLDER.glob("*.txt"))}
