"""Texts as the word stems that descriptions are matched by."""

import zlib
from functools import lru_cache

from Stemmer import Stemmer

from catrec_component import types
from catrec_component.catalog.facts import Choices, Texts
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import plain_words, singular

_EMPTY = frozenset(
    """a about after again all also am an and another any anything are as at be because been before being but by can
    cant could did didnt do does doesnt doing dont each else even ever for from get gets getting give go goes going
    gonna good got had has have having he hello her here hers hes hey hi him his how i id if ill im in into is isnt it
    its ive just kind kinda know let lets like liked likes looking lot lots maybe me might more most much must my need
    no not now of off oh ok okay on one ones or other our out own please really recommend recommendation
    recommendations s she shes should show so some something sort stuff such suggest suggestion suggestions sure t tell
    than thank thanks that thats the their them then there theres these they theyre thing things think this those
    though to too um up us very wanna want wanted wants was wasnt we well were what whats when where which while who
    whos whose why will with would yeah yes you your youre""".split()  # noqa: SIM905
)
_MOST_VALUES = 400  # a column with more different values holds names, such as brands, and no description


@lru_cache(maxsize=1 << 17)
def key_of(word: str) -> int:
    """A number for the stem of a plain word, or 0 where the word says nothing of an item."""
    if word in _EMPTY:
        return 0
    base = word if word.endswith(("s", "e")) and not word.endswith("ves") else singular(word)
    return zlib.crc32(Stemmer("english", 0).stemWord(base.encode(errors="ignore")))


def keys_of(text: str) -> list[int]:
    return [key for word in plain_words(text) if (key := key_of(word))]


def searched_facts(catalog: Catalog) -> list[str]:
    """The facts whose words describe an item. Names are asked for as facts, and would match the wrong words."""
    return [
        name
        for name, column in catalog.facts.items()
        if not column.fact.hidden
        and name not in (types.CREATORS, types.PEOPLE)
        and (
            isinstance(column, Texts)
            or name in (types.KEYWORDS, types.CATEGORIES)
            or (isinstance(column, Choices) and len(column.values) <= _MOST_VALUES)
        )
    ]


def text_of(catalog: Catalog, names: list[str], row: int) -> str:
    values = (catalog.value(name, row) or () for name in names)
    return " ".join(value if isinstance(value, str) else " ".join(value) for value in values)
