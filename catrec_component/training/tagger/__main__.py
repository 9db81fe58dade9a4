"""`python -m catrec_component.training.tagger` trains the reader's tagger again."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import torch

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.folder import TOPICS, VOCABULARY, ModelFolder
from catrec_component.catalog.request_file import read_requests
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import MAX_CHARACTERS
from catrec_component.read.message_reader import Reader
from catrec_component.read.tagger import Hidden, Tagger
from catrec_component.resources import READER_MODEL, SHIPPED_MODEL
from catrec_component.training.tagger.messages import Writer
from catrec_component.training.tagger.patterns import by_author
from catrec_component.training.tagger.pupil import slim_tagger
from catrec_component.training.tagger.scores import score, with_new_idioms
from catrec_component.training.tagger.tagger_model import SETTINGS, TaggerModel

AUTHORS = by_author()
_EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.option("--out", type=Path, default=READER_MODEL, help="The folder for the tagger's two files.")
@click.option("--hold-out", multiple=True, type=click.Choice(list(AUTHORS)), help="An author to test on, not train on.")
@click.option("--model", type=Path, default=SHIPPED_MODEL, help="The model whose titles and people fill the slots.")
@click.option("--epochs", type=click.IntRange(min=1), default=SETTINGS.epochs, show_default=True)
@click.option("--dialogues", type=_EXISTING, help="Slim the tagger, on the patterns and these users' messages.")
@click.option("--requests", type=_EXISTING, help="The same, with these long requests.")
def main(
    out: Path, hold_out: tuple[str, ...], model: Path, epochs: int, dialogues: Path | None, requests: Path | None
) -> None:
    """Train the tagger on the sentence patterns."""
    learned = [pattern for author, patterns in AUTHORS.items() if author not in hold_out for pattern in patterns]
    folder = ModelFolder.open(model)
    writer, real = Writer(folder.catalog), list(_real_messages(folder, dialogues, requests))
    torch.manual_seed(SETTINGS.seed)
    tagger = TaggerModel(learned, writer, replace(SETTINGS, epochs=epochs))
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        tagger.learn(Path(scratch))
        if real:
            slim_tagger(tagger, real, Path(scratch))
        for name, content in tagger.export().items():
            Path(scratch, name).write_bytes(content)
            Path(scratch, name).replace(out / name)
    for author in hold_out:
        click.echo(f"{author}: {score(Tagger(out), AUTHORS[author], writer)}")
        click.echo(f"  with new idioms: {score(Tagger(out), with_new_idioms(AUTHORS[author], learned), writer)}")


def _real_messages(
    folder: ModelFolder, dialogues: Path | None, requests: Path | None
) -> Iterator[tuple[str, list[Hidden]]]:
    catalog = folder.catalog
    turns = (line.turn for one in (read_dialogues(dialogues).train if dialogues else ()) for line in one)
    texts = [turn.text for turn in turns if turn.speaker == "user"]
    texts += (one.text for one in (read_requests(requests, catalog, click.echo) if requests else ()))
    if not texts:
        return iter(())
    reader = Reader(catalog, Vocabulary.read(folder.path / VOCABULARY), Topics(catalog, folder.path / TOPICS))
    return ((text, reader.names_in(text)) for text in dict.fromkeys(text[:MAX_CHARACTERS] for text in texts))


if __name__ == "__main__":
    main()
