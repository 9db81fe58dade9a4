"""Keywords: the notes' themes first, then the sources' keywords, each in one spelling."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from catrec_films.genres import GENRES
from catrec_films.joining import key
from catrec_films.listing import Film
from catrec_films.note_file import MOODS, Note
from catrec_films.rule_files import rules

_MOST_KEYWORDS = 24
_SHORT_LIST = 10
_MOST_WORDS = 4
_SPOILERS = ("death of", "loss of")
_FEWEST_FILMS = 3  # for a keyword of the sources; a rarer one is still searched
_FINE_GENRES = {"History", "Music", "Biography", "Sport", "Sports", "Superhero", "Slasher", "Teen", "Spy", "Silent"}


class Keywords:
    def __init__(self, films: Sequence[Film], notes: Mapping[str, Note]) -> None:
        themes = Counter(theme for note in notes.values() for theme in note.themes)
        tmdb = Counter(_plain(keyword) for film in films for keyword in _from_tmdb(film))
        # Later entries win: the notes' commonest spelling over TMDB's, and the rules over both.
        self._usual = {_folded(word): word for uses in (tmdb, themes) for word, _ in reversed(uses.most_common())}
        self._usual |= {
            _folded(word): usual for usual, words in rules("keywords", "same").items() for word in (usual, *words)
        }
        for word in (*rules("keywords", "dropped"), *GENRES, *MOODS):
            self._usual.pop(_folded(word), None)
        self._films = Counter(word for film in films for word in self._from_sources(film))

    def of(self, film: Film, note: Note) -> list[str]:
        common = [word for word in self._from_sources(film) if self._films[word] >= _FEWEST_FILMS]
        return list(dict.fromkeys([*self._spelt(note.themes), *common]))[:_MOST_KEYWORDS]

    def _from_sources(self, film: Film) -> list[str]:
        """omdb.org's keywords are loose, so they only fill up a short list. Those that no one else uses, such as the
        German ones, have no usual spelling and are left out."""
        words = self._spelt(_from_tmdb(film))
        if len(words) < _SHORT_LIST:
            words = self._spelt([*words, *film.details.further_keywords])[:_SHORT_LIST]
        return [word for word in words if len(word.split()) <= _MOST_WORDS and not word.startswith(_SPOILERS)]

    def _spelt(self, words: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self._usual.get(_folded(_plain(word))) for word in words))))


def _from_tmdb(film: Film) -> list[str]:
    fine = [genre for genre in film.details.genres + film.article.genres if genre in _FINE_GENRES]
    authors = [name for name in film.details.writers if name in rules("keywords", "authors")]
    return [*authors, *fine, *film.details.keywords]


def _plain(keyword: str) -> str:
    """Without what TMDB adds to tell namesakes apart: "paris, france", "smuggling (contraband)"."""
    return " ".join(re.sub(r" ?\(.*\)|,.*", "", keyword.lower()).split())


def _folded(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?<![su])s$", "", re.sub(r"ies$|(?<=[^aeiou])ie$", "y", key(word)))
