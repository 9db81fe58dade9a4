"""How well the bot finds and suggests films, through `Recommender.recommend`.

    python -m benchmarks.ranking DATA [MEASURE]... [--model DIR] [--table build/films.csv]

DATA is the folder with requests.zip and redial.zip. The model has learned from the long requests, so for those its
indexes are learned again without each quarter of them, which takes some minutes and the film table.
"""

from collections import Counter
from pathlib import Path

import click

from benchmarks import cases
from catrec_component.catalog.folder import ModelFolder
from catrec_component.evaluation.bot_recall import Hits, measure_hits, offering, typed_cases
from catrec_component.evaluation.episodes import read_data_set
from catrec_component.recommender import Recommender
from catrec_component.resources import SHIPPED_MODEL

MEASURES = ("lines", "recall", "inspired", "redial", "openings", "long")


def _recall(name: str, hits: Hits, *cuts: int) -> None:
    click.echo(f"{name}, {len(hits.places):,} targets: " + ", ".join(f"R@{cut} {hits.recall(cut):.1f}" for cut in cuts))


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("measures", type=click.Choice(MEASURES), nargs=-1)
@click.option("--model", type=Path, default=SHIPPED_MODEL)
@click.option("--table", type=Path, default="build/films.csv", show_default=True)
@click.option("--work", type=Path, default="build/folds", show_default=True, help="Empty it when the model changes.")
@click.option("--folds", type=click.IntRange(min=2), default=4, show_default=True)
def main(data: Path, measures: tuple[str, ...], model: Path, table: Path, work: Path, folds: int) -> None:
    folder, measures = ModelFolder.open(model), measures or MEASURES
    catalog, bot, requests, redial = folder.catalog, Recommender(folder), data / "requests.zip", data / "redial.zip"
    if "lines" in measures:
        for name, half in zip(("chosen on", "held out"), cases.one_liners(catalog), strict=True):
            _recall(f"One line, {name}", measure_hits(bot, half), 1, 3, 10)
    if "recall" in measures:
        _recall("Half-remembered films", measure_hits(bot, cases.half_remembered(requests, catalog)), 1, 10)
    if "inspired" in measures:
        hits = measure_hits(offering(folder, ~(catalog.years > 2020)), cases.inspired(requests, catalog))
        _recall("INSPIRED, films to 2020", hits, 1, 10)
    if "redial" in measures:
        typed = typed_cases(read_data_set(redial, catalog, click.echo).test, catalog)
        _recall("ReDial as typed, films to 2018", measure_hits(offering(folder, ~(catalog.years > 2018)), typed), 1, 10)
    if "openings" in measures:
        firsts = Counter(measure_hits(bot, cases.openings(redial)).firsts)
        commonest = ", ".join(f"{catalog.label(row)} {count}" for row, count in firsts.most_common(3))
        click.echo(f"{firsts.total()} real openings get {len(firsts)} different films. Most often: {commonest}")
    if "long" in measures:
        hits = Hits(0, (), ())
        for one, held in cases.folds(folder, table, work, folds):
            asked = [cases.message(request.text, request.rows) for request in held if not request.describes]
            hits += measure_hits(offering(one, ~(catalog.years > 2017)), asked)
        click.echo(f"Long requests, films to 2017, {hits.cases} requests: P@10 {hits.precision:.1f}")


if __name__ == "__main__":
    main()
