"""`catrec export`."""

import asyncio
import json
from functools import partial
from pathlib import Path

import click

from catrec_component.errors import CatRecError
from catrec_component.plugin.project import Project, require_rasa

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.option("--out", default="-", type=click.Path(dir_okay=False, allow_dash=True, resolve_path=True))
@click.option("--endpoints", type=_FILE, help="The file that names the tracker store.  [default: endpoints.yml]")
def command(out: str, endpoints: Path | None) -> None:
    """Write the bot's stored conversations as dialogues for `catrec train`, by default to standard output."""
    require_rasa()
    project = Project.find()
    project.enter()
    warn = partial(click.echo, err=True)

    from catrec_component.plugin.stored_dialogues import stored_dialogues

    dialogues = asyncio.run(stored_dialogues(project, endpoints or project.folder / "endpoints.yml", warn))
    if not dialogues:
        raise CatRecError(f"The bot in {project.folder} has stored no recommendation yet: talk to it first.")
    try:
        with click.open_file(out, "w", atomic=True) as lines:
            lines.writelines(json.dumps(dialogue) + "\n" for dialogue in dialogues)
    except OSError as error:
        raise CatRecError(f"Cannot write {out} ({error.strerror}): choose another --out.") from error
    warn(f"Exported {len(dialogues):,} dialogues.")
