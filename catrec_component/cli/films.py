"""`catrec films`."""

from pathlib import Path

import click

from catrec_component.resources import SHIPPED_MODEL


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=Path, default="build/films.csv", show_default=True, help="The catalogue to write.")
def command(folder: Path, out: Path) -> None:
    """Build the film table from the public data sets in FOLDER."""
    from catrec_component.catalog.catalog_file import write_catalog
    from catrec_component.catalog.topics import read_topics
    from catrec_films.table import build_table

    topics = read_topics(SHIPPED_MODEL / "topics.yml").values()
    catalog = build_table(folder, {word for topic in topics for word in topic.words})
    out.parent.mkdir(parents=True, exist_ok=True)
    write_catalog(catalog, out)
    click.echo(f"Wrote {len(catalog):,} films to {out}.")
