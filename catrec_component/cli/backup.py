"""`catrec backup`."""

import asyncio
from pathlib import Path

import click

from catrec_component.cli.stored import bots_store, endpoints_option
from catrec_component.errors import CatRecError


@click.command()
@click.argument("out", metavar="FILE", type=click.Path(dir_okay=False, resolve_path=True, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@endpoints_option
def command(out: Path, force: bool, endpoints: Path | None) -> None:
    """Copy the bot's SQLite store of conversations to one file. The server can go on running."""
    if out.exists() and not (force and out.is_file()):
        raise CatRecError(f"{out} exists: name another file, or add --force.")
    with bots_store(endpoints) as (_, store):
        from catrec_component.server.upkeep import back_up

        count = asyncio.run(back_up(store, out))
    click.echo(f"Conversations copied to {out}: {count:,}.")
