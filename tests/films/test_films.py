"""The film table, as `catrec films` builds it from the sources in conftest.py."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.cli import main
from catrec_films.note_file import CONTENT, Note
from catrec_films.suitability import age

OTTER, SEQUEL, LAMP, STAIRS, FOG, DRY = (f"tt00000{number}" for number in (20, 21, 22, 23, 25, 26))


def cells(row, *headings):
    return tuple(row[heading] for heading in headings)


def test_each_known_film_stands_once(films):
    assert sorted(films) == ["10", "12", "13", "14", "ml2", "ml3", "ml5", OTTER, SEQUEL, LAMP, STAIRS, FOG, DRY]
    assert cells(films["10"], "title", "other_ids", "aliases") == ("The Red Kite", "11", "Le Milan royal")


def test_title_and_year_overrule_a_link_by_id(films):
    assert cells(films["10"], "year", "categories", "minutes", "rating") == ("1984", "Drama", "91", "7.1")
    assert films["10"]["link"].endswith("/tt0000001/")
    assert films["14"]["link"].endswith("/tt0000011/")
    assert cells(films["12"], "categories", "link") == ("", "")


def test_the_other_sources_fill_gaps(films):
    assert cells(films["10"], "creators", "people") == ("Agnès Varda", "Jane Birkin")
    assert films["13"]["people"] == "Jim Brown"
    assert films["ml3"]["search_tags"] == "neo noir"


@pytest.mark.parametrize(
    ("film", "heading", "value"),
    [
        (OTTER, "categories", "Animation|Children|Musical"),
        ("ml3", "categories", "Crime"),  # rated R, so "Family" does not make it a children's film
        ("10", "language", "French"),
        ("10", "countries", "France"),
        (FOG, "countries", "United Kingdom|United States"),
        (DRY, "countries", "United States"),
        ("10", "awards", "Palme d'Or|Cannes winner|Best Picture nominee|Oscar nominee"),
        ("10", "image", "https://image.tmdb.org/t/p/w342/kite.jpg"),
        ("10", "certificate", "PG"),
        (STAIRS, "certificate", "R"),
        (LAMP, "certificate", ""),
        (LAMP, "age", ""),
        (OTTER, "studios", "Disney|Pixar"),
        (SEQUEL, "series", "Snow Otter"),  # a series of one film in the table is none
        (OTTER, "sequel", "no"),
        (SEQUEL, "sequel", "yes"),
        ("12", "sequel", ""),
    ],
)
def test_facts_have_their_everyday_names(films, film, heading, value):
    assert films[film][heading] == value


def test_keywords_begin_with_the_themes_in_one_spelling_and_spoil_nothing(films):
    assert films["ml2"]["keywords"] == films[STAIRS]["keywords"] == "ghosts|light-house|stephen king|oslo"
    assert films[OTTER]["keywords"] == "otters|romantic comedy"


def test_a_note_gives_feel_and_content(films):
    assert cells(films["ml2"], "moods", "pace", "ending") == ("creepy|scary", "slow", "open|twist")
    assert cells(films["10"], "animal harm", "gore", "age") == ("moderate", "none", "9")
    assert cells(films[OTTER], "ending", "gore", "age") == ("", "", "8")


def test_alike_films_are_found_by_any_title_and_a_near_year(films):
    assert (films["10"]["related"], films["ml2"]["related"]) == (f"ml3|{OTTER}", "10")


def test_moods_are_estimated_from_neighbours_but_content_never(films):
    assert cells(films[LAMP], "moods", "pace") == ("", "slow")
    assert films[LAMP]["estimated moods"].startswith("creepy")
    assert "creepy" not in films[SEQUEL]["estimated moods"]
    assert not any(cells(films[LAMP], "ending", *CONTENT.values()))
    assert not films["ml2"]["estimated moods"]


def test_a_copied_premise_is_left_out_and_a_low_age_is_raised(films, report):
    assert cells(films[STAIRS], "description", "age", "moods") == ("", "15", "creepy")
    assert f'{STAIRS}, Salt Stairs: the premise is left out, since a source also has "counts the wet steps' in report
    assert f"{STAIRS}, Salt Stairs: the age is too low" in report


def test_the_sources_sentences_are_searched_but_not_stored(sources, films):
    read = read_catalog(sources / "films.csv", print)
    assert len(read.catalog) == len(films)
    assert "across the marsh" in read.searched["search_overview"][0]
    assert not any(words in repr(item) for item in read.catalog for words in ("across the marsh", "wet steps"))


@pytest.mark.parametrize(
    ("rated", "genres", "year", "youngest"),
    [
        ("G", ["Animation", "Children"], 1995, 6),
        ("PG", ["Children"], 1995, 9),
        ("PG", ["Comedy"], 1995, 12),
        ("PG", ["Horror"], 1982, 15),
        ("PG", ["Children", "Horror"], 2006, 13),
        ("G", ["Drama"], 1968, 10),
        ("R", ["Comedy"], 2000, 17),
        ("", ["Animation", "Children"], 2000, None),
    ],
)
def test_without_a_note_the_age_is_cautious(rated, genres, year, youngest):
    assert age(Note("tt1"), rated, genres, year) == youngest


def test_without_scipy_the_command_names_the_extra(tmp_path):
    script = "import sys; sys.modules['scipy'] = None; from catrec_component.cli import main; main()"
    run = subprocess.run([sys.executable, "-c", script, "films", tmp_path], capture_output=True, text=True)
    assert run.returncode == 1
    assert "pip install '.[train]'" in run.stderr


def test_a_missing_source_is_named_and_the_old_table_stays(tmp_path):
    (tmp_path / "films.csv").write_text("old")
    run = CliRunner().invoke(main, ["films", str(tmp_path), "--out", str(tmp_path / "films.csv")])
    assert (run.exit_code, len(run.output.splitlines())) == (1, 1)
    assert "film-facts.zip" in run.output
    assert (tmp_path / "films.csv").read_text() == "old"
