"""Fitting the network that tells titles from ordinary words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from catrec_component.read.titles.features import FAME, NO_FAME, PHRASE
from catrec_component.read.titles.title_network import Network

WIDTH = 24
EPOCHS = 6
BATCH = 1024
SEEN_AT_LEAST = 16
# Shares of the examples in which something is hidden, so that the network can do without it in other catalogues.
HIDE_FAME = 0.15
HIDE_PHRASE = 0.35
HIDE_FEATURE = 0.05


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

    vectors = nn.EmbeddingBag(len(names) + 1, WIDTH, mode="sum", padding_idx=0)
    nn.init.normal_(vectors.weight[1:], std=0.02)
    hidden_bias, output = nn.Parameter(torch.zeros(WIDTH)), nn.Linear(WIDTH, 1)
    optimizer = torch.optim.AdamW([vectors.weight, hidden_bias, *output.parameters()], weight_decay=0.25)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 8e-3, total_steps=EPOCHS * -(-len(inputs) // BATCH))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(inputs)).split(BATCH):
            rows = inputs[batch].long()
            rows[is_fame[rows] & (torch.rand(len(batch), 1) < HIDE_FAME)] = row_of[NO_FAME]
            rows[is_phrase[rows] & (torch.rand(len(batch), 1) < HIDE_PHRASE)] = 0
            rows[~is_fame[rows] & (torch.rand(rows.shape) < HIDE_FEATURE)] = 0
            hidden = nn.functional.dropout(torch.relu(vectors(rows) + hidden_bias), 0.1)
            loss = nn.functional.binary_cross_entropy_with_logits(output(hidden)[:, 0], targets[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    weights = (vectors.weight, hidden_bias, output.weight[0], output.bias)
    return Network(row_of, *(weight.detach().numpy() for weight in weights))
