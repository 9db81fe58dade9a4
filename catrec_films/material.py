"""All that the table is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from catrec_films import sources
from catrec_films.listing import Film, list_films
from catrec_films.note_file import Note, read_notes

_NO_NOTE = Note("")


@dataclass(frozen=True)
class Material:
    """Notes, plots and tags are by IMDb id."""

    films: Sequence[Film]
    notes: Mapping[str, Note]
    plots: Mapping[str, str]
    tags: Mapping[str, Sequence[str]]
    texts: Sequence[str]  # every summary, tagline and plot of the sources, of films outside the table too

    @staticmethod
    def read(folder: Path, notes_folder: Path) -> "Material":
        movielens, facts, details = sources.movielens(folder), sources.imdb_facts(folder), sources.details(folder)
        articles, plots, notes = sources.wikipedia(folder), sources.plots(folder), read_notes(notes_folder)
        films = list_films(sources.redial(folder), movielens, facts, details, articles, notes)
        texts = [record.text for record in (*details.values(), *facts.values(), *articles)]
        texts += [*(one.tagline for one in details.values()), *plots.values()]
        return Material(films, notes, plots, sources.tags(folder), texts)

    def note(self, film: Film) -> Note:
        return self.notes.get(film.imdb, _NO_NOTE)

    def plot(self, film: Film) -> str:
        return self.plots.get(film.imdb, "")
