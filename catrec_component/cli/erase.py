"""`catrec erase`."""

import asyncio
import math
from pathlib import Path

import click

from catrec_component.cli.stored import bots_store, endpoints_option

_DAY_IN_SECONDS = 24 * 3600


@click.command()
@click.argument("senders", metavar="[SENDER]...", nargs=-1)
@click.option(
    "--older-than",
    "days",
    type=click.FloatRange(min=0),
    metavar="DAYS",
    help="Erase every conversation in which nothing has happened for so many days.",
)
@endpoints_option
def command(senders: tuple[str, ...], days: float | None, endpoints: Path | None) -> None:
    """Erase stored conversations for good. The server can go on running."""
    if days is not None and math.isnan(days):  # PostgreSQL takes every time to be before it
        raise click.UsageError("--older-than must be a number of days.")
    if bool(senders) == (days is not None):
        raise click.UsageError("Name the senders to erase, or give --older-than, but not both.")
    with bots_store(endpoints) as (_, store):
        from catrec_component.server.upkeep import erase

        count = asyncio.run(erase(store, senders, None if days is None else days * _DAY_IN_SECONDS))
    click.echo(f"Conversations erased: {count:,}.")
