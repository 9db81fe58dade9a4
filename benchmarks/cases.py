"""The requests that ranking is measured and tuned on, and models that have not learned from them."""

import csv
import io
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.folder import ModelFolder, is_model, write_folder
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.request_file import AnsweredRequest, read_requests
from catrec_component.catalog.words import plain_words
from catrec_component.conversation import MAX_CHARACTERS, Turn
from catrec_component.evaluation.bot_recall import Case
from catrec_films.lessons import RATINGS, REQUESTS, ids_by_imdb, recalled

DESCRIPTIONS = Path(__file__).with_name("descriptions.tsv")
LEAST_VOTES = 5000


def message(text: str, targets: Sequence[int]) -> Case:
    return Case((Turn("user", text[:MAX_CHARACTERS]),), tuple(targets))


def one_liners(catalog: Catalog) -> tuple[list[Case], list[Case]]:
    """The half to choose on, and the half to report."""
    rows = {catalog.label(row): row for row in catalog.votes.argsort(kind="stable").tolist()}
    lines = [line.split("\t") for line in DESCRIPTIONS.read_text("utf-8").splitlines() if not line.startswith("#")]
    cases = [message(text, [rows[label]]) for label, text in lines]
    return cases[::2], cases[1::2]


def half_remembered(requests: Path, catalog: Catalog) -> list[Case]:
    """Reddit-TOMT's validation part, on the films with enough votes."""
    posts = ((text, catalog.row_of(ids[0])) for text, ids in recalled(requests, "validation", ids_by_imdb(catalog)))
    return [message(text, [row]) for text, row in posts if row is not None and catalog.votes[row] >= LEAST_VOTES]


def inspired(requests: Path, catalog: Catalog) -> list[Case]:
    """A case for each recommender's message in INSPIRED that names a new film of the table."""
    with zipfile.ZipFile(requests) as archive:
        lines = csv.DictReader(io.StringIO(archive.read("inspired-dev.tsv").decode()), delimiter="\t")
    rows: dict[tuple[str, ...], int] = {}
    for row in catalog.votes.argsort(kind="stable").tolist():
        item = catalog[row]
        rows |= {plain_words(f"{title} {item.year}"): row for title in (*item.aliases, item.title)}
    turns: dict[str, list[Turn]] = defaultdict(list)
    named: dict[str, set[int]] = defaultdict(set)
    cases = []
    for line in lines:
        dialogue, offers = line["dialog_id"], line["speaker"] == "RECOMMENDER"
        found = {rows[key] for title in line["movies"].split(";") if (key := plain_words(title)) in rows}
        if offers and turns[dialogue] and (new := found - named[dialogue]):
            cases.append(Case(tuple(turns[dialogue]), tuple(sorted(new))))
        named[dialogue] |= found
        turns[dialogue].append(Turn("system" if offers else "user", line["text"].replace("QUOTATION_MARK", '"')))
    return cases


def openings(redial: Path, count: int = 100) -> list[Case]:
    """The first message of more than four words of each of the first test dialogues, where it names no film."""
    asked = ([line.turn for line in one if line.turn.speaker == "user"] for one in read_dialogues(redial).test)
    firsts = (next((turn for turn in turns if len(turn.text.split()) > 4), None) for turns in asked)
    return [message(turn.text, []) for turn in firsts if turn and not turn.items][:count]


def folds(
    model: ModelFolder, table: Path, work: Path, count: int
) -> Iterator[tuple[ModelFolder, list[AnsweredRequest]]]:
    """The model with its indexes learned again without a share of the requests, and that share.

    `table` is the film table, beside which `catrec films` wrote the ratings and requests. The models stay in `work`.
    """
    from catrec_component.training.indexes import Indexes, Sources
    from catrec_component.training.ratings import read_ratings, taste_neighbours
    from catrec_component.training.settings import Settings

    catalog, settings, tastes = model.catalog, Settings(), None
    requests = read_requests(table.with_name(REQUESTS), catalog, click.echo)
    for fold in range(count):
        out = work / f"fold-{fold + 1}-of-{count}"
        if not is_model(out):
            if tastes is None:
                file = read_catalog(table, click.echo)
                likes = read_ratings(table.with_name(RATINGS), catalog, click.echo)
                tastes = taste_neighbours(likes, settings.indexing)
            kept = [request for number, request in enumerate(requests) if number % count != fold]
            with tempfile.TemporaryDirectory() as scratch:
                sources = Sources(file.searched, file.related, tastes, kept)
                indexes = Indexes.learn(catalog, sources, settings, Path(scratch))
            write_folder(out, model.method, catalog, model.files() | indexes.files())
        yield ModelFolder.open(out), requests[fold::count]
