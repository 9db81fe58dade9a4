"""`catrec init`."""

import difflib
import filecmp
import os
import shlex
import shutil
from pathlib import Path

import click

from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.writing import written_whole
from catrec_component.errors import CatRecError
from catrec_component.plugin.host_bot import edits_for
from catrec_component.plugin.names import READER
from catrec_component.plugin.project import Project, writing_to
from catrec_component.plugin.shipped_bot import PROJECT_FILES

_MODEL = "models/recommender"
_EXISTING = click.Path(exists=True, path_type=Path)
_DRAFT = ".catrec-init"
_IGNORED = ".rasa/\nresults/\nmodels/*.tar.gz\n*.db\n*.db-*\n__pycache__/\n"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--model", type=click.Path(path_type=Path), help="A model folder to copy in.  [default: the shipped one]")
@click.option("--dry-run", is_flag=True, help="Only show what would change in the bot that DIR holds.")
@click.option("--config", type=_EXISTING, help="That bot's config, if it is not config.yml.")
@click.option("--domain", type=_EXISTING, help="Its domain, if it is not domain.yml or the folder domain.")
def command(folder: Path, model: Path | None, dry_run: bool, config: Path | None, domain: Path | None) -> None:
    """Write a Rasa project that uses the installed plugin, or add the plugin to the bot that DIR holds."""
    if model:
        ModelFolder.open(model)
        if folder.resolve().is_relative_to(model.resolve()):
            raise CatRecError(f"{folder} is inside the model folder: name a folder outside it.")
    files = {"config": config or Project(folder).config, "domain": domain or Project(folder).domain}
    if config or domain or all(path.exists() for path in files.values()):
        return _add_to_bot(folder, files, model, dry_run)
    if dry_run:
        raise CatRecError(f"{folder} holds no bot, so a new one would be written: leave out --dry-run.")
    draft = folder / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)  # a run that was killed leaves it behind
    with writing_to(folder):
        try:
            _write(draft, model)
            _move_in(draft, folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    click.echo(f"Wrote a bot to {folder}" + (f", with a copy of the model in {_MODEL}." if model else "."))
    click.echo(f"To talk to it: cd {shlex.quote(str(folder))} && catrec chat")


def _add_to_bot(folder: Path, files: dict[str, Path], model: Path | None, dry_run: bool) -> None:
    """Every change is worked out first. Each file is replaced whole, and another run adds only what is missing."""
    for kind, path in files.items():
        if not path.exists():
            raise CatRecError(f"There is no {path}: name the bot's {kind} with --{kind}.")
    is_inside = model and model.resolve().is_relative_to(folder.resolve())
    option = model and (model.resolve().relative_to(folder.resolve()).as_posix() if is_inside else _MODEL)
    edits, copy = edits_for(files["config"], files["domain"], option or None), folder / _MODEL
    if model and not is_inside and copy.exists() and not _is_same(model, copy):
        raise CatRecError(f"{copy} holds something else: move it away, or give it as --model.")
    if not dry_run:
        with writing_to(folder):
            if model and not is_inside and not copy.exists():
                with written_whole(copy) as new:
                    shutil.copytree(model, new)
                click.echo(f"Copied the model to {copy}.")
            for edit in edits:
                with written_whole(edit.path) as new:
                    new.write_bytes(edit.after.encode())
    for edit in edits:
        before, after, name = edit.before.splitlines(), edit.after.splitlines(), str(edit.path)
        click.echo("\n".join(difflib.unified_diff(before, after, name, name, n=1, lineterm="")) + "\n")
    if not edits:
        click.echo(f"The bot in {folder.resolve()} already has CatRec.")
    elif not dry_run:
        click.echo(f"Added CatRec to the bot in {folder.resolve()}. Run `{_training_command(folder, files)}` there.")


def _training_command(folder: Path, files: dict[str, Path]) -> str:
    """Rasa looks only for config.yml and domain.yml. Without a domain it trains no dialogue, and does not fail."""
    paths = {kind: os.path.relpath(path, folder) for kind, path in files.items()}
    options = (f" --{kind} {shlex.quote(path)}" for kind, path in paths.items() if path != f"{kind}.yml")
    return "rasa train" + "".join(options)


def _write(draft: Path, model: Path | None) -> None:
    config = Project.create(draft).config
    (draft / ".gitignore").write_text(_IGNORED)
    if model:
        shutil.copytree(model, draft / _MODEL)
        config.write_text(config.read_text().replace(f"{READER}\n", f"{READER}\n    model: {_MODEL}\n"))


def _move_in(draft: Path, folder: Path) -> None:
    """config.yml goes last. Until it is there the folder is no bot, and another run takes up what this one left."""
    names = (_MODEL, *PROJECT_FILES)
    present = [name for name in names if os.path.lexists(folder / name)]
    if "config.yml" in present or not all(_is_same(draft / name, folder / name) for name in present):
        raise CatRecError(
            f"{folder} already has {', '.join(present)}: name a new folder, or give its bot's --config and --domain."
        )
    for name in (".gitignore", *names):
        if (draft / name).exists() and not os.path.lexists(folder / name):
            (folder / name).parent.mkdir(exist_ok=True)
            (draft / name).rename(folder / name)


def _is_same(ours: Path, theirs: Path) -> bool:
    if ours.is_dir():
        return all(_is_same(path, theirs / path.name) for path in ours.iterdir())
    return ours.is_file() and theirs.is_file() and filecmp.cmp(ours, theirs, shallow=False)
