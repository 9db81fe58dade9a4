"""Another catalogue: OpenDialKG's book dialogues (Moon et al. 2019, CC BY-NC 4.0), as iai-group/iEvaLM-CRS has them.

Converts an archive of dialog_Books.jsonl and id2info.json to books.csv and dialogues.jsonl, trains on the catalogue
alone and with the dialogues, and prints recall on the last fifth of the dialogues.
"""

import json
import re
import subprocess
import sys
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from catrec_component.catalog.catalog_file import write_catalog
from catrec_component.catalog.item_table import Catalog, Item

TEST_SHARE = 0.2
# The source's "genres" are hundreds of subjects, places and forms. These become categories, and all become keywords.
CATEGORIES = {
    "Adventure": "adventure|action",
    "Biography": "biograph|memoir",
    "Children": "children",
    "Classics": "classics",
    "Comedy": "comedy|comic novel|humou?r|satire",
    "Crime": "crime|murder|detective",
    "Drama": "drama|tragedy",
    "Fantasy": "fantasy|fairy",
    "History": "histor",
    "Horror": "horror|gothic",
    "Mystery": "mystery",
    "Non-fiction": "non-fiction|philosophy|reference|self-help",
    "Romance": "romance",
    "Science Fiction": "science fiction|sci-fi|dystopia|apocalyptic",
    "Thriller": "thriller|suspense|espionage",
    "Young Adult": "young.adult",
}


def book(item_id: str, facts: Mapping[str, Any]) -> Item:
    subjects = dict.fromkeys(re.sub(r" ?[(#].*", "", genre).lower() for genre in facts.get("genre", ()))
    year = facts.get("year", "")
    known = {
        "year": int(year) if re.fullmatch(r"[12]\d{3}", year) else None,
        "creators": tuple(dict.fromkeys(facts.get("writer", ()))),
        "keywords": tuple(subjects),
    }
    return Item(
        item_id,
        facts["name"],
        tuple(name for name, pattern in CATEGORIES.items() if re.search(pattern, "\n".join(subjects))),
        {name: value for name, value in known.items() if value},
    )


def convert(source: Path, out: Path) -> None:
    """The catalogue is every item that a book dialogue names."""
    with zipfile.ZipFile(source) as archive:
        facts = json.loads(archive.read("id2info.json"))
        dialogues = [json.loads(line) for line in archive.read("dialog_Books.jsonl").splitlines()]
    id_of = {item["name"]: item_id for item_id, item in facts.items()}
    named = {id_of[name] for dialogue in dialogues for turn in dialogue for name in turn["item"]}
    out.mkdir(parents=True, exist_ok=True)
    write_catalog(Catalog.of(book(item_id, facts[item_id]) for item_id in sorted(named, key=int)), out / "books.csv")
    with (out / "dialogues.jsonl").open("w", encoding="utf-8") as file:
        for number, dialogue in enumerate(dialogues):
            turns = [
                {
                    "speaker": "user" if turn["role"] == "user" else "system",
                    "text": turn["text"],
                    "items": [id_of[name] for name in turn["item"]],
                }
                for turn in dialogue
            ]
            split = "test" if number >= (1 - TEST_SHARE) * len(dialogues) else "train"
            print(json.dumps({"split": split, "turns": turns}), file=file)


def catrec(*arguments: object) -> str:
    command = [sys.executable, "-m", "catrec_component.cli", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@click.command(help=__doc__)
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=Path, default="build/books", show_default=True)
@click.option("--convert-only", is_flag=True)
def main(source: Path, out: Path, convert_only: bool) -> None:
    convert(source, out)
    if convert_only:
        return
    dialogues = ("--dialogues", out / "dialogues.jsonl")
    for name, folder, learn_from in (("Catalogue alone", "alone", ()), ("With dialogues", "dialogues", dialogues)):
        started = time.perf_counter()
        catrec("train", "--catalog", out / "books.csv", *learn_from, "--out", out / folder)
        seconds = time.perf_counter() - started
        figures = json.loads(catrec("evaluate", *dialogues, "--model", out / folder, "--json"))
        new = figures["new"]
        print(f"{name}: R@10 {new['recall@10']:.1f} on {new['targets']} new items ({seconds:.0f} s to train)")
        print(f"{name}, the bot with the titles as typed: R@10 {figures['bot']['recall@10']:.1f}")
    print(f"Popularity: R@10 {figures['popularity']['new']['recall@10']:.1f}")


if __name__ == "__main__":
    main()
