"""`catrec recommend`: recommendations without Rasa."""

import gc
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from catrec_component.cli.history_option import history_option, read_history
from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError
from catrec_component.resources import SHIPPED_MODEL

if TYPE_CHECKING:
    from catrec_component.recommender import Recommender


@click.command()
@click.argument("texts", nargs=-1, metavar="TEXT...")
@click.option("--jsonl", type=click.File("rb"), help="A conversation per line in, a result per line out; - is stdin.")
@click.option("-n", "count", type=click.IntRange(min=1), help="How many items.  [default: as many as asked for, or 1]")
@click.option("--json", "as_json", is_flag=True, help="Print the result object.")
@click.option("--model", type=click.Path(path_type=Path), help="A model folder.  [default: the shipped film model]")
@history_option
def command(
    texts: tuple[str, ...],
    jsonl: BinaryIO | None,
    count: int | None,
    as_json: bool,
    model: Path | None,
    history: Path | None,
) -> None:
    """Recommend for one conversation, a user message per argument."""
    if (texts and jsonl) or not (texts or jsonl or history):
        raise click.UsageError('Give either messages, as in catrec recommend "a comedy", or --jsonl FILE.')
    recommender = _load(model or SHIPPED_MODEL)
    opening = [Turn("user", seen=read_history(history, recommender))] if history else []
    if jsonl:
        _each_line(recommender, opening, jsonl, count)
    elif as_json:
        click.echo(json.dumps(recommender.recommend([*opening, *texts], count).to_dict()))
    else:
        click.echo(recommender.offer([*opening, *texts], count).text)


def _load(model: Path) -> "Recommender":
    """Checking and inflating the files runs outside the interpreter, so most of the package is imported meanwhile."""
    gc.disable()  # all that is loaded stays until the end, so looking for garbage in it only delays the answer
    try:
        from catrec_component.catalog.folder import ModelFolder
        from catrec_component.helper_threads import begun

        folder = begun(ModelFolder.open, model)
        from catrec_component.recommender import Recommender

        return Recommender(folder.result())
    finally:
        gc.freeze()
        gc.enable()


def _each_line(recommender: "Recommender", opening: list[Turn], lines: Iterable[bytes], count: int | None) -> None:
    """A faulty line gives `{"error": ...}`, so that the results stay in step with the input, and a failing exit."""
    from catrec_component.catalog.dialogue_file import parse_dialogue  # not needed for a single conversation

    faults = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            turns = [one.turn for one in parse_dialogue(_decoded(line))]
            result = recommender.recommend([*opening, *turns], count).to_dict()
        except CatRecError as error:
            faults += 1
            result = {"error": f"line {number}: {error}"}
            click.echo(f"Error: {result['error']}", err=True)
        click.echo(json.dumps(result))
    if faults:
        raise SystemExit(1)


def _decoded(line: bytes) -> object:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except UnicodeError as error:
        raise CatRecError("This is not UTF-8: save the file in that encoding.") from error
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        raise CatRecError(f"This is not JSON ({cause}): write each conversation as one object on one line.") from error
