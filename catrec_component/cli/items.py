"""`catrec items`."""

from pathlib import Path

import click

from catrec_component.cli.column_option import column_option
from catrec_component.errors import CatRecError
from catrec_component.resources import SHIPPED_MODEL


@click.command()
@click.option("--add", type=Path, metavar="FILE", help="Add the items in this file, and update those already there.")
@click.option("--only", type=Path, metavar="FILE", help="Offer only the items that this file names.")
@click.option("--model", type=Path, metavar="DIR", help="The model folder.  [default: the shipped one]")
@click.option("--out", type=Path, metavar="DIR", help="Write the changed model here.  [default: over --model]")
@column_option
@click.option("--force", is_flag=True, help="Replace another model at --out.")
def command(
    add: Path | None, only: Path | None, model: Path | None, out: Path | None, roles: dict[str, str], force: bool
) -> None:
    """Change a model's items without training.

    A row of the CSV or .xlsx file names an item by its id, or else by its title and year. With --add, facts that the
    row leaves out are kept. --only changes no fact, and people can still name the items that are not offered.
    Give one file as both to offer exactly its items.
    """
    from catrec_component.catalog.catalog_file import read_entries
    from catrec_component.catalog.edit import revise_items
    from catrec_component.catalog.folder import ModelFolder, check_replaceable, is_model, write_folder

    def warn(message: str) -> None:
        click.echo(f"Warning: {message}", err=True)

    file, out = add or only, out or model
    if not file or (add and only and add.resolve() != only.resolve()):
        raise CatRecError(
            "Give one file: as --add FILE to add or update its items, or as --only FILE to offer just those."
        )
    if not out:
        raise CatRecError(
            f"Give --out DIR for the changed model, or --model {SHIPPED_MODEL} to change the shipped one itself."
        )
    folder = ModelFolder.open(model or SHIPPED_MODEL)
    check_replaceable(out)
    if is_model(out) and not out.samefile(folder.path) and not force:
        raise CatRecError(
            f"{out} already holds a model, which a changed copy of {folder.path} would replace: "
            f"give --model {out} to change that one, another --out, or --force."
        )
    entries = read_entries(file, warn, folder.catalog, roles, naming_only=not add)
    if add:
        click.echo(entries.report)
    revision = revise_items(folder.catalog, entries, warn, add=bool(add), only=bool(only))
    if add:
        from catrec_component.training.reweigh import revise

        revise(folder, revision.catalog, revision.sources, out)
    else:
        write_folder(out, folder.method, revision.catalog, folder.files())
    offered, size = int(revision.catalog.presentable.sum()), len(revision.catalog)
    others = f" on offer, and knows {size - offered:,} more" if offered < size else ""
    items = "1 item" if offered == 1 else f"{offered:,} items"
    click.echo(f"Added {revision.added:,}, updated {revision.updated:,}: {out} has {items}{others}.")
