"""Builds the search index: pruned word weights, and a vector for each word and item."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from catrec_component.catalog.item_weights import rounded
from catrec_component.rank.search_index import LEVELS, SearchIndex, joined, packed
from catrec_component.rank.terms import unit
from catrec_component.training.bags import BATCH, fit_pairs, principal_axes, summed
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.fit import low_precision
from catrec_component.training.settings import Indexing, Settings
from catrec_component.training.word_counts import DESCRIBED, LISTED, OTHER_FACTS, TITLE, WordCounts
from catrec_component.types import Floats, Rows

_LEAST_PAIRS = 8 * BATCH  # with fewer, training would only spoil what the encoder knows of the words
_SHORT = (3, 100)  # a text with so many words can stand for a description
_DESCRIBED_REPEATS, _SCARCE_REPEATS = 5, 3
_SHARPNESS = 15


class WordVectors(nn.Module):
    """A text's vector is the sum of its words' vectors, which start as the encoder's and learn the catalogue's use."""

    def __init__(self, start: Floats) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.tensor(start))
        self.stress = nn.Parameter(torch.zeros(2, len(start), 1))  # of each word: in a description, in an item's text

    def forward(self, side: int) -> Tensor:
        return self.vectors * self.stress[side].exp()


def search_index(words: WordCounts, encoder: SentenceEncoder, settings: Settings, checkpoints: Path) -> SearchIndex:
    levels, weights = words.weights(words.fields), words.query_weights(settings.indexing)
    holders = levels.getnnz(axis=0)
    common = np.sort(np.argsort(-holders, kind="stable")[: min(settings.indexing.words, np.count_nonzero(holders))])
    spellings = words.spellings()
    with torch.no_grad(), low_precision(encoder.model.device):
        start = encoder.embed([spellings[word] for word in common.tolist()]).cpu().numpy()
    start -= start.sum(axis=0) / max(len(start), 1)
    model = WordVectors(unit(start @ principal_axes(start, settings.indexing.search_width)))
    rarity = sparse.diags(np.log1p(levels.shape[0] / holders[common]).astype(np.float32))

    parts = list(_pairs(words, weights, common))
    if sum(len(rows) for _, _, rows in parts) >= _LEAST_PAIRS:
        descriptions, texts, rows = zip(*parts, strict=True)
        asked, said, answers = sparse.vstack(descriptions).tocsr(), sparse.vstack(texts) @ rarity, np.concatenate(rows)

        def pairs(places: Rows, rng: np.random.Generator) -> tuple[Tensor, Tensor, Rows]:
            return summed(asked[places], model(0), rng), summed(said[places], model(1), rng), answers[places]

        groups = [([model.vectors], 5e-3), ([model.stress], 1e-2)]
        fit_pairs(model, "word vectors", groups, len(answers), pairs, _SHARPNESS, settings, checkpoints)
    with torch.no_grad():
        word_vectors, item_vectors = model(0).numpy(), unit(summed(levels[:, common] @ rarity, model(1)).numpy())
    return _packed(words, _pruned(levels, weights, settings.indexing), weights, common, word_vectors, item_vectors)


def _pairs(words: WordCounts, weights: Floats, common: Rows) -> Iterator[tuple[sparse.spmatrix, sparse.spmatrix, Rows]]:
    """Each short text about an item is a description to find it by, among all that the other fields say of it."""

    def pairs(field: str, counts: sparse.csr_matrix, rows: Rows) -> tuple[sparse.spmatrix, sparse.spmatrix, Rows]:
        counts = counts[:, common]
        counts.data = 3 * counts.data / (counts.data + 2) * weights[common][counts.indices]
        return counts, words.weights(name for name in words.fields if name != field)[:, common][rows], rows

    for field, counts in words.counts.items():
        sizes = counts.getnnz(axis=1)
        rows = np.flatnonzero((sizes >= _SHORT[0]) & (sizes <= _SHORT[1]))
        if field != TITLE and 2 * len(rows) > np.count_nonzero(sizes):
            rows = np.tile(rows, _SCARCE_REPEATS if field != OTHER_FACTS and 3 * len(rows) < len(sizes) else 1)
            yield pairs(field, counts[rows], rows)
    for field, repeats in (DESCRIBED, _DESCRIBED_REPEATS), (LISTED, 2):
        if len(chosen := np.tile(words.requests_in(field), repeats)):
            places, rows = words.answers[chosen].nonzero()
            yield pairs(field, words.asked[chosen[places]], rows)


def _pruned(levels: sparse.csr_matrix, weights: Floats, settings: Indexing) -> sparse.csc_matrix:
    """Keeps the postings that can add the most to a score."""
    worth = levels.data * weights[levels.indices]
    most = settings.postings * levels.shape[0]
    least = np.partition(worth, -most)[-most] if len(worth) > most else 0
    kept = levels.copy()
    kept.data = np.clip(np.rint(levels.data * LEVELS), 1, LEVELS) * (worth > least)
    kept.eliminate_zeros()
    return kept.tocsc()


def _packed(
    words: WordCounts, levels: sparse.csc_matrix, weights: Floats, common: Rows, word_vectors: Floats, items: Floats
) -> SearchIndex:
    numbers = np.full(len(words.keys), -1, np.int16)
    numbers[common] = np.arange(len(common))
    # A word that people use and that tells nothing is kept without postings, so that it stays silent in new items.
    kept = np.flatnonzero((levels.getnnz(axis=0) > 0) | (numbers >= 0))
    spans = (slice(levels.indptr[word], levels.indptr[word + 1]) for word in kept.tolist())
    starts, postings = joined([packed(levels.indices[span], levels.data[span].astype(int)) for span in spans])
    vectors, scales = rounded(word_vectors.T)
    item_vectors, item_scale = rounded(items)
    return SearchIndex(
        keys=words.keys[kept],
        weights=weights[kept].astype(np.float16),
        starts=starts,
        postings=postings,
        vector_numbers=numbers[kept],
        word_vectors=np.ascontiguousarray(vectors.T),
        word_scales=scales,
        item_vectors=item_vectors,
        item_scale=item_scale,
    )
