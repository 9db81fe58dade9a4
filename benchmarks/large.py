"""Turns in Python on large catalogues, which are made of copies of a small one's items."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.bench import Bench
from benchmarks.commands import seconds
from benchmarks.core import histories
from benchmarks.table import Row, milliseconds, times
from catrec_component import Recommender
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.conversation import Conversation
from catrec_component.resources import PROJECT, SHIPPED_MODEL
from catrec_component.training.reweigh import revise
from tests.servers import CATREC

SHIPPED = "The shipped catalogue"
SHOP_ITEMS = 100_000
_CATEGORIES = ("comedy", "drama", "thriller", "romance", "crime film")
_LANGUAGES = ("French", "German", "Italian", "Japanese")
# Each has numbers of its own, so no cache holds its filter.
_FILM_FILTERS = [
    f"a {category} in {language} from after {1950 + step} under {100 + step} minutes"
    for step, (category, language) in enumerate(product(_CATEGORIES, _LANGUAGES * 2))
]
_SHOP_FILTERS = [
    f"a {wish} under £{100 + step} that weighs less than {900 + step} g"
    for step, wish in enumerate(("red jacket", "waterproof jacket", "blue jacket in stock", "nylon jacket") * 10)
]


def catalogue(bench: Bench) -> Iterator[Row]:
    folder, conversations = ModelFolder.open(SHIPPED_MODEL), histories(bench.dialogues(20))
    for factor, most in (10, 3), (100, 20):
        path = bench.kept(f"{folder.fingerprint}-times-{factor}", partial(enlarge, folder, factor))
        larger, shipped = _ready(path), _ready(SHIPPED_MODEL)
        measure = f"A turn with {factor} times the catalogue ({len(larger.catalog):,} items)"
        for name, asked in (measure, conversations), ("The same, with a filter on four facts", _FILM_FILTERS):
            yield Row(name, "ms", _median_turn(larger, asked), SHIPPED, _median_turn(shipped, asked), times(most=most))


def shop(bench: Bench) -> Iterator[Row]:
    table = PROJECT / "examples" / "shop.csv"
    small = bench.kept("shop", lambda out: seconds(*CATREC, "train", "--catalog", table, "--out", out))
    folder = ModelFolder.open(small)
    large = _ready(bench.kept("large-shop", partial(enlarge, folder, SHOP_ITEMS // len(folder.catalog))))
    ours, usual = (_median_turn(one, _SHOP_FILTERS) for one in (large, _ready(small)))
    measure = f"A filter on price, weight and more in a shop of {len(large.catalog):,} items"
    yield Row(measure, "ms", ours, f"The example shop of {len(folder.catalog)}", usual)


def _ready(model: Path) -> Recommender:
    recommender = Recommender.load(model)
    recommender.warm_up()
    return recommender


def _median_turn(recommender: Recommender, conversations: Sequence[Conversation]) -> float:
    return median(milliseconds(recommender.recommend, one)[0] for one in conversations)


def enlarge(folder: ModelFolder, factor: int, out: Path) -> None:
    """Write the model with copies of each item, under titles made of the real titles' words."""
    old, chance = folder.catalog, random.Random(0)
    titles = [title.split() for title in old.columns["title"]]
    words = [word for title in titles for word in title]
    copies = [(copy, row) for copy in range(1, factor) for row in range(len(old))]
    columns = {name: column * factor for name, column in old.columns.items()}
    columns["id"][len(old) :] = [f"copy-{copy}-{row}" for copy, row in copies]
    columns["title"][len(old) :] = [" ".join(chance.choices(words, k=max(2, len(titles[row])))) for _, row in copies]
    for name in "aliases", "other_ids":
        columns[name][len(old) :] = [""] * len(copies)
    sources = np.tile(np.arange(len(old)), factor)
    facts = (column.take(sources) for column in old.facts.values())
    revise(folder, Catalog(columns, facts, old.categories), sources.tolist(), out)
