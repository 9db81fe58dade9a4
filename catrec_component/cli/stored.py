"""What the commands that work on a bot's stored conversations share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from catrec_component.plugin.project import Project, require_rasa

endpoints_option = click.option(
    "--endpoints",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="The file that names the tracker store.  [default: endpoints.yml]",
)


@contextmanager
def bots_store(endpoints: Path | None) -> Iterator[tuple[Project, Any]]:
    """The bot in this folder, or the shipped one, and its tracker store. The working folder becomes the bot's."""
    require_rasa()
    project = Project.find()
    project.enter()

    from catrec_component.server.upkeep import opened_store

    with opened_store(endpoints or project.folder / "endpoints.yml") as store:
        yield project, store
