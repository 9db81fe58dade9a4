"""The small network that says whether a candidate is meant as a title: a sum of feature vectors, then one layer."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from catrec_component.types import Floats


@dataclass(frozen=True)
class Network:
    features: dict[str, int]  # the row of each in `vectors`; row 0 is for those never seen, and is zero
    vectors: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    @classmethod
    def load(cls, path: Path) -> "Network":
        arrays = load_file(path)
        names = arrays.pop("features").tobytes().decode().split("\0")
        weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        return cls(dict(zip(names, range(1, len(names) + 1), strict=True)), **weights)

    def save(self, path: Path) -> None:
        weights = {name: array.astype(np.float16) for name, array in vars(self).items() if name != "features"}
        save_file(weights | {"features": np.frombuffer("\0".join(self.features).encode(), dtype=np.uint8)}, path)

    def __call__(self, described: list[list[str]]) -> list[float]:
        """The log odds of each candidate."""
        row_of = self.features.get
        rows = [row_of(feature, 0) for features in described for feature in features]
        starts = [0, *accumulate(map(len, described[:-1]))]
        hidden = np.add.reduceat(self.vectors.take(rows, axis=0), starts) + self.hidden_bias
        return (np.maximum(hidden, 0) @ self.output + self.output_bias).tolist()
