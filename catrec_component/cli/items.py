"""`catrec items`."""

from pathlib import Path

import click

from catrec_component.errors import CatRecError
from catrec_component.resources import SHIPPED_MODEL


@click.command()
@click.option(
    "--add", type=Path, metavar="FILE", help="Add the items in this CSV file, and update those already there."
)
@click.option("--only", type=Path, metavar="FILE", help="Keep only the items that this CSV file names.")
@click.option("--model", type=Path, metavar="DIR", help="The model folder.  [default: the shipped one]")
@click.option("--out", type=Path, metavar="DIR", help="Write the changed model here.  [default: over --model]")
def command(add: Path | None, only: Path | None, model: Path | None, out: Path | None) -> None:
    """Change a model's items without training.

    A row names an item by its id, or else by its title and year. Facts that the row leaves out are kept.
    Give one file as both --add and --only to get exactly its items.
    """
    from catrec_component.catalog.catalog_file import read_entries
    from catrec_component.catalog.edit import revise_items
    from catrec_component.catalog.folder import ModelFolder
    from catrec_component.training.reweigh import revise

    def warn(message: str) -> None:
        click.echo(f"Warning: {message}", err=True)

    file, out = add or only, out or model
    if not file or (add and only and add.resolve() != only.resolve()):
        raise CatRecError(
            "Give one CSV file: as --add FILE to add or update its items, or as --only FILE to keep just those."
        )
    if not out:
        raise CatRecError(
            f"Give --out DIR for the changed model, or --model {SHIPPED_MODEL} to change the shipped one itself."
        )
    folder = ModelFolder.open(model or SHIPPED_MODEL)
    revision = revise_items(folder.catalog, read_entries(file, warn), warn, add=bool(add), keep_others=not only)
    revise(folder, revision.catalog, revision.sources, out)
    click.echo(
        f"Added {revision.added:,}, updated {revision.updated:,}, removed {revision.removed:,}: "
        f"{out} has {len(revision.catalog):,} items."
    )
