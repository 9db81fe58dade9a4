"""`catrec init`."""

import shlex
import shutil
from pathlib import Path

import click

from catrec_component.catalog.folder import ModelFolder
from catrec_component.errors import CatRecError
from catrec_component.plugin.names import READER
from catrec_component.plugin.project import PROJECT_FILES, Project, writing_to

_MODEL = "models/recommender"
_IGNORED = ".rasa/\nresults/\nmodels/*.tar.gz\n*.db\n*.db-*\n__pycache__/\n"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--model", type=click.Path(path_type=Path), help="A model folder to copy in.  [default: the shipped one]")
def command(folder: Path, model: Path | None) -> None:
    """Write a Rasa project that uses the installed plugin."""
    if taken := [name for name in (*PROJECT_FILES, _MODEL) if (folder / name).exists()]:
        raise CatRecError(
            f"{folder} already has {', '.join(taken)}: name a new folder. "
            "To add CatRec to a bot that you have, see docs/your-bot.md."
        )
    if model:
        ModelFolder.open(model)
        if folder.resolve().is_relative_to(model.resolve()):
            raise CatRecError(f"{folder} is inside the model folder: name a folder outside it.")
    with writing_to(folder):
        _write(folder, model)
    click.echo(f"Wrote a bot to {folder}" + (f", with a copy of the model in {_MODEL}." if model else "."))
    click.echo(f"To talk to it: cd {shlex.quote(str(folder))} && catrec chat")


def _write(folder: Path, model: Path | None) -> None:
    config = Project.create(folder).config
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text(_IGNORED)
    if model:
        shutil.copytree(model, folder / _MODEL)
        config.write_text(config.read_text().replace(f"{READER}\n", f"{READER}\n    model: {_MODEL}\n"))
