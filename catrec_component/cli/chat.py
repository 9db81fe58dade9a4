"""`catrec chat`."""

import sys

import click

from catrec_component.plugin.project import LOOPBACK, Project, free_port, require_rasa


@click.command()
def command() -> None:
    """Chat in the terminal.

    Runs the bot in this folder, or the shipped one where there is none, and trains it first if needed.
    """
    require_rasa()
    project = Project.find()
    archive = project.archive()
    click.echo("Starting the bot...", err=True)
    project.enter()

    from rasa.__main__ import main

    sys.argv = ["rasa", "shell", "--quiet", "--model", str(archive), "-i", LOOPBACK, "--port", str(free_port())]
    main()
