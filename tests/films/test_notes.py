"""The notes' format, and the checks on them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.errors import CatRecError
from catrec_films.listing import Film
from catrec_films.material import Material
from catrec_films.note_checks import check_notes
from catrec_films.note_file import CONTENT, NOTES, Note, parse_note, read_notes
from catrec_films.sources import Details

FIELDS = ["tt1", "A premise.", "cosy funny", "slow", "happy twist", "gore1", "7", "otters, snow", "Fog Lane 2015"]


def test_the_projects_own_notes_are_well_formed():
    notes = read_notes(NOTES)
    assert len(notes) > 4000
    assert all(note.premise.endswith((".", "?", "!", '"')) for note in notes.values() if note.premise)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("|".join(FIELDS[:8]), "9 fields, not 8"),
        ("|".join(FIELDS).replace("cosy", "comfy"), "moods"),
        ("|".join(FIELDS).replace("gore1", "gore4"), "content"),
        ("|".join(FIELDS).replace("|7|", "|21|"), "age"),
        ("|".join(FIELDS), "tt1 already has a note"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, fault):
    (tmp_path / "part-1.txt").write_text("|".join(FIELDS) + "\n" + line)
    with pytest.raises(CatRecError, match=f"part-1.txt, line 2: .*{fault}"):
        read_notes(tmp_path)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, 8), st.text("goresx123?-| ;,", max_size=8))
def test_a_damaged_note_is_refused_or_has_all_of_its_content_or_none(place, damage):
    try:
        note = parse_note("|".join([*FIELDS[:place], damage, *FIELDS[place + 1 :]]))
    except ValueError:
        return
    assert set(note.content) in (set(), set(CONTENT.values()))
    assert note.age is None or 3 <= note.age <= 18


def test_a_premise_on_the_wrong_film_does_not_find_it():
    texts = {"tt1": "A postman trains a hawk.", "tt2": "Thieves rob a bank."}
    films = [Film(imdb, imdb, 2000, details=Details(imdb, text=text)) for imdb, text in texts.items()]
    notes = {imdb: Note(imdb, "Hawks help the postman.") for imdb in ("tt1", "tt2", "tt3")}
    findings = check_notes(Material(films, notes, {}, {}, list(texts.values())))
    assert (findings.ranks, findings.without_film, findings.shared_runs) == ({"tt1": 1, "tt2": 2}, ["tt3"], {})
