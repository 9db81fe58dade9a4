"""The search index and the likeness. They are learned from the catalogue, with or without dialogues."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import torch
from scipy import sparse

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.request_file import AnsweredRequest
from catrec_component.rank.likeness import LIKENESS, Likeness
from catrec_component.rank.search_index import SEARCH, SearchIndex
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.fit import pick_device
from catrec_component.training.likeness_model import likeness
from catrec_component.training.search_model import search_index
from catrec_component.training.settings import Settings
from catrec_component.training.word_counts import WordCounts
from catrec_component.types import Rows


@dataclass(frozen=True, eq=False)
class Sources:
    """What is known of the items beyond their stored facts."""

    searched: Mapping[str, Sequence[str]] = field(default_factory=dict)
    related: Sequence[tuple[int, ...]] = ()
    tastes: sparse.csr_matrix | None = None  # from `taste_neighbours`
    requests: Sequence[AnsweredRequest] = ()
    admirers: Rows | int = 0  # how many people like each item, by their ratings


@dataclass(frozen=True, eq=False)
class Indexes:
    search: SearchIndex
    likeness: Likeness

    @classmethod
    def learn(cls, catalog: Catalog, sources: Sources, settings: Settings, checkpoints: Path) -> "Indexes":
        encoder = SentenceEncoder(settings.encoder).to(pick_device()).eval()
        torch.manual_seed(settings.seed)
        search = search_index(WordCounts(catalog, sources.searched, sources.requests), encoder, settings, checkpoints)
        texts = search.item_vectors * search.item_scale
        alike = likeness(catalog, texts, sources.related, sources.tastes, sources.requests, settings, checkpoints)
        if np.any(sources.admirers) and not catalog.votes.any():  # then only the ratings say what is popular
            recommended = np.log(np.exp(alike.recommended.astype(np.float32)) + sources.admirers)
            alike = replace(alike, recommended=recommended.astype(np.float16))
        return cls(search, alike)

    def files(self) -> dict[str, bytes]:
        return {SEARCH: self.search.dump(), LIKENESS: self.likeness.dump()}
