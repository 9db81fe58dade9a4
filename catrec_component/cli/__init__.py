"""The `catrec` command. Each subcommand is the `command` of the module of its name, imported only when it is used."""

from importlib import import_module
from typing import Any

import click

from catrec_component.errors import CatRecError

COMMANDS = ("chat", "serve", "recommend", "init", "train", "evaluate", "items", "export", "backup", "erase", "films")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CatRecError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="catrec")
def main() -> None:
    """Recommend from a conversation, and say why."""
