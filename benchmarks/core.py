"""Turns in Python, with no Rasa: read, encode, rank and explain."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.bench import Bench
from benchmarks.table import Row, faster, milliseconds, times
from catrec_component import Recommender, Turn
from catrec_component.catalog.dialogue_file import Dialogue
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.training.reweigh import revise

BERT = "google-bert/bert-base-uncased"


def histories(dialogues: Iterable[Dialogue]) -> list[tuple[Turn, ...]]:
    """The conversation up to each of the user's messages, whose titles are left to be found in the text."""
    found = []
    for dialogue in dialogues:
        turns = [replace(line.turn, items=None) if line.turn.speaker == "user" else line.turn for line in dialogue]
        found += [tuple(turns[:end]) for end, turn in enumerate(turns, 1) if turn.speaker == "user"]
    return found


def median_turn(recommender: Recommender, conversations: list[tuple[Turn, ...]]) -> float:
    return median(milliseconds(recommender.recommend, turns)[0] for turns in conversations)


def python_turn(bench: Bench) -> Iterator[Row]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    recommender, conversations = Recommender.load(), histories(bench.dialogues(20))
    tokenizer, bert = AutoTokenizer.from_pretrained(BERT, truncation_side="left"), AutoModel.from_pretrained(BERT)
    category_tokens = "[CLS] " * len(recommender.catalog.categories)

    @torch.inference_mode()
    def papers_turn(turns: tuple[Turn, ...]) -> None:
        history = category_tokens + " [SEP] ".join(turn.text for turn in turns)
        bert(**tokenizer(history, truncation=True, return_tensors="pt"))

    ours = median_turn(recommender, conversations)
    paper = median(milliseconds(papers_turn, turns)[0] for turns in conversations)
    yield Row("One turn in Python", "ms", ours, "BERT-base in torch over the whole history", paper, faster(50))


def catalogue(bench: Bench) -> Iterator[Row]:
    conversations = histories(bench.dialogues(50))
    for factor, most in (10, 3), (100, 20):
        larger = Recommender.load(enlarged_model(factor, bench.scratch / f"times-{factor}"))
        ours, shipped = median_turn(larger, conversations), median_turn(Recommender.load(), conversations)
        measure = f"A turn with {factor} times the catalogue ({len(larger.catalog):,} items)"
        yield Row(measure, "ms", ours, "The shipped catalogue", shipped, times(most=most))


def enlarged_model(factor: int, out: Path) -> Path:
    """The shipped model with copies of each item, under titles made of the real titles' words."""
    folder, chance = ModelFolder.open(SHIPPED_MODEL), random.Random(0)
    old = folder.catalog
    titles = [title.split() for title in old.columns["title"]]
    words = [word for title in titles for word in title]
    copies = [(copy, row) for copy in range(1, factor) for row in range(len(old))]
    columns = {name: column * factor for name, column in old.columns.items()}
    columns["id"][len(old) :] = [f"copy-{copy}-{row}" for copy, row in copies]
    columns["title"][len(old) :] = [" ".join(chance.choices(words, k=max(2, len(titles[row])))) for _, row in copies]
    for name in "aliases", "other_ids":
        columns[name][len(old) :] = [""] * len(copies)
    revise(folder, Catalog(columns, old.categories), [*range(len(old))] * factor, out)
    return out
