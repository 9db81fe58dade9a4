"""Recall of the whole recommender on ReDial, with titles typed as people type them: in lower case, without years.

    python benchmarks/typed_recall.py redial.zip [--part test|latest] [--model DIR]

Each conversation goes through `Recommender.recommend`, as a line of `catrec recommend --jsonl` does: no item ids are
given, every wish is a filter, and the ranking is over the whole catalogue. The targets are the films that the
recommender names and that nobody has named before. `latest` is the last tenth of the training file.
"""

from collections.abc import Iterator
from pathlib import Path

import click

from catrec_component import Recommender, Turn
from catrec_component.catalog.dialogue_file import Dialogue, Line, read_dialogues


def typed(line: Line) -> Turn:
    text = line.turn.text
    for start, end in reversed(line.titles):
        text = text[:start] + text[start:end].lower() + text[end:]
    return Turn(line.turn.speaker, text)


def ranks(recommender: Recommender, dialogue: Dialogue, count: int) -> Iterator[int | None]:
    """The rank of each new film that the recommender names, or None where it is not among the first `count`."""
    row_of = recommender.catalog.row_of
    turns = list(map(typed, dialogue))
    named: set[int | None] = {None}
    for place, line in enumerate(dialogue):
        targets = set(map(row_of, line.turn.items or ())) - named
        named |= targets
        if targets and place and line.turn.speaker == "system":
            ranked = [row_of(entry.item.id) for entry in recommender.recommend(turns[:place], count).items]
            yield from (ranked.index(row) + 1 if row in ranked else None for row in targets)


@click.command(help=__doc__)
@click.argument("redial", type=click.Path(exists=True, path_type=Path))
@click.option("--part", type=click.Choice(["test", "latest"]), default="test", show_default=True)
@click.option("--model", type=click.Path(path_type=Path))
def main(redial: Path, part: str, model: Path | None) -> None:
    recommender, dialogues = Recommender.load(model), read_dialogues(redial)
    chosen = dialogues.test if part == "test" else dialogues.train[-len(dialogues.train) // 10 :]
    found = [rank for dialogue in chosen for rank in ranks(recommender, dialogue, 10)]
    click.echo(f"{len(found)} targets in {len(chosen)} dialogues")
    for cut in (1, 10):
        click.echo(f"R@{cut}: {100 * sum(rank is not None and rank <= cut for rank in found) / len(found):.1f}")


if __name__ == "__main__":
    main()
