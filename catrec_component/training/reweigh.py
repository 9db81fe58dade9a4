"""A model with another item table, without training: a new item's weights are worked out from its facts."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from catrec_component.catalog.folder import WEIGHTS, ModelFolder, write_folder
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import Weights, by_first_row, rounded
from catrec_component.catalog.standing import item_text, standing_features
from catrec_component.rank.likeness import LIKENESS, Likeness
from catrec_component.rank.ranker import Ranker
from catrec_component.rank.search_index import SEARCH, SearchIndex
from catrec_component.training import ridge
from catrec_component.training.reindex import moved_links, reindexed, relikened
from catrec_component.types import Floats

_TEACHERS = 3000  # how many of the old items the new ones learn from


def revise(folder: ModelFolder, catalog: Catalog, sources: Sequence[int | None], out: Path) -> None:
    """Write the model with `catalog` for its table. `sources[row]` is the old row whose weights that row keeps,
    or None for a new item. The categories must be the model's."""
    catalog = Catalog(catalog.columns, catalog.facts.values(), folder.catalog.categories)
    old = Weights.load(folder.checked(WEIGHTS))
    source = np.array([-1 if row is None else row for row in sources])
    prior, matrix = old.prior[source], old.matrix[source]
    if (new := np.flatnonzero(source < 0)).size:
        prior[new], guessed = _from_facts(folder, old, catalog, new.tolist())
        matrix[new] = rounded(guessed, old.scale)[0]

    links = by_first_row(*moved_links(old.link_starts, old.link_rows, old.link_values, source), len(source))
    files = folder.files() | {WEIGHTS: Weights(prior, matrix, old.scale, *links).dump()}
    if SEARCH in files:
        search = reindexed(SearchIndex.load(folder.checked(SEARCH)), folder.catalog, catalog, source)
        likeness = relikened(Likeness.load(folder.checked(LIKENESS)), search, source)
        files |= {SEARCH: search.dump(), LIKENESS: likeness.dump()}
    write_folder(out, folder.method, catalog, files)


def _from_facts(folder: ModelFolder, old: Weights, catalog: Catalog, rows: list[int]) -> tuple[Floats, Floats]:
    teachers = np.argsort(-folder.catalog.fame, kind="stable")[:_TEACHERS]
    items = [*map(folder.catalog.__getitem__, teachers.tolist()), *map(catalog.__getitem__, rows)]
    standing, ranker = (
        standing_features(Catalog.of(items, (c.fact for c in catalog.facts.values()), catalog.categories)),
        Ranker.open(folder),
    )
    with ThreadPoolExecutor(os.cpu_count()) as pool:  # the encoder runs outside the interpreter
        features = np.hstack([np.stack(list(pool.map(ranker.encode, map(item_text, items)))) * 3, standing])
    cut = len(teachers)
    prior = ridge.predict(standing[:cut], old.prior[teachers], standing[cut:], penalty=3)
    # Whoever adds an item wants it offered: having no ratings yet must not bury it.
    prior = np.where(catalog.votes[rows] > 0, prior, np.maximum(prior, np.quantile(old.prior[teachers], 0.75)))
    return prior, ridge.predict(features[:cut], old.of(teachers), features[cut:], penalty=3)
