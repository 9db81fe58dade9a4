"""CatRec and its baselines side by side, on ReDial's messages, as a Markdown table.

With no ROWS it measures all of them, in about ten minutes. Run it on an idle machine.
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
    "own_time": "own_time",
    "turn_200": "rest",
    "memory": "rest",
    "start": "commands",
    "recommend": "commands",
    "catalogue": "core",
    "train_scaling": "commands",
    "jsonl_scaling": "commands",
    "evaluate": "commands",
    "rasa_train": "commands",
    "long_message": "rest",
    "action_server": "rest",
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
def main(rows: tuple[str, ...], redial: Path, store: str) -> None:
    os.environ.update(rasa_environment())
    table = [HEADER]
    try:
        with tempfile.TemporaryDirectory() as scratch, Bench(redial, Path(scratch), store) as bench:
            for name in rows or ROWS:
                click.echo(f"Measuring {name}...", err=True)
                table += map(str, getattr(import_module(f"benchmarks.{ROWS[name]}"), name)(bench))
    except CatRecError as error:
        raise click.ClickException(str(error)) from error
    finally:
        click.echo("\n".join(table))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
