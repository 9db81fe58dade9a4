"""The item head's weights, by row of the item table."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from catrec_component.catalog.facts import entries_of
from catrec_component.types import Floats, Rows


@dataclass(frozen=True, eq=False)
class Weights:
    """`matrix * scale` has an item's category weights, then its vector. Links are sorted by their first item."""

    prior: Floats
    matrix: NDArray[np.int8]
    scale: Floats
    link_starts: Rows
    link_rows: Rows
    link_values: NDArray[np.float16]

    @classmethod
    def pack(cls, prior: Floats, matrix: Floats, links: tuple[Rows, Rows, Floats]) -> "Weights":
        """Round `matrix` to int8. `links` has the first rows, the second rows and the values."""
        starts, rows, values = by_first_row(*links, len(prior))
        whole, scale = rounded(matrix)
        return cls(prior.astype(np.float32), whole, scale, starts, rows, values)

    @classmethod
    def load(cls, file: Path) -> "Weights":
        return cls(**safetensors.numpy.load_file(file))

    def dump(self) -> bytes:
        return safetensors.numpy.save(vars(self))

    def of(self, rows: Rows | list[int]) -> Floats:
        return self.matrix.take(rows, axis=0) * self.scale

    def links(self, rows: Rows) -> tuple[Rows, Rows]:
        return entries_of(self.link_starts, rows)


def rounded(matrix: Floats, scale: Floats | None = None) -> tuple[NDArray[np.int8], Floats]:
    """The matrix in int8, and the scale of each column."""
    if scale is None:
        scale = np.maximum(np.abs(matrix).max(axis=0, initial=0), 1e-6) / 127
    return np.ascontiguousarray(np.clip(np.rint(matrix / scale), -127, 127).astype(np.int8)), scale.astype(np.float32)


def by_first_row(first: Rows, second: Rows, values: Floats, items: int) -> tuple[Rows, Rows, NDArray[np.float16]]:
    """Links between items as they are stored: where those of each item start, the rows they lead to, their values."""
    order = np.lexsort((second, first))
    starts = np.searchsorted(first[order], np.arange(items + 1)).astype(np.int32)
    return starts, second[order].astype(np.min_scalar_type(items)), values[order].astype(np.float16)
