"""What a clause does, such as to ask, to thank or to request: a linear model over its words and symbols.

The weights are learned from examples.yml by `python -m catrec_component.read.learn`.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from safetensors import safe_open

from catrec_component.model.catalog import Floats

WEIGHTS = Path(__file__).with_name("acts.safetensors")
UNKNOWN_WORD = "_"
_ALIKE = {"ITEMS": "ITEM", "MOOD": "CATEGORY", "TOPIC": "CATEGORY", "UNKNOWN": "TITLE"}


def features(words: Sequence[str], known: Container[str]) -> list[str]:
    """Words, pairs of words with and without one between them, and a short clause as a whole."""
    plain = [_ALIKE.get(word) or (word if word in known else UNKNOWN_WORD) for word in words]
    padded = ["^", *plain, "$"]
    pairs = [f"{a} {b}" for a, b in zip(padded, padded[1:], strict=False)]
    skips = [f"{a} * {b}" for a, b in zip(padded, padded[2:], strict=False)]
    whole = [" ".join(padded)] if len(plain) <= 4 else []
    return list(dict.fromkeys(["", *plain, *pairs, *skips, *whole]))


@dataclass(frozen=True, eq=False)
class ActModel:
    acts: list[str]
    rows: dict[str, int]  # of `weights`, by feature
    weights: Floats
    source: str  # a digest of the examples that it was learned from

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(feature for feature in self.rows if " " not in feature)

    def __call__(self, words: Sequence[str]) -> str:
        rows = [self.rows[feature] for feature in features(words, self.rows) if feature in self.rows]
        return self.acts[int(self.weights[rows].sum(axis=0, dtype=np.float32).argmax())]


@cache
def shipped_model() -> ActModel:
    with safe_open(WEIGHTS, "np") as file:
        notes = file.metadata()
        names = notes["features"].split("\n")
        rows = dict(zip(names, range(len(names)), strict=True))
        return ActModel(notes["acts"].split(), rows, file.get_tensor("weights"), notes["source"])
