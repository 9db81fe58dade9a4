"""The catalogue as the head's input."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.standing import era_features, item_text, rating_features
from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.likeness import Likeness
from catrec_component.training.encoder import SentenceEncoder, padded
from catrec_component.training.fit import low_precision, save_whole
from catrec_component.training.network import ItemInputs

_LEAST_ITEMS = 4  # a person or keyword on fewer items gets no vector
_MOST_WORDS = 16384  # every step updates them all, so a step must not grow with the catalogue
_CHUNK = 2048


def item_inputs(
    catalog: Catalog, train: Sequence[Episode], encoder: SentenceEncoder, likeness: Likeness, checkpoints: Path
) -> ItemInputs:
    """The items' texts are embedded once, before the encoder is trained."""
    items, device = list(catalog), encoder.model.device
    words = [(*item.everyone[:6], *item.keywords[:8]) for item in items]
    counts = Counter(word for row in words for word in row).most_common(_MOST_WORDS)
    shared = [word for word, count in counts if count >= _LEAST_ITEMS]
    numbers = {word: number for number, word in enumerate(shared, 1)}
    named = sorted({row for episode in train for row in episode.rows()})
    own = torch.zeros(len(items), dtype=torch.long)
    own[named] = torch.arange(1, len(named) + 1)
    if not (saved := checkpoints / "item texts.pt").exists():
        starts = tqdm(range(0, len(items), _CHUNK), desc="reading items", unit="batch")
        with torch.no_grad(), low_precision(device):
            parts = [encoder.embed([item_text(item) for item in items[at : at + _CHUNK]]) for at in starts]
        save_whole(torch.cat(parts), saved)
    tensors = [
        torch.arange(len(items)),
        torch.load(saved, weights_only=True),
        torch.tensor(likeness.vectors * likeness.scale),
        torch.tensor(catalog.flags.T, dtype=torch.float).contiguous(),
        torch.tensor(era_features(catalog)),
        torch.tensor(rating_features(catalog)),
        padded([[numbers[word] for word in row if word in numbers] for row in words]),
        own,
    ]
    return ItemInputs(*(tensor.to(device) for tensor in tensors))
