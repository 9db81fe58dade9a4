"""Reads the sentence patterns, whose format patterns/README.md gives."""

import re
from dataclasses import dataclass
from pathlib import Path

from catrec_component.errors import CatRecError
from catrec_component.read.tagger import Mark
from catrec_component.types import Act

FOLDER = Path(__file__).parents[1] / "patterns"
_SLOT = re.compile(r"\{(\w+)(?: (\w+)|: ([^{}]+))\}")


@dataclass(frozen=True)
class Part:
    """Some words of a pattern, or a slot of the given kind."""

    act: Act
    mark: Mark = Mark.NONE
    words: str = ""
    kind: str = ""


Pattern = tuple[Part, ...]


def parse(line: str) -> Pattern:
    parts = []
    for number, clause in enumerate(line.split(" | ")):
        name, _, text = clause.partition(": ")
        act, text, done = Act(name), " " * bool(number) + text, 0
        for slot in _SLOT.finditer(text):
            parts += [
                Part(act, words=text[done : slot.start()]),
                Part(act, Mark(slot[1]), slot[3] or "", slot[2] or ""),
            ]
            done = slot.end()
        parts.append(Part(act, words=text[done:]))
    return tuple(part for part in parts if part.words or part.kind)


def read_patterns(path: Path) -> list[Pattern]:
    patterns = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                patterns.append(parse(line.strip()))
            except ValueError as error:
                raise CatRecError(f"{path}, line {number}: {error}. {FOLDER / 'README.md'} lists them.") from error
    return patterns


def by_author() -> dict[str, list[Pattern]]:
    """Each file is one author's."""
    return {path.stem: read_patterns(path) for path in sorted(FOLDER.glob("*.txt"))}
