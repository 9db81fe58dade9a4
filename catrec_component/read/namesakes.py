"""Which of the items that share a title is meant, by the rest of the message."""

import re
from collections.abc import Iterator, Sequence

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import plain_words
from catrec_component.read.things import Thing, ThingKind
from catrec_component.read.titles.candidates import VERSION_WORDS
from catrec_component.types import changed

_YEAR = re.compile(r"\d{4}")
_TITLE_THEN_PERSON = re.compile(r"\W+(?:the |(?:the (?:one|version) )?(?:with|by|starring) )", re.IGNORECASE)
_PERSON_THEN_TITLE = re.compile(r"(?:['’]s)? ")


def with_namesakes_settled(text: str, things: Sequence[Thing], catalog: Catalog) -> Iterator[Thing]:
    """After "Oldboy (2013)" or "Spike Lee's Oldboy", a bare "Oldboy" is that one again, and not the better known."""
    first_named: dict[str, int] = {}
    for at, thing in enumerate(things):
        if thing.row is not None:
            is_dated = _YEAR.search(text, thing.start, thing.end)
            own = None if is_dated else _by_a_person(text, thing, thing.row, things[max(at - 1, 0) : at + 2], catalog)
            first = first_named.setdefault(catalog.columns["title"][thing.row], thing.row if own is None else own)
            beside = *plain_words(text[: thing.start][-20:])[-1:], *plain_words(text[thing.end :][:20])[:1]
            if own is not None or not (is_dated or VERSION_WORDS.keys() & beside):
                thing = changed(thing, row=first if own is None else own)
        yield thing


def _by_a_person(text: str, title: Thing, row: int, near: Sequence[Thing], catalog: Catalog) -> int | None:
    """The one item of that title that has the person who is named with it: "True Grit, the John Wayne one"."""
    names = {
        name
        for one in near
        if one.kind is ThingKind.PERSON
        if _TITLE_THEN_PERSON.fullmatch(text, title.end, one.start)
        or _PERSON_THEN_TITLE.fullmatch(text, one.end, title.start)
        for name in one.options[0][0].values
    }
    namesakes = catalog.namesakes.get(catalog.columns["title"][row], ()) if names else ()
    theirs = [other for other in namesakes if not names.isdisjoint(catalog[other].everyone)]
    return theirs[0] if len(theirs) == 1 else None
