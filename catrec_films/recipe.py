"""From the archives and the notes to the film table, with a report on the notes."""

from collections.abc import Callable, Iterator
from pathlib import Path

from catrec_component.catalog.catalog_file import read_catalog
from catrec_films.estimates import held_out_accuracy
from catrec_films.lessons import RATINGS, REQUESTS, write_lessons
from catrec_films.material import Material
from catrec_films.note_checks import RUN, Findings, check_notes, without_copies
from catrec_films.table import build_table, related_films, write_table

_LOST = 1000  # a premise whose own film stands lower than this may describe another film


def make_table(folder: Path, notes: Path, out: Path, say: Callable[[str], None]) -> None:
    material = Material.read(folder, notes)
    findings = check_notes(material)
    rows = build_table(without_copies(material, findings))
    write_table(rows, out)
    unlisted = write_lessons(folder, read_catalog(out, say).catalog, out.parent)
    for line in (*_faults(material, findings), *_figures(material, findings)):
        say(line)
    if unlisted:
        say(f"{len(unlisted):,} titles of lists.txt are not in the table, such as {unlisted[0]}.")
    say(f"Wrote {len(rows):,} films to {out}, and {RATINGS} and {REQUESTS} beside it.")


def _faults(material: Material, findings: Findings) -> Iterator[str]:
    names = {film.imdb: f"{film.imdb}, {film.title}" for film in material.films}
    for imdb, run in findings.shared_runs.items():
        yield f'{names.get(imdb, imdb)}: the premise is left out, since a source also has "{run}". Reword it.'
    for imdb, rated in findings.too_young.items():
        yield f"{names[imdb]}: the age is too low for its certificate, {rated}, and was raised."
    for imdb, rank in findings.ranks.items():
        if rank > _LOST:
            yield f"{names[imdb]}: the premise fits {rank - 1:,} other films at least as well. Is it this one's?"
    for imdb in findings.without_film:
        yield f"{imdb}: no source has this film, so its note is not used. Check the id."


def _figures(material: Material, findings: Findings) -> Iterator[str]:
    yield (
        f"Of {len(material.notes):,} notes, {len(findings.shared_runs):,} share {RUN} words in a row with a source, "
        f"and {len(findings.too_young):,} give an age that is too low for the certificate."
    )
    yield (
        f"A premise finds its own film first for {findings.found_within(1):.0%}, within ten for "
        f"{findings.found_within(10):.0%} and within a hundred for {findings.found_within(100):.0%}."
    )
    named = sum(len(note.alike) for note in material.notes.values())
    yield f"Of {named:,} films named as alike, {sum(map(len, related_films(material).values())):,} are in the table."
    accuracy = held_out_accuracy(material)
    yield (
        f"On {accuracy.films:,} held-out notes, {accuracy.moods_right:.0%} of the estimated moods are the note's, and "
        f"they find {accuracy.moods_found:.0%} of its moods. A pace is given for {accuracy.paces_given:.0%}, "
        f"and {accuracy.paces_right:.0%} of those are right."
    )
