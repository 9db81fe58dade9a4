"""The two further files that the film model learns from, by the table's ids: ratings, and answered requests."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import fold_lines
from catrec_films.sources import archive_at

RATINGS, REQUESTS = "ratings.csv", "requests.jsonl"
LISTS = Path(__file__).with_name("lists.txt")


def write_lessons(folder: Path, catalog: Catalog, out: Path) -> list[str]:
    """Write both files into `out`, from the archives in `folder`. Gives the listed titles that the table lacks."""
    ids = ids_by_imdb(catalog)
    _write_ratings(folder / "tastes.zip", ids, out / RATINGS)
    lists, missing = read_lists(catalog)
    requests = [
        *({"description": text, "items": items} for text, items in recalled(folder / "requests.zip", "train", ids)),
        *({"request": text, "items": items} for text, items in long_requests(folder / "requests.zip", ids)),
        *({"description": text, "items": items} for text, items in lists),
    ]
    (out / REQUESTS).write_text("".join(json.dumps(request) + "\n" for request in requests))
    return missing


def ids_by_imdb(catalog: Catalog) -> dict[str, str]:
    links = zip(catalog.columns["link"], catalog.columns["id"], strict=True)
    return {found[0]: item_id for link, item_id in links if (found := re.search(r"tt\d+", link))}


def recalled(requests: Path, part: str, ids: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    """Reddit-TOMT's posts on half-remembered films, each with its answer."""
    posts = _records(requests, f"recall-{part}.jsonl")
    return [(f"{post['title']}\n{post['text']}", [ids[post["imdb_id"]]]) for post in posts if post["imdb_id"] in ids]


def long_requests(requests: Path, ids: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    """Requests from r/MovieSuggestions, each with what people suggested."""
    return [
        (post["request"], [ids[answer["imdb"]] for answer in post["answers"] if answer["imdb"] in ids])
        for post in _records(requests, "narrative.jsonl")
    ]


def read_lists(catalog: Catalog) -> tuple[list[tuple[str, list[str]]], list[str]]:
    """The project's own lists of films, each under the words that describe them all; and the titles not found."""
    items = sorted(catalog, key=lambda item: item.votes or 0)
    names = [(name, item) for item in items for name in item.aliases] + [(item.title, item) for item in items]
    keys = _keys([name for name, _ in names])
    known = {(key, item.year): item.id for key, (_, item) in zip(keys, names, strict=True)}
    lists, missing = [], []
    for line in LISTS.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            heading, _, titles = line.partition("|")
            found = []
            for title in titles.split("; "):
                (key,), year = _keys([title[:-5]]), int(title[-4:])
                near = [known[key, one] for one in (year, year + 1, year - 1) if (key, one) in known]
                found += near[:1]
                missing += [] if near else [title]
            lists.append((heading, found))
    return lists, missing


def _keys(titles: list[str]) -> list[str]:
    return [key.replace(" ", "") for key in fold_lines("\n".join(titles))]


def _records(path: Path, member: str) -> Iterator[dict[str, Any]]:
    with archive_at(path) as archive:
        return map(json.loads, archive.read(member).splitlines())


def _write_ratings(tastes: Path, ids: Mapping[str, str], out: Path) -> None:
    """The archive has a sparse matrix of people by films, with each entry's column as the step from the one before."""
    with archive_at(tastes) as archive:
        matrix = dict(np.load(io.BytesIO(archive.read("ratings.npz"))))
    films = [ids.get(f"tt{number:07d}") for number in matrix["imdb"].tolist()]
    with out.open("w") as file:
        file.write("user,item,rating\n")
        for user, (start, end) in enumerate(zip(matrix["indptr"][:-1], matrix["indptr"][1:], strict=True)):
            columns, ratings = matrix["step"][start:end].cumsum().tolist(), matrix["rating"][start:end].tolist()
            pairs = zip(map(films.__getitem__, columns), ratings, strict=True)
            file.writelines(f"{user},{film},{rating}\n" for film, rating in pairs if film)
