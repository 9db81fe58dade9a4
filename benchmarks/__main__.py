"""CatRec and its baselines side by side, on ReDial's messages, as a Markdown table.

With no ROWS it measures all of them, in about twenty minutes. Run it on an idle machine.
"""

import os
import tempfile
from importlib import import_module
from pathlib import Path

import click

from benchmarks.bench import STORES, Bench
from benchmarks.table import HEADER
from catrec_component.errors import CatRecError
from catrec_component.plugin.project import rasa_environment

# Each is a function of this name in its module, imported only when it is run: some need torch, some Rasa.
ROWS = {
    "python_turn": "core",
    "turn": "rest",
    "throughput": "rest",
    "action_endpoint": "rest",
    "action_server": "rest",
    "description": "rest",
    "long_message": "rest",
    "turn_200": "rest",
    "memory": "rest",
    "own_time": "own_time",
    "long_conversation": "long_use",
    "history": "history",
    "many_visits": "long_use",
    "first_load": "long_use",
    "recommend": "commands",
    "start": "commands",
    "jsonl_scaling": "commands",
    "catalogue": "large",
    "shop": "large",
    "train": "training_time",
    "train_scaling": "training_time",
    "rasa_train": "commands",
    "evaluate": "commands",
}


@click.command(help=__doc__, epilog=f"ROWS: {', '.join(ROWS)}.")
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)), metavar="[ROWS]...")
@click.option(
    "--redial",
    required=True,
    type=click.Path(exists=True, resolve_path=True, path_type=Path),
    help="ReDial's archive or folder, from https://redialdata.github.io/website/.",
)
@click.option("--store", type=click.Choice(list(STORES)), default="default", help="The tracker store of every bot.")
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="A folder that keeps the trained baselines and the large models for the next run.",
)
def main(rows: tuple[str, ...], redial: Path, store: str, keep: Path | None) -> None:
    os.environ.update(rasa_environment())
    click.echo(HEADER)
    try:
        with tempfile.TemporaryDirectory() as scratch, Bench(redial, Path(scratch), store, keep) as bench:
            for name in rows or ROWS:
                for row in getattr(import_module(f"benchmarks.{ROWS[name]}"), name)(bench):
                    click.echo(row)
    except CatRecError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
