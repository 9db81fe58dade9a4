"""`--history FILE`, which `catrec recommend` and `catrec chat` share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from catrec_component.conversation import SeenList
from catrec_component.errors import CatRecError

if TYPE_CHECKING:
    from catrec_component.recommender import Recommender

history_option = click.option(
    "--history",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="What you have seen and rated: the export of Letterboxd or IMDb, or a CSV file of titles.",
)


def read_history(path: Path, recommender: "Recommender") -> SeenList:
    """Says on the error stream what matched, and names all that did not."""
    from catrec_component.catalog.seen_file import MAX_BYTES

    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CatRecError(f"Cannot read {path} ({error.strerror}): give the path of a zip or a CSV file.") from error
    found = recommender.read_history(content, str(path))
    lacking = f" Not in the catalogue: {'; '.join(found.unmatched)}" if found.unmatched else ""
    click.echo(found.summary + lacking, err=True)
    return found.seen
