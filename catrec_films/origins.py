"""The countries that a film is from, as people mean it.

The sources list every country that paid for a film, by which The Dark Knight is British and Get Out is Japanese.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from catrec_films.listing import Film
from catrec_films.rule_files import rules

_HOLLYWOOD = "United States"
_PLOT_START = 300  # characters, in which a plot says where it is set
_HOME_SHARE = 0.15  # of the films that a country made alone, for a language to be at home there


class Origins:
    def __init__(self, films: Sequence[Film]) -> None:
        spoken: dict[str, Counter[str]] = defaultdict(Counter)
        for film in films:
            if len(listed := _listed(film)) == 1:
                spoken[listed[0]][film.details.language] += 1
        self._at_home = {
            (country, language)
            for country, languages in spoken.items()
            for language, count in languages.items()
            if count >= _HOME_SHARE * languages.total()
        }

    def countries(self, film: Film, plot: str) -> list[str]:
        """Those of the listed countries where the film's language is spoken, else the first."""
        listed, language = _listed(film), film.details.language
        if language != "en":
            return [country for country in listed if (country, language) in self._at_home] or listed[:1]
        if _HOLLYWOOD not in listed:
            return [country for country in listed if country == listed[0] or country in rules("names", "settings")]
        return [country for country in listed if country == _HOLLYWOOD or _shares_with_hollywood(film, country, plot)]


def _listed(film: Film) -> list[str]:
    known = rules("names", "countries")
    return list(dict.fromkeys(known[code] for code in film.details.countries if code in known))


def _shares_with_hollywood(film: Film, country: str, plot: str) -> bool:
    """A second country counts where the film is set there, unless another is listed first and Wikipedia calls it
    American. It also counts where it is listed first and Wikipedia's list of American films lacks the film."""
    setting = rules("names", "settings").get(country)
    if not setting:
        return False
    text = " ".join([*film.details.keywords, film.details.text, plot[:_PLOT_START]])
    first = _listed(film)[0] == country
    if re.search(rf"\b({setting})\b", text, re.IGNORECASE):
        return first or not re.search(r"is an? (\d{4} )?American ", film.article.text)
    return first and not film.article.text
