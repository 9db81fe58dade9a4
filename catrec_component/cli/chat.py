"""`catrec chat`."""

import sys
from pathlib import Path

import click

from catrec_component.cli.history_option import history_option, read_history
from catrec_component.plugin.brought import bringing
from catrec_component.plugin.project import LOOPBACK, Project, free_port, require_rasa


@click.command()
@history_option
def command(history: Path | None) -> None:
    """Chat in the terminal.

    Runs the bot in this folder, or the shipped one where there is none, and trains it first if needed.
    """
    require_rasa()
    project = Project.find()
    seen = None
    if history:
        from catrec_component.recommender import Recommender

        seen = read_history(history, Recommender.load(project.model))
    archive = project.archive()
    click.echo("Starting the bot...", err=True)
    project.enter()

    from rasa.__main__ import main

    sys.argv = ["rasa", "shell", "--quiet", "--model", str(archive), "-i", LOOPBACK, "--port", str(free_port())]
    with bringing(seen):
        main()
