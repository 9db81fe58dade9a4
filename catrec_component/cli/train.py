"""`catrec train`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from catrec_component.cli.column_option import column_option
from catrec_component.errors import needs_extra
from catrec_component.training.settings import DEFAULT_ENCODER, PAPER, Settings

warn = partial(click.echo, err=True)


@click.command()
@click.option("--catalog", type=Path, metavar="FILE", required=True, help="The items, as CSV or .xlsx.")
@column_option
@click.option("--dialogues", type=Path, help="JSON Lines, or ReDial's archive or folder.")
@click.option("--ratings", type=Path, metavar="FILE", help="People's ratings, as CSV: user, item id, rating.")
@click.option("--requests", type=Path, metavar="FILE", help="Requests and the items that answered them, as JSON Lines.")
@click.option("--out", type=Path, metavar="DIR", required=True, help="The model folder to write or replace.")
@click.option("--force", is_flag=True, help="Also replace the files that you have edited in that folder.")
@click.option("--check", is_flag=True, help="Only say what is made of each column, and check the inputs.")
@click.option("--method", type=click.Choice(["evidence", "paper"]), default="evidence", show_default=True)
@click.option("--encoder", default=DEFAULT_ENCODER, show_default=True, help="A BERT-style model's name or folder.")
@click.option("--ablation", type=click.Choice(["end-to-end", "oracle"]), help="Of the paper's method.")
@click.option("--epochs", type=click.IntRange(min=1), help="At most this many.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--no-validation", is_flag=True, help="Train on the validation dialogues too, without early stopping.")
@click.option("--vocabulary", type=Path, metavar="FILE", help="The words that people use for these items, as YAML.")
@click.option("--topics", type=Path, metavar="FILE", help="The subjects that people ask for, as YAML.")
@click.option("--credits", type=Path, metavar="FILE", help="Markdown for the card, on the data and its licences.")
def command(out: Path, method: str, ablation: Any, **options: Any) -> None:
    """Train a recommender.

    It first says what it made of each column, and checks every input. After an interruption, the same command goes on
    where it stopped.
    """
    from catrec_component.catalog.findings import Faults
    from catrec_component.cli.training_inputs import read_inputs
    from catrec_component.evaluation.recall import recall_table

    faults = Faults()
    if ablation and method != "paper":
        faults.append("The ablations are those of the paper's method: add --method paper.")
    inputs = read_inputs(out, options, faults, click.echo, warn)
    if options["check"]:
        click.echo("The inputs have no fault. Nothing was trained or written.")
        return
    settings = replace(PAPER if method == "paper" else Settings(), encoder=options["encoder"], seed=options["seed"])
    settings = replace(
        settings,
        epochs=options["epochs"] or settings.epochs,
        validation=0 if options["no_validation"] else settings.validation,
    )
    with needs_extra("train"):
        from catrec_component.training.run import Job, train

    file = inputs.file
    job = Job(file.catalog, out, inputs.data, method, settings, ablation, inputs.files, inputs.credits)
    job = replace(job, searched=file.searched, related=file.related)
    if recall := train(replace(job, ratings=options["ratings"], requests=options["requests"]), warn):
        click.echo(recall_table({"Torch": recall}))
    click.echo("The oracle needs the answer, so no model was written." if ablation == "oracle" else f"Wrote {out}.")
