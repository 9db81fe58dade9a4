"""What a clause does, such as to ask, to thank or to request: a linear model over its words and symbols.

The weights are learned from examples.yml by `python -m catrec_component.read.learn`.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors import safe_open

from catrec_component.read import english
from catrec_component.types import Floats

WEIGHTS = Path(__file__).with_name("acts.safetensors")
UNKNOWN_WORD = "_"
_ALIKE = {"ITEMS": "ITEM", "MOOD": "CATEGORY", "TOPIC": "CATEGORY", "UNKNOWN": "TITLE"}


def features(words: Sequence[str], known: Container[str]) -> list[str]:
    """Words and their pairs, the same with each word's class in its place, and a short clause as a whole."""
    classes = english.word_classes()
    plain = [_ALIKE.get(word) or (word if word in known else UNKNOWN_WORD) for word in words]
    classed = [classes.get(word) or classes.get(own, own) for word, own in zip(words, plain, strict=True)]
    found = [""]
    for sequence in (plain, classed):
        padded = ["^", *sequence, "$"]
        found += sequence
        found += map(" ".join, pairwise(padded))
        found += [" ".join(padded)] if len(sequence) <= 4 else []
    found += [f"{a} * {b}" for a, b in zip(padded, padded[2:], strict=False)]
    return list(dict.fromkeys(found))


@dataclass(frozen=True, eq=False)
class ActModel:
    acts: list[str]
    rows: dict[str, int]  # of `weights`, by feature
    weights: Floats
    source: str  # a digest of the examples that it was learned from

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(feature for feature in self.rows if " " not in feature).union(english.word_classes())

    def __call__(self, words: Sequence[str]) -> str:
        rows = [self.rows[feature] for feature in features(words, self.rows) if feature in self.rows]
        return self.acts[int(self.weights[rows].sum(axis=0, dtype=np.float32).argmax())]


@cache
def shipped_model() -> ActModel:
    with safe_open(WEIGHTS, "np") as file:  # type: ignore[attr-defined]
        notes = file.metadata()
        names = notes["features"].split("\n")
        rows = dict(zip(names, range(len(names)), strict=True))
        return ActModel(notes["acts"].split(), rows, file.get_tensor("weights"), notes["source"])
