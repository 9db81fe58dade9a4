"""`catrec evaluate`."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from catrec_component.errors import CatRecError
from catrec_component.resources import SHIPPED_MODEL

if TYPE_CHECKING:
    from catrec_component.evaluation.faithfulness import Faithfulness


@click.command()
@click.option("--dialogues", type=Path, required=True, help="JSON Lines, or ReDial's archive or folder.")
@click.option("--model", type=Path, default=SHIPPED_MODEL, help="A model folder; by default the shipped one.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--explanations", is_flag=True, help="Also measure how true the reasons are.")
@click.option("--plot", type=Path, help="Draw the calibration plot into this file.")
def command(dialogues: Path, model: Path, as_json: bool, explanations: bool, plot: Path | None) -> None:
    """Measure the served model on the test part of the dialogues, ranking among the data set's own items."""
    from catrec_component.catalog.folder import ModelFolder
    from catrec_component.evaluation.calibration import draw, measure_calibration
    from catrec_component.evaluation.episodes import read_data_set
    from catrec_component.evaluation.faithfulness import measure_faithfulness
    from catrec_component.evaluation.recall import by_popularity, by_ranker, measure_recall, recall_table
    from catrec_component.rank.ranker import Ranker

    ranker = Ranker.open(ModelFolder.open(model))
    data = read_data_set(dialogues, ranker.catalog, partial(click.echo, err=True))
    if not any(episode.targets for episode in data.test):
        raise CatRecError(
            f"The test part of {dialogues} has no item that the system recommends after the first turn: "
            'mark the dialogues to test on with "split": "test".'
        )
    recall = measure_recall(data, by_ranker(ranker, data.test))
    popularity = measure_recall(data, by_popularity(data, ranker.catalog))
    calibration = measure_calibration(ranker, data.test)
    faithfulness = measure_faithfulness(ranker, data) if explanations else None
    if as_json:
        parts = {"calibration": calibration, "explanations": faithfulness}
        figures = {name: asdict(part) for name, part in parts.items() if part}
        click.echo(json.dumps({**recall.to_dict(), "popularity": popularity.to_dict(), **figures}))
    else:
        click.echo(f"Recall in percent among {data.candidates.sum():,} items, with 95% intervals by dialogue:\n")
        click.echo(recall_table({"Model": recall, "Popularity": popularity}))
        if calibration:
            click.echo(
                f"\nCategories: RMSE {calibration.rmse:.3f}; expected calibration error {calibration.error:.3f}, "
                f"and {calibration.shown_error:.3f} on the percentages high enough to be shown."
            )
        if faithfulness:
            click.echo(_describe(faithfulness))
    if plot and calibration:
        draw(calibration, plot)


def _describe(found: "Faithfulness") -> str:
    lines = [f"\nReasons, on {found.cases:,} turns: the terms add up to the score to within {found.largest_gap:.3f}."]
    for name, fall in (("its first reason", found.first_reason), ("another piece", found.other_piece)):
        lines.append(
            f"Without {name}, the best item has mean rank {fall.mean_rank:.1f} (median {fall.median_rank:.0f}) "
            f"and loses first place in {fall.displaced:.0f}% of them."
        )
    return "\n".join(lines)
