"""How common words and pairs of words are in chat, outside titles."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Final

UNKNOWN: Final = 0
WRITTEN: Final = 1  # an English word, but not one seen in chat; each level above it is twice as common as the last
RARE: Final = 5
COMMON: Final = 10
TOP: Final = 17


@dataclass(frozen=True)
class Lexicon:
    levels: dict[str, int]

    @classmethod
    def load(cls, path: Path) -> "Lexicon":
        levels: dict[str, int] = {}
        for level, entries in json.loads(path.read_text(encoding="utf-8")).items():
            levels.update(dict.fromkeys(entries.split("|"), int(level)))
        return cls(levels)

    def save(self, path: Path) -> None:
        by_level: dict[int, list[str]] = {}
        for entry, level in sorted(self.levels.items()):
            by_level.setdefault(level, []).append(entry)
        joined = {level: "|".join(entries) for level, entries in sorted(by_level.items())}
        path.write_text(json.dumps(joined, indent=0) + "\n", encoding="utf-8")

    def level(self, word: str) -> int:
        return self.levels.get(word, UNKNOWN)

    def ordinariness(self, words: tuple[str, ...]) -> int:
        """The level of a word, or of the rarest pair in a phrase."""
        return min(map(self.level, words if len(words) == 1 else map(" ".join, pairwise(words))))

    def surprise(self, words: Iterable[str]) -> int:
        """Roughly the bits that it takes to say these words by chance."""
        return sum(TOP + 2 - self.level(word) for word in words)
