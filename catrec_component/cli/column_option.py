"""The option --column, which `catrec train` and `catrec items` share."""

from collections.abc import Sequence

import click


def _roles(_context: click.Context, _option: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    if lone := next((pair for pair in pairs if "=" not in pair), None):
        raise click.BadParameter(f"{lone!r} has no role: write it as in 'Dish=title' or 'Supplier=ignore'.")
    return {heading: role for heading, _, role in (pair.rpartition("=") for pair in pairs)}


column_option = click.option(
    "--column",
    "roles",
    multiple=True,
    metavar="HEADING=ROLE",
    callback=_roles,
    help="What a column is, where the guess is wrong: a role (title, id, categories, price, description...), "
    "a type (number, choice, flag, text, low<mid<high), 'fact' to keep it, or 'ignore'. Repeatable.",
)
