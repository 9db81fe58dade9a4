"""What the two small models of the indexes share: sums of vectors, trained to bring the halves of a pair together."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from catrec_component.training.fit import Stage, fit
from catrec_component.training.settings import Settings
from catrec_component.types import Floats, Rows

BATCH = 1024
_DROPOUT = 0.3
Pairs = Callable[[Rows, np.random.Generator], tuple[Tensor, Tensor, Rows]]


class _SparseProduct(torch.autograd.Function):
    """scipy's product, which on a CPU is several times quicker than torch's embedding bags."""

    @staticmethod
    def forward(context: Any, table: Tensor, bags: sparse.csr_matrix) -> Tensor:
        context.bags = bags
        return torch.from_numpy(bags @ table.detach().numpy())

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return torch.from_numpy(context.bags.T @ gradients[0].numpy()), None


def summed(bags: sparse.csr_matrix, table: Tensor, rng: np.random.Generator | None = None) -> Tensor:
    """For each row of `bags`, the weighted sum of the table's vectors. With `rng`, some are left out by chance."""
    bags = bags.astype(np.float32)
    if rng:
        bags.data *= (rng.random(bags.nnz, np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
        bags.eliminate_zeros()
    return _SparseProduct.apply(table, bags)


def principal_axes(vectors: Floats, width: int) -> Floats:
    """A projection to at most `width` dimensions that keeps the most of centred `vectors`."""
    return np.linalg.eigh(vectors.T.astype(np.float64) @ vectors)[1][:, ::-1][:, :width].astype(np.float32)


def fit_pairs(
    model: nn.Module,
    name: str,
    groups: Sequence[tuple[Iterable[nn.Parameter], float]],
    examples: int,
    pairs: Pairs,
    sharpness: float,
    settings: Settings,
    checkpoints: Path,
) -> None:
    """`pairs` gives the two vectors of each example, and the row of the second. Other rows are wrong answers."""

    def loss(places: list[int], rng: random.Random) -> Tensor:
        first, second, rows = pairs(np.array(places), np.random.default_rng(rng.getrandbits(32)))
        scores = (nn.functional.normalize(first, dim=1) @ nn.functional.normalize(second, dim=1).T).float() * sharpness
        repeated = torch.from_numpy(rows[:, None] == rows).fill_diagonal_(False)
        return nn.functional.cross_entropy(scores.masked_fill(repeated, -1e4), torch.arange(len(rows)))

    stage = Stage(name, groups, examples, math.ceil(examples / BATCH), loss, None)
    fit(model, stage, replace(settings, epochs=settings.indexing.epochs), checkpoints)
