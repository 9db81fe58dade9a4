"""A made-up library whose answers are known: its plots are searched but not stored, and its readers have tastes."""

import json
from dataclasses import replace

import pytest

from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.evaluation.episodes import DataSet

BOOKS = {  # title: keywords, pages, rating, votes, plot
    "Tallow": ("lighthouse storm", 310, 4.1, 900, "The keeper hides a smuggler under the lantern room."),
    "Brine": ("lighthouse whaling", 120, 3.6, 700, "Two sisters salvage a wrecked schooner."),
    "Ember": ("bakery rivalry", 205, 4.4, 800, "A baker poisons the mayor with marzipan."),
    "Quill": ("bakery letters", 480, 3.9, 650, "An archivist forges a treaty."),
    "Fathom": ("desert caravan", 150, 5.0, 2, "A camel driver maps the buried wells."),
    "Gossamer": ("desert glass", 260, 3.2, 500, "A glassblower wanders between oases."),
    "Harrow": ("orchard frost", 330, 4.2, 950, "A widow fights a blight among her pear trees."),
    "Ingot": ("foundry strike", None, 3.8, 400, "The furnace men lay down their tools."),
    "Juniper": ("circus winter", 90, 3.4, 300, "An acrobat trains a lame bear."),
    "Kestrel": ("monastery falconry", 275, 4.0, 600, "A novice steals the abbot's hawk."),
}
ROW = {title: row for row, title in enumerate(BOOKS)}


@pytest.fixture(scope="session")
def book_rows():
    return ROW


@pytest.fixture(scope="session")
def library(tiny_job, tmp_path_factory):
    """It has no categories and no dialogues."""
    from catrec_component.catalog.facts import Fact, FactType
    from catrec_component.training.run import train

    folder = tmp_path_factory.mktemp("library")
    items = []
    for title, (words, pages, rating, votes, _) in BOOKS.items():
        facts = {"keywords": tuple(words.split()), "rating": rating, "votes": votes} | (
            {"pages": pages} if pages else {}
        )
        items.append(Item(title.lower(), title, facts=facts))
    tastes = [("harrow", "juniper"), ("ember", "gossamer"), ("quill", "fathom")]
    ratings = [
        f"{name}{number},{item},{5 if item in loved else 1}"
        for name, loved in zip("abc", tastes, strict=True)
        for number in range(12)
        for pair in tastes
        for item in pair
    ]
    (folder / "ratings.csv").write_text("\n".join(["user,item,rating", *ratings]))
    (folder / "requests.jsonl").write_text(json.dumps({"description": "the zeppelin one", "items": ["quill"]}))
    job = tiny_job(folder / "model", searched={"search_plot": [book[-1] for book in BOOKS.values()]})
    job = replace(
        job,
        catalog=Catalog.of(items, [Fact("pages", FactType.NUMBER)]),
        data=DataSet(),
        settings=replace(job.settings, least_steps=8),
        related=[
            (ROW["Kestrel"],) if title == "Ingot" else (ROW["Brine"],) if title == "Tallow" else () for title in BOOKS
        ],
        ratings=folder / "ratings.csv",
        requests=folder / "requests.jsonl",
    )
    train(job, print)
    return ModelFolder.open(folder / "model")
