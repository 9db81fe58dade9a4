"""`catrec serve`."""

import os
import socket
from pathlib import Path

import click
import yaml

from catrec_component.errors import CatRecError
from catrec_component.plugin.project import LOOPBACK, Project, require_rasa
from catrec_component.server.access import Access

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.option("--host", default=LOOPBACK, show_default=True, help="Any but loopback needs CATREC_TOKEN.")
@click.option("--port", default=5005, show_default=True, type=click.IntRange(0, 65535), help="0 takes a free one.")
@click.option("--endpoints", type=_FILE, help="Stores, action server, model server, broker.  [default: endpoints.yml]")
@click.option("--credentials", type=_FILE, help="Further channels, such as Slack.  [default: credentials.yml]")
@click.option("--enable-api", "api", is_flag=True, help="Also serve Rasa's HTTP API. Needs CATREC_TOKEN.")
@click.option("--cors", "origins", multiple=True, metavar="ORIGIN", help="A site whose pages may call the server.")
@click.option("--web-chat/--no-web-chat", default=True, help="The page is open to all who can reach the server.")
def command(
    host: str,
    port: int,
    endpoints: Path | None,
    credentials: Path | None,
    api: bool,
    origins: tuple[str, ...],
    web_chat: bool,
) -> None:
    """Serve the web chat and REST.

    Runs the bot in this folder, or the shipped one where there is none, and trains it first if needed.
    Where the environment variable CATREC_TOKEN is set, REST and the HTTP API ask for it.
    """
    access = Access.for_server(host, api, origins)
    require_rasa()
    with _bind(host, port) as listener:
        project = Project.find()
        endpoints = endpoints or project.folder / "endpoints.yml"
        credentials = credentials or project.folder / "credentials.yml"
        archive = None if _names_model_server(endpoints) else project.archive()
        click.echo("Starting the bot...", err=True)
        os.environ.setdefault("LOG_LEVEL", "WARNING")
        project.enter()

        from catrec_component.server.app import Settings, serve

        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        lines = [f"Web chat: {address}/chat/"] * web_chat + [f"REST:     {address}/webhooks/rest/webhook"]
        settings = Settings(archive, endpoints, credentials, access, api, web_chat)
        serve(settings, listener, on_ready=lambda: click.echo("\n".join(lines)))


def _bind(host: str, port: int) -> socket.socket:
    """Take the port now, not after Rasa's long start. It accepts no one until the server listens on it."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise CatRecError(
            f"Cannot listen on {host}:{port} ({error.strerror}): choose another --host or --port."
        ) from error
    return listener


def _names_model_server(endpoints: Path) -> bool:
    if not endpoints.is_file():
        return False
    try:
        return bool((yaml.safe_load(endpoints.read_bytes()) or {}).get("models"))
    except (yaml.YAMLError, AttributeError) as error:
        raise CatRecError(f"{endpoints} is not a YAML mapping: compare it with the files in bot/deploy.") from error
