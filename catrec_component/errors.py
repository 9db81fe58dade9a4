"""The one exception that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager


class CatRecError(Exception):
    """A fault that the user can cure. The message has a line for each fault, with its cause and its cure."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional extra, so that its absence names the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CatRecError(
            f"This needs the '{extra}' extra ({error.name} is not installed): "
            f"run pip install '.[{extra}]' in a clone of CatRec."
        ) from error
