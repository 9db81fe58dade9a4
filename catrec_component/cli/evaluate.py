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

_BOT_KEYS = {False: "bot", True: "bot_own_offers"}
_BOT_NAMES = {False: "The bot, with the titles as typed", True: "The bot, where the earlier offers are its own"}


@click.command()
@click.option("--dialogues", type=Path, required=True, help="JSON Lines, or ReDial's archive or folder.")
@click.option("--model", type=Path, default=SHIPPED_MODEL, help="A model folder; by default the shipped one.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--explanations", is_flag=True, help="Also measure how true the reasons are.")
@click.option("--own-offers", is_flag=True, help="Also measure the bot as if it had made the earlier offers.")
@click.option("--plot", type=Path, help="Draw the calibration plot into this file.")
def command(
    dialogues: Path, model: Path, as_json: bool, explanations: bool, own_offers: bool, plot: Path | None
) -> None:
    """Measure the bot and its bare model on the test part of the dialogues, ranking among the data set's own items."""
    from catrec_component.catalog.folder import ModelFolder
    from catrec_component.evaluation.bot_recall import measure_hits, offering, typed_cases
    from catrec_component.evaluation.calibration import draw, measure_calibration
    from catrec_component.evaluation.episodes import read_data_set
    from catrec_component.evaluation.faithfulness import measure_faithfulness
    from catrec_component.evaluation.recall import by_popularity, by_ranker, measure_recall, recall_table
    from catrec_component.rank.ranker import Ranker

    folder = ModelFolder.open(model)
    ranker = Ranker.open(folder)
    data = read_data_set(dialogues, ranker.catalog, partial(click.echo, err=True))
    if not any(episode.targets for episode in data.test):
        raise CatRecError(
            f"The test part of {dialogues} has no item that the system recommends after the first turn: "
            'mark the dialogues to test on with "split": "test".'
        )
    recall = measure_recall(data, by_ranker(ranker, data.test))
    popularity = measure_recall(data, by_popularity(data, ranker.catalog))
    bot = offering(folder, data.candidates)
    typed = {
        own: list(typed_cases(data.test, folder.catalog, own)) for own in ((False, True) if own_offers else (False,))
    }
    bots = {own: measure_hits(bot, cases) for own, cases in typed.items() if cases}
    calibration = measure_calibration(ranker, data.test)
    faithfulness = measure_faithfulness(ranker, data) if explanations else None
    if as_json:
        parts = {"calibration": calibration, "explanations": faithfulness}
        figures = {name: asdict(part) for name, part in parts.items() if part}
        figures |= {_BOT_KEYS[own]: hits.to_dict() for own, hits in bots.items()}
        click.echo(json.dumps({**recall.to_dict(), "popularity": popularity.to_dict(), **figures}))
    else:
        click.echo(f"Recall in percent among {data.candidates.sum():,} items.\n")
        for own, hits in bots.items():
            click.echo(f"{_BOT_NAMES[own]}, on new items: R@1 {hits.recall(1):.2f}, R@10 {hits.recall(10):.2f}.")
        click.echo("\nThe bare model, with the items given and no filters, and 95% intervals by dialogue:\n")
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
