"""`catrec train`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from catrec_component.errors import CatRecError, needs_extra
from catrec_component.training.settings import DEFAULT_ENCODER, PAPER, Settings

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
warn = partial(click.echo, err=True)


@click.command()
@click.option("--catalog", type=Path, required=True, help="The items, as CSV.")
@click.option("--dialogues", type=Path, help="JSON Lines, or ReDial's archive or folder.")
@click.option("--out", type=Path, required=True, help="The model folder to write or replace.")
@click.option("--method", type=click.Choice(["evidence", "paper"]), default="evidence", show_default=True)
@click.option("--encoder", default=DEFAULT_ENCODER, show_default=True, help="A BERT-style model's name or folder.")
@click.option("--ablation", type=click.Choice(["end-to-end", "oracle"]), help="Of the paper's method.")
@click.option("--epochs", type=click.IntRange(min=1), help="At most this many.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--no-validation", is_flag=True, help="Train on the validation dialogues too, without early stopping.")
@click.option("--vocabulary", type=_FILE, help="The words that people use for these items, as YAML.")
@click.option("--topics", type=_FILE, help="The subjects that people ask for, as YAML.")
@click.option("--credits", type=_FILE, help="Markdown for the card, on the data and its licences.")
def command(catalog: Path, dialogues: Path | None, out: Path, method: str, **options: Any) -> None:
    """Train a recommender. After an interruption, the same command goes on where it stopped."""
    from catrec_component.catalog.catalog_file import read_catalog
    from catrec_component.catalog.folder import TOPICS, VOCABULARY
    from catrec_component.catalog.topics import read_topics
    from catrec_component.evaluation.episodes import DataSet, read_data_set
    from catrec_component.evaluation.recall import recall_table

    if options["ablation"] and method != "paper":
        raise CatRecError("The ablations are those of the paper's method: add --method paper.")
    settings = replace(PAPER if method == "paper" else Settings(), encoder=options["encoder"], seed=options["seed"])
    settings = replace(
        settings,
        epochs=options["epochs"] or settings.epochs,
        validation=0 if options["no_validation"] else settings.validation,
    )
    if options["topics"]:
        read_topics(options["topics"])  # a fault in it must not wait for the end of training
    named = {VOCABULARY: options["vocabulary"], TOPICS: options["topics"]}
    files = {name: path.read_bytes() for name, path in named.items() if path}
    credits = options["credits"].read_text("utf-8-sig") if options["credits"] else ""
    file = read_catalog(catalog, warn)
    items = file.catalog
    data = read_data_set(dialogues, items, warn) if dialogues else DataSet()
    with needs_extra("train"):
        from catrec_component.training.run import Job, train

    recall = train(
        Job(items, out, data, method, settings, options["ablation"], files, credits, file.searched, file.related), warn
    )
    if recall:
        click.echo(recall_table({"Torch": recall}))
    click.echo(
        "The oracle needs the answer, so no model was written." if options["ablation"] == "oracle" else f"Wrote {out}."
    )
