"""Two small catalogues with facts of their own, each with a tiny real model."""

import csv
from pathlib import Path

import pytest

from catrec_component import Recommender

EXAMPLES = Path(__file__).parents[2] / "examples"
GARMENTS = {"Tops": ("Hoodie", "Shirt"), "Shoes": ("Boot", "Sandal"), "Bags": ("Backpack", "Tote")}
COLOURS = ("Red", "Blue", "Green")


@pytest.fixture(scope="session")
def trained_on(tiny_encoder, tmp_path_factory):
    from catrec_component.catalog.catalog_file import read_catalog
    from catrec_component.training.run import Job, train
    from catrec_component.training.settings import Settings

    def trained(path, vocabulary=None):
        out = tmp_path_factory.mktemp(path.stem) / "model"
        settings = Settings(str(tiny_encoder), least_steps=40, requests=2, rate=5e-3, state=32, hidden=32)
        files = {"vocabulary.yml": vocabulary.read_bytes()} if vocabulary else {}
        train(Job(read_catalog(path, print).catalog, out, settings=settings, files=files), print)
        return Recommender.load(out)

    return trained


@pytest.fixture(scope="session")
def shop(trained_on, tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.csv"
    things = [(kind, name, colour) for colour in COLOURS for kind, names in GARMENTS.items() for name in names]
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "categories", "price", "colour", "in stock", "description"])
        for place, (kind, name, colour) in enumerate(things * 2):
            title = f"{('Alder', 'Brook', 'Cedar', 'Dune', 'Elm', 'Fern')[place // 6]} {name}"
            price, in_stock = f"${10 + place * 7 % 36 * 2.5:.2f}", "yes" if place % 4 else "no"
            writer.writerow(
                [title, kind, price, colour, in_stock, f"A sturdy {name.lower()} for every day, number {place}."]
            )
    return trained_on(path)


@pytest.fixture(scope="session")
def recipes(trained_on):
    return trained_on(EXAMPLES / "recipes.csv", EXAMPLES / "recipes.yml")
