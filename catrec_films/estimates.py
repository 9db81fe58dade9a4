"""Moods and pace for films without a note, from the notes of the films that are like them.

A kernel ridge regression weighs each noted film by its likeness in genres, keywords, people and summary.
Content and endings are never estimated: a refusal goes only by what is known.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

from catrec_component.types import Floats
from catrec_films.listing import Film
from catrec_films.material import Material
from catrec_films.note_file import MOODS, PACES
from catrec_films.word_vectors import stems, word_vectors

_RIDGE = 1.5
_PEOPLE_WEIGHT = 0.7
_LIKELY_MOOD, _LIKELY_PACE = 0.4, 0.6
_MOST_MOODS = 4
_HELD_OUT_EVERY = 5


@dataclass(frozen=True)
class Estimate:
    moods: tuple[str, ...] = ()
    pace: str = ""


@dataclass(frozen=True)
class Accuracy:
    """How the estimates agree with notes that they did not learn from. All but `films` are shares."""

    films: int
    moods_right: float
    moods_found: float
    paces_given: float
    paces_right: float


def estimate_feel(material: Material) -> dict[str, Estimate]:
    """By the film's id, for each film that has a summary but no note."""
    others = [film for film in material.films if not material.note(film).moods and _summary(film)]
    return dict(zip((film.id for film in others), _estimates(material, _noted(material), others), strict=True))


def held_out_accuracy(material: Material) -> Accuracy:
    """Every fifth of the less known half of the noted films is held out, since those without a note are less known."""
    noted = sorted(_noted(material), key=lambda film: film.details.count)
    held_out = noted[: len(noted) // 2 : _HELD_OUT_EVERY]
    ids = {film.id for film in held_out}
    estimates = _estimates(material, [film for film in noted if film.id not in ids], held_out)
    pairs = list(zip(estimates, map(material.note, held_out), strict=True))
    paces = [(estimate.pace, note.pace) for estimate, note in pairs if note.pace]
    return Accuracy(
        len(held_out),
        moods_right=_share([mood in note.moods for estimate, note in pairs for mood in estimate.moods]),
        moods_found=_share([mood in estimate.moods for estimate, note in pairs for mood in note.moods]),
        paces_given=_share([bool(estimated) for estimated, _ in paces]),
        paces_right=_share([estimated == pace for estimated, pace in paces if estimated]),
    )


def _share(answers: Sequence[bool]) -> float:
    return sum(answers) / max(len(answers), 1)


def _noted(material: Material) -> list[Film]:
    return [film for film in material.films if material.note(film).moods]


def _summary(film: Film) -> str:
    return film.details.text or film.facts.text


def _estimates(material: Material, known: list[Film], others: list[Film]) -> list[Estimate]:
    if not known:
        return [Estimate()] * len(others)
    vectors = _vectors(material, known + others)
    taught, asked = vectors[: len(known)], vectors[len(known) :]
    notes = [material.note(film) for film in known]
    labels = np.array(
        [[*(mood in note.moods for mood in MOODS), *(pace == note.pace for pace in PACES)] for note in notes],
        dtype=np.float32,
    )
    likeness = (taught @ taught.T).toarray()
    likeness[np.diag_indices(len(known))] += _RIDGE
    weights = linalg.solve(likeness, labels - labels.mean(axis=0), assume_a="pos", overwrite_a=True)
    return [_likely(chances) for chances in asked @ (taught.T @ weights) + labels.mean(axis=0)]


def _likely(chances: Floats) -> Estimate:
    moods, paces = chances[: len(MOODS)], chances[len(MOODS) :]
    return Estimate(
        tuple(MOODS[mood] for mood in np.argsort(-moods)[:_MOST_MOODS] if moods[mood] >= _LIKELY_MOOD),
        PACES[paces.argmax()] if paces.max() >= _LIKELY_PACE else "",
    )


def _vectors(material: Material, films: list[Film]) -> sparse.csr_matrix:
    """Each kind of clue has a vector of its own, so that a long summary does not drown the genres."""
    all_details = [film.details for film in films]
    tags = (
        [*one.subgenres, *one.keywords, *one.further_keywords, *material.tags.get(one.id, ())] for one in all_details
    )
    people = ([*one.directors * 2, *one.cast[:4], *one.studios[:2]] for one in all_details)
    words = (stems(f"{_summary(film)} {film.details.tagline}") for film in films)
    parts = [word_vectors(map(_kind, films)), word_vectors(tags), word_vectors(people) * _PEOPLE_WEIGHT]
    return sparse.hstack([*parts, word_vectors(words)], format="csr")


def _kind(film: Film) -> list[str]:
    details = film.details
    genres = [*details.genres[:1], *details.genres, *(f"lens {genre}" for genre in film.lens.genres)]
    bands = (f"decade {(film.year or 0) // 10}", f"rating {int((details.rating or 0) * 2)}")
    return [*genres, details.certificate, details.language, *bands, f"length {(details.minutes or 0) // 15}"]
