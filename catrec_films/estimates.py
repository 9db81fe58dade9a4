"""Moods and pace for films without a note, from the nearest films that have one.

Content and endings are never estimated: a refusal goes only by what is known.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from catrec_films.listing import Film
from catrec_films.neighbours import WordIndex
from catrec_films.note_file import MOODS, PACES, Note

_NEIGHBOURS = 25
_MOOD_SHARE, _PACE_SHARE = 0.4, 0.6  # of the neighbours' weight, which must agree
_MOST_MOODS = 4


@dataclass(frozen=True)
class Estimate:
    moods: tuple[str, ...] = ()
    pace: str = ""


def estimate_feel(
    films: Sequence[Film], notes: Mapping[str, Note], tags: Mapping[str, Sequence[str]]
) -> dict[str, Estimate]:
    """By the film's id, for each film that has a summary but no note."""
    known = [film for film in films if film.imdb in notes]
    if not known:
        return {}
    index = WordIndex([_clues(film, tags) for film in known])
    moods = np.array([[mood in notes[film.imdb].moods for mood in MOODS] for film in known])
    paces = np.array([[pace == notes[film.imdb].pace for pace in PACES] for film in known])
    estimates = {}
    for film in films:
        if film.imdb in notes or not film.details.text:
            continue
        likeness = index.likeness(_clues(film, tags))
        near = np.argsort(-likeness)[:_NEIGHBOURS]
        weights = likeness[near] / (likeness[near].sum() or 1)
        mood_shares, pace_shares = weights @ moods[near], weights @ paces[near]
        estimates[film.id] = Estimate(
            tuple(MOODS[one] for one in np.argsort(-mood_shares)[:_MOST_MOODS] if mood_shares[one] >= _MOOD_SHARE),
            PACES[pace_shares.argmax()] if pace_shares.max() >= _PACE_SHARE else "",
        )
    return estimates


def _clues(film: Film, tags: Mapping[str, Sequence[str]]) -> list[str]:
    details = film.details
    return [*details.genres, *film.lens.genres, *details.subgenres, *details.keywords, *tags.get(film.imdb, ()), *details.directors, *re.findall("[a-z]+", details.text.lower())]
