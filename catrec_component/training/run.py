"""One training run, from the catalogue and the dialogues to a model folder."""

import hashlib
import random
import shutil
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import torch

from catrec_component.catalog.folder import CARD, check_replaceable, write_folder
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.packing import pack
from catrec_component.catalog.request_file import read_requests
from catrec_component.errors import CatRecError
from catrec_component.evaluation.episodes import DataSet, Episode
from catrec_component.evaluation.recall import Recall, by_scores, measure_recall
from catrec_component.rank.blend import BLEND, Blend
from catrec_component.training.card import card
from catrec_component.training.evidence_model import EvidenceModel
from catrec_component.training.fit import pick_device
from catrec_component.training.indexes import Indexes, Sources
from catrec_component.training.paper_model import Ablation, PaperModel
from catrec_component.training.ratings import read_ratings, taste_neighbours
from catrec_component.training.settings import Settings

_LEAST_FOR_VALIDATION = 10  # dialogues; fewer would stop training by chance


@dataclass(frozen=True)
class Job:
    catalog: Catalog
    out: Path
    data: DataSet = field(default_factory=DataSet)
    method: str = "evidence"
    settings: Settings = field(default_factory=Settings)
    ablation: Ablation | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)  # such as the vocabulary
    credits: str = ""
    searched: Mapping[str, Sequence[str]] = field(default_factory=dict)  # texts that are indexed but never stored
    related: Sequence[tuple[int, ...]] = ()  # for each row, the rows that the catalogue calls alike, the best first
    ratings: Path | None = None
    requests: Path | None = None
    hidden: frozenset[int] = frozenset()  # rows to keep out of training, to measure how such items fare


def train(job: Job, say: Callable[[str], None]) -> Recall | None:
    """Train, and write the model unless it is the oracle. Gives the torch model's recall on the test part."""
    check_replaceable(job.out)
    settings = job.settings
    hidden = np.isin(np.arange(len(job.catalog)), list(job.hidden))
    episodes = [episode.without(job.hidden) for episode in job.data.train] if job.hidden else job.data.train
    if job.method == "paper" and not job.catalog.categories:
        raise CatRecError("The paper's method needs categories, and no item has one: use the default method.")
    if (episodes or job.method == "paper") and not any(episode.targets for episode in episodes):
        raise CatRecError(
            "No training dialogue has an item that the system recommends after the first turn: "
            "give such --dialogues, or train the evidence method on the catalogue alone."
        )
    if job.method == "paper":  # it knows nothing of time, and validates on a random part
        episodes = random.Random(settings.seed).sample(episodes, len(episodes))
    held = int(len(episodes) * settings.validation)
    cut = len(episodes) - (held if held >= _LEAST_FOR_VALIDATION else 0)
    catalog = _with_mentions(job.catalog, episodes)
    requests = read_requests(job.requests, catalog, say) if job.requests else []
    likes = read_ratings(job.ratings, catalog, say) if job.ratings else None

    # A checkpoint serves only a run with the same inputs.
    inputs = repr((episodes, settings, job.method, job.ablation, job.searched, job.related, requests))
    digest = hashlib.sha256(pack(catalog) + inputs.encode(errors="ignore"))
    for part in () if likes is None else (likes.indptr, likes.indices):
        digest.update(part.tobytes())
    all_checkpoints = job.out.resolve().with_name(f".{job.out.resolve().name}.checkpoint")
    checkpoints = all_checkpoints / digest.hexdigest()[:16]

    say(f"Training on {len(catalog):,} items and {cut:,} dialogues, on {pick_device().type}.")
    sources = Sources(job.searched, job.related, requests=requests)
    if likes is not None:
        sources = replace(sources, tastes=taste_neighbours(likes, settings.indexing), admirers=likes.getnnz(axis=0))
    indexes = Indexes.learn(catalog, sources, settings, checkpoints)
    torch.manual_seed(settings.seed)
    model: EvidenceModel | PaperModel
    if job.method == "paper":
        model = PaperModel(catalog, episodes[:cut], settings, job.ablation)
    else:
        model = EvidenceModel(catalog, episodes[:cut], settings, hidden, indexes.likeness, checkpoints)
    model.learn(episodes[cut:], checkpoints)
    test = job.data.test
    recall = measure_recall(job.data, by_scores(model.predict(test))) if any(one.targets for one in test) else None
    if job.ablation != "oracle":
        files = {**job.files, **indexes.files(), **model.export()}
        files[BLEND] = (Blend() if catalog.votes.any() else Blend().without_votes()).dump()
        files[CARD] = card(replace(job, catalog=catalog), cut, recall).encode()
        write_folder(job.out, job.method, catalog, files)
    shutil.rmtree(all_checkpoints, ignore_errors=True)
    return recall


def _with_mentions(catalog: Catalog, episodes: Sequence[Episode]) -> Catalog:
    counts = Counter(row for episode in episodes for row in episode.rows())
    return catalog.with_columns(mentions=[counts[row] for row in range(len(catalog))])
