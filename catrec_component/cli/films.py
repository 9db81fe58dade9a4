"""`catrec films`."""

from pathlib import Path

import click

from catrec_component.errors import needs_extra
from catrec_films.note_file import NOTES


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=Path, default="build/films.csv", show_default=True, help="The catalogue to write.")
@click.option(
    "--notes",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=NOTES,
    help="A folder of notes on films, instead of the project's own.",
)
def command(folder: Path, out: Path, notes: Path) -> None:
    """Build the film table from the public data sets in FOLDER, and check the notes on films."""
    with needs_extra("train"):
        from catrec_films.recipe import make_table

    make_table(folder, notes, out, click.echo)
