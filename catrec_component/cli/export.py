"""`catrec export`."""

import asyncio
import json
import sys
from functools import partial
from pathlib import Path

import click

from catrec_component.catalog.writing import written_whole
from catrec_component.cli.stored import bots_store, endpoints_option
from catrec_component.errors import CatRecError

_EXPORT_BEGINS = b'{"turns": [{"speaker": '


@click.command()
@click.option("--out", default="-", type=click.Path(dir_okay=False, allow_dash=True, resolve_path=True))
@click.option("--force", is_flag=True, help="Replace --out even if it is no earlier export.")
@endpoints_option
def command(out: str, force: bool, endpoints: Path | None) -> None:
    """Write the bot's stored conversations as dialogues for `catrec train`, by default to standard output."""
    warn = partial(click.echo, err=True)
    target = None if out == "-" else Path(out)
    with bots_store(endpoints) as (project, store):
        from catrec_component.plugin.stored_dialogues import stored_dialogues
        from catrec_component.server.upkeep import check_is_not_the_store

        if target:
            check_is_not_the_store(target, store)
            _check_replaceable(target, force)
        dialogues = asyncio.run(stored_dialogues(store, project.model, warn))
    if not dialogues:
        raise CatRecError(f"The bot in {project.folder} has stored no recommendation yet: talk to it first.")
    lines = (json.dumps(dialogue) + "\n" for dialogue in dialogues)
    if target:
        with written_whole(target, private=True) as path, path.open("w") as file:
            file.writelines(lines)
    else:
        sys.stdout.writelines(lines)
    warn(f"Exported {len(dialogues):,} dialogues.")


def _check_replaceable(target: Path, force: bool) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise CatRecError(f"{target} is not a file: name one, or leave --out away to write to standard output.")
    with target.open("rb") as file:
        if not force and file.read(len(_EXPORT_BEGINS)) not in (b"", _EXPORT_BEGINS):
            raise CatRecError(f"{target} exists and is no earlier export: name another file, or add --force.")
