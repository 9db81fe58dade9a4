"""Checks on the notes, which are model-written: are they our own words, on the right film, and careful about age?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from catrec_component.catalog.words import plain_words
from catrec_films.material import Material
from catrec_films.suitability import LOWEST_AGE, certificate
from catrec_films.word_vectors import stems, word_vectors

RUN = 6  # words in a row, which a premise may not share with any source
_QUERIES_AT_ONCE = 500


@dataclass(frozen=True)
class Findings:
    """Each is by IMDb id."""

    shared_runs: Mapping[str, str]  # the words that a premise shares with a source
    too_young: Mapping[str, str]  # the certificate that a note's age is too low for
    ranks: Mapping[str, int]  # where its own film stands when a premise is the query, counting from 1
    without_film: Sequence[str]

    def found_within(self, places: int) -> float:
        return sum(rank <= places for rank in self.ranks.values()) / max(len(self.ranks), 1)


def check_notes(material: Material) -> Findings:
    listed = {film.imdb for film in material.films}
    return Findings(
        _shared_runs(material),
        dict(_too_young(material)),
        _own_ranks(material),
        [imdb for imdb in material.notes if imdb not in listed],
    )


def without_copies(material: Material, findings: Findings) -> Material:
    """A premise that shares a run of words with a source must not be shipped. The rest of its note stays."""
    emptied = {imdb: replace(material.notes[imdb], premise="") for imdb in findings.shared_runs}
    return replace(material, notes={**material.notes, **emptied})


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    words = plain_words(text)
    return zip(*(words[start:] for start in range(RUN)), strict=False)


def _shared_runs(material: Material) -> dict[str, str]:
    ours = {run for note in material.notes.values() for run in _runs(note.premise)}
    shared = {run for text in material.texts for run in ours.intersection(_runs(text))}
    return {
        imdb: " ".join(run) for imdb, note in material.notes.items() for run in _runs(note.premise) if run in shared
    }


def _too_young(material: Material) -> Iterator[tuple[str, str]]:
    for film in material.films:
        age, rated = material.note(film).age, certificate(film.details)
        if age is not None and age < LOWEST_AGE.get(rated, 0):
            yield film.imdb, rated


def _own_ranks(material: Material) -> dict[str, int]:
    """The index holds each film's summary, source keywords and plot, and nothing from the notes."""
    films = material.films
    asking = [row for row, film in enumerate(films) if material.note(film).premise and film.details.text]
    texts = [
        " ".join([film.details.text, *film.details.keywords, *film.details.further_keywords, material.plot(film)])
        for film in films
    ]
    vectors = word_vectors(map(stems, texts + [material.note(films[row]).premise for row in asking]))
    index, queries = vectors[: len(films)].T.tocsr(), vectors[len(films) :]
    ranks: list[int] = []
    for start in range(0, len(asking), _QUERIES_AT_ONCE):
        rows = asking[start : start + _QUERIES_AT_ONCE]
        scores = (queries[start : start + _QUERIES_AT_ONCE] @ index).toarray()
        ranks += (scores >= scores[np.arange(len(rows)), rows, None]).sum(axis=1).tolist()
    return {films[row].imdb: rank for row, rank in zip(asking, ranks, strict=True)}
