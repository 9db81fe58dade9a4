"""Fitting the network that tells titles from ordinary words."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import torch
from torch import Tensor, nn

from catrec_component.read.titles.features import FAME, NO_FAME, PHRASE
from catrec_component.read.titles.title_network import Network
from catrec_component.training.fit import Stage, fit
from catrec_component.training.settings import Settings

SETTINGS = Settings(epochs=6, batch=1024, rate=6e-3, decay=0.25, dropout=0.1, width=24)
SEEN_AT_LEAST = 16
# Shares of the examples in which something is hidden, so that the network can do without it in other catalogues.
HIDE_FAME = 0.15
HIDE_PHRASE = 0.35
HIDE_FEATURE = 0.05


class TitleModel(nn.Module):
    """`Network` as it is trained."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.vectors = nn.EmbeddingBag(features + 1, SETTINGS.width, mode="sum", padding_idx=0)
        nn.init.normal_(self.vectors.weight[1:], std=0.02)
        self.hidden_bias = nn.Parameter(torch.zeros(SETTINGS.width))
        self.dropout = nn.Dropout(SETTINGS.dropout)
        self.output = nn.Linear(SETTINGS.width, 1)

    def forward(self, rows: Tensor) -> Tensor:
        return self.output(self.dropout(torch.relu(self.vectors(rows) + self.hidden_bias)))[:, 0]


def fit_network(labelled: Sequence[tuple[list[str], bool]]) -> Network:
    torch.manual_seed(0)
    counts = Counter(feature for features, _ in labelled for feature in features)
    names = sorted({NO_FAME, *(name for name, count in counts.items() if count >= SEEN_AT_LEAST)})
    row_of = {name: row for row, name in enumerate(names, 1)}
    table = np.zeros((len(labelled), max(len(features) for features, _ in labelled)), dtype=np.int32)
    for rows, (features, _) in zip(table, labelled, strict=True):
        rows[: len(features)] = [row_of.get(feature, 0) for feature in features]
    inputs, targets = torch.from_numpy(table), torch.tensor([float(is_title) for _, is_title in labelled])
    is_fame, is_phrase = (torch.tensor([False, *(name.startswith(kind) for name in names)]) for kind in (FAME, PHRASE))

    model = TitleModel(len(names))

    def loss(batch: list[int], _: Random) -> Tensor:
        rows = inputs[batch].long()
        rows[is_fame[rows] & (torch.rand(len(batch), 1) < HIDE_FAME)] = row_of[NO_FAME]
        rows[is_phrase[rows] & (torch.rand(len(batch), 1) < HIDE_PHRASE)] = 0
        rows[~is_fame[rows] & (torch.rand(rows.shape) < HIDE_FEATURE)] = 0
        return nn.functional.binary_cross_entropy_with_logits(model(rows).float(), targets[batch])

    steps = -(-len(inputs) // SETTINGS.batch)
    with TemporaryDirectory() as checkpoints:
        stage = Stage("titles", [(model.parameters(), SETTINGS.rate)], len(inputs), steps, loss, None)
        fit(model, stage, SETTINGS, Path(checkpoints))
    weights = (model.vectors.weight, model.hidden_bias, model.output.weight[0], model.output.bias)
    return Network(row_of, *(weight.detach().numpy() for weight in weights))
