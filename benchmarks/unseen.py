"""How items that training never saw fare, against a cosine search over item text.

    python -m benchmarks.unseen CATALOGUE DIALOGUES

A tenth of the data set's items is kept out of training: out of the dialogues, the composed requests and the loss.
The targets are the new test targets among those items.
"""

import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
import torch

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.standing import item_text
from catrec_component.evaluation.episodes import read_data_set
from catrec_component.evaluation.recall import by_ranker, by_scores, measure_recall, recall_table
from catrec_component.rank.ranker import Ranker
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.fit import pick_device
from catrec_component.training.run import Job, train
from catrec_component.training.settings import DEFAULT_ENCODER, Settings
from catrec_component.types import Floats


@click.command()
@click.argument("catalogue", type=Path)
@click.argument("dialogues", type=Path)
@click.option("--encoder", default=DEFAULT_ENCODER)
@torch.no_grad()
def main(catalogue: Path, dialogues: Path, encoder: str) -> None:
    catalog = read_catalog(catalogue, print).catalog
    data = read_data_set(dialogues, catalog, print)
    hidden = data.candidates & (np.random.default_rng(0).random(len(catalog)) < 0.1)
    with tempfile.TemporaryDirectory() as scratch, torch.enable_grad():
        out, rows = Path(scratch, "model"), frozenset(np.flatnonzero(hidden).tolist())
        settings = Settings(encoder, validation=0, slim_from=sys.maxsize)  # slimming would double the time
        train(Job(catalog, out, replace(data, test=()), settings=settings, hidden=rows), print)
        ranker = Ranker.open(ModelFolder.open(out))

    test = [replace(one, targets=tuple(t for t in one.targets if t.new and hidden[t.row])) for one in data.test]
    embed = SentenceEncoder(encoder).to(pick_device()).eval().embed
    items = embed([item_text(item) for item in catalog]).cpu().numpy()

    def cosine(mentions: bool) -> Iterator[Floats]:
        """The query is the sum of the user's messages and, if asked, of the texts of the items mentioned."""
        for episode in test:
            turns = embed([turn.text for turn in episode.utterances]).cpu().numpy()
            for vector, turn in zip(turns, episode.utterances, strict=True):
                vector *= turn.speaker == "user"
                vector += items[list(turn.items)].sum(axis=0) * mentions
            yield turns.cumsum(axis=0)[[target.after - 1 for target in episode.targets]] @ items.T

    for among, candidates in (("the unseen items", hidden), ("all the data set's items", data.candidates)):
        part = replace(data, test=test, candidates=candidates)
        rankings = {
            "Model": by_ranker(ranker, test),
            "Cosine, messages": by_scores(cosine(False)),
            "Cosine, messages and mentions": by_scores(cosine(True)),
        }
        print(f"\nRanking among {among} ({candidates.sum():,}):\n")
        print(recall_table({name: measure_recall(part, ranking) for name, ranking in rankings.items()}))


if __name__ == "__main__":
    main()
