"""`python -m catrec_component.training.tagger` trains the reader's tagger again."""

import tempfile
from dataclasses import replace
from pathlib import Path

import click
import torch

from catrec_component.catalog.folder import ModelFolder
from catrec_component.read.tagger import Tagger
from catrec_component.resources import READER_MODEL, SHIPPED_MODEL
from catrec_component.training.tagger.messages import Writer
from catrec_component.training.tagger.patterns import by_author
from catrec_component.training.tagger.scores import score, with_new_idioms
from catrec_component.training.tagger.tagger_model import SETTINGS, TaggerModel

AUTHORS = by_author()


@click.command()
@click.option("--out", type=Path, default=READER_MODEL, help="The folder for the tagger's two files.")
@click.option("--hold-out", multiple=True, type=click.Choice(list(AUTHORS)), help="An author to test on, not train on.")
@click.option("--model", type=Path, default=SHIPPED_MODEL, help="The model whose titles and people fill the slots.")
@click.option("--epochs", type=click.IntRange(min=1), default=SETTINGS.epochs, show_default=True)
def main(out: Path, hold_out: tuple[str, ...], model: Path, epochs: int) -> None:
    """Train the tagger on the sentence patterns."""
    learned = [pattern for author, patterns in AUTHORS.items() if author not in hold_out for pattern in patterns]
    writer = Writer(ModelFolder.open(model).catalog)
    torch.manual_seed(SETTINGS.seed)
    tagger = TaggerModel(learned, writer, replace(SETTINGS, epochs=epochs))
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        tagger.learn(Path(scratch))
        for name, content in tagger.export().items():
            Path(scratch, name).write_bytes(content)
            Path(scratch, name).replace(out / name)
    for author in hold_out:
        click.echo(f"{author}: {score(Tagger(out), AUTHORS[author], writer)}")
        click.echo(f"  with new idioms: {score(Tagger(out), with_new_idioms(AUTHORS[author], learned), writer)}")


if __name__ == "__main__":
    main()
