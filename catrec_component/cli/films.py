"""`catrec films`."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=Path, default="build/films.csv", show_default=True, help="The catalogue to write.")
def command(folder: Path, out: Path) -> None:
    """Build the film table from the public data sets in FOLDER."""
    from catrec_films.table import Material, build_table, write_table

    rows = build_table(Material.read(folder))
    write_table(rows, out)
    click.echo(f"Wrote {len(rows):,} films to {out}.")
