"""What the model knows of which items are alike, and of which ones people recommend to each other."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from catrec_component.types import Floats, Rows

LIKENESS = "likeness.safetensors"


@dataclass(frozen=True, eq=False)
class Likeness:
    """`vectors * scale` are of length one, and the product of two is their items' likeness."""

    vectors: NDArray[np.int8]
    scale: Floats
    from_text: Floats  # takes a vector of the search index to one of these
    related_starts: Rows  # an item's direct neighbours are `related_rows[related_starts[row]:related_starts[row + 1]]`
    related_rows: Rows
    related_values: NDArray[np.float16]
    recommended: NDArray[np.float16]  # the log of how many items and lists name the item, or people like it
    suggested: NDArray[np.float16]  # the log of how many requests it answered

    @classmethod
    def load(cls, file: Path) -> "Likeness":
        return cls(**safetensors.numpy.load_file(file))

    def dump(self) -> bytes:
        return safetensors.numpy.save(vars(self))

    def of(self, rows: Rows | list[int]) -> Floats:
        return self.vectors.take(rows, axis=0) * self.scale
