"""The words around a recommendation: what was noted, what could not be honoured, and why nothing fits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from catrec_component.catalog.masks import Masks
from catrec_component.profile.choice import Choice
from catrec_component.profile.profile import MOST_ITEMS, Heard
from catrec_component.read.reading import Reading
from catrec_component.read.wishes import Wish
from catrec_component.reply.wording import Wording, listed, quoted


class Unmet(NamedTuple):
    label: str  # for the result
    sentence: str  # for the text


def noted(say: Wording, heard: Heard, wishes: Sequence[Wish]) -> Iterator[str]:
    """Short acknowledgements of what the last turn changed."""
    reading = heard.reading
    changes = [wish for wish in reading.wishes if wish in wishes and wish.stance in ("refuse", "less", "more")]
    if reading.does("reset") and not reading.dropped:
        yield say("noted_reset")
    if heard.lifted:
        yield say("noted_lifted", wishes=listed(f'"{say.wish(wish)}"' for wish in heard.lifted))
    elif reading.does("undo"):
        yield say("noted_undo")
    if changes and reading.link != "fresh":
        yield say("noted_refusal", wishes=say.wishes(changes))
    elif reading.does("dislike", "seen") and not reading.does("like"):
        yield say("noted_dislike" if reading.does("dislike") else "noted_seen")


def beyond_us(say: Wording, reading: Reading) -> Iterator[Unmet]:
    """What the message asks for that the catalogue has no word for."""
    for position, name in enumerate(reading.unsupported):
        yield Unmet(name, "" if position else say("unsupported", names=listed(reading.unsupported, " or ")))
    for unknown in reading.unknown[:3]:
        yield Unmet(quoted(unknown.text)[1:-1], say(f"unknown_{unknown.kind}", name=quoted(unknown.text)))


def shortfalls(say: Wording, choice: Choice, asked: int, count: int, found: int) -> Iterator[Unmet]:
    """`asked` is how many the user wanted, `count` how many were looked for."""
    for wish in choice.scarce:
        yield Unmet(wish.label, say("scarce_topic", wishes=say.wish(wish)))
    if found < count:
        yield Unmet(f"{asked} {say.words['items']}", say("too_few", count=found, asked=asked))
    elif count < asked:
        yield Unmet(f"{asked} {say.words['items']}", say("too_many", count=MOST_ITEMS))


def nothing_fits(say: Wording, choice: Choice, wishes: Sequence[Wish], masks: Masks) -> Unmet:
    obstacle = choice.obstacle
    if obstacle is None:
        return Unmet(f"more {say.words['items']}", say("none_at_all"))
    name, everything = say.wish(obstacle), say.wishes(wish for wish in wishes if wish.firm)
    years = masks.catalog.years[~np.isnan(masks.catalog.years)]
    if choice.exhausted:
        return Unmet(name, say("none_left", wishes=everything, obstacle=f'"{name}"'))
    if masks.meeting_all([obstacle]).any():
        return Unmet(name, say("none_found", wishes=everything, obstacle=f'"{name}"'))
    if obstacle.kind == "years" and not obstacle.refused and len(years):
        return Unmet(name, say("none_years", name=name, first=int(years.min()), last=int(years.max())))
    return Unmet(name, say("none_alone", obstacle=f'"{name}"'))
