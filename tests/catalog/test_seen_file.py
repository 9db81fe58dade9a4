"""Watch histories as files."""

import io
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from catrec_component import CatRecError
from catrec_component.catalog.item_matcher import ItemMatcher
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.seen_file import MAX_BYTES, read_seen

MATCHER = ItemMatcher(
    Catalog.of(
        [
            Item("1", "The Fly", facts={"year": 1958, "votes": 10}),
            Item("2", "The Fly", facts={"year": 1986, "votes": 90}, link="https://www.imdb.com/title/tt0091064/"),
            Item("3", "Amélie", facts={"year": 2001}),
            Item("4", "Fargo", facts={"year": 1996}, link="https://www.imdb.com/title/tt0116282/"),
            Item("MUG-1", "Enamel Mug"),
        ]
    )
)
WATCHED = "Date,Name,Year,Letterboxd URI\n2020-01-01,The Fly,1958,x\n2020-01-01,Fargo,1996,y\n"
RATINGS = "Date,Name,Year,Letterboxd URI,Rating\n2020-01-01,Fargo,1996,y,4.5\n"
DIARY = "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n,Fargo,1996,z,2,,,\n,Fargo,1996,w,,Yes,,\n"
IMDB = "Const,Your Rating,Title,Title Type,IMDb Rating,Year\ntt0091064,4,Die Fliege,Movie,7.6,1986\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def workbook(*rows, pages=1, edit=lambda xml: xml):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for _ in range(pages - 1):
        book.create_sheet()
    book.save(content := io.BytesIO())
    with zipfile.ZipFile(content) as archive:
        return zipped({name: edit(archive.read(name)) for name in archive.namelist()})


def ratings_in(content):
    seen = read_seen(content.encode() if isinstance(content, str) else content, "mine", MATCHER).seen
    return dict(zip(seen.ids, seen.ratings, strict=True)), seen.scale


@pytest.mark.parametrize(
    ("content", "ratings", "scale"),
    [
        (WATCHED, {"1": None, "4": None}, 5),
        (DIARY, {"4": 2}, 5),
        (IMDB, {"2": 4}, 10),
        (f"{IMDB},31,Total,,,\n", {"2": 4}, 10),
        ("My films\n\nName;Year;Rating\nAmelie;2002;3,5\n", {"3": 3.5}, 5),
        ("Title\tStars\r\nAmélie\t★★★½\r\n".encode("utf-16"), {"3": 3.5}, 5),
        ("Title,Score\nFargo,4/10\n", {"4": 4}, 10),
        ("Title,Rating\nFargo,5E+00\nAmélie,.5\nThe Fly,４．５\n", {"4": 5, "3": 0.5, "2": 4.5}, 5),
        ("The Fly\nFly, The (1958)\n", {"2": None, "1": None}, 5),
        ("SKU,Rating\nMUG-1,8\n", {"MUG-1": 8}, 10),
        ("Id,Title\n1,Fargo\n", {"4": None}, 5),
        ("Title,My Rating,Exclusive Shelf\nFargo,0,read\nAmélie,0,to-read\n", {"4": None}, 5),
    ],
)
def test_a_table_gives_ids_and_the_users_own_ratings(content, ratings, scale):
    assert ratings_in(content) == (ratings, scale)


def test_a_workbook_is_read_like_any_table():
    rows = [["My films"], [], ["Name", "Year", "Rating"], ["The Fly", 1958, 4.5], ["Fargo", 1996]]
    assert ratings_in(workbook(*rows, pages=2)) == ({"1": 4.5, "4": None}, 5)
    assert ratings_in(workbook(["Fargo"], ["Fly, The (1958)"])) == ({"4": None, "1": None}, 5)


@pytest.mark.parametrize("folder", ["", "export/"])
def test_of_a_zip_only_what_was_seen_counts(folder):
    unseen = "Name,Year\nAmélie,2001\n"
    files = {"deleted/diary.csv": unseen, "watchlist.csv": unseen, "ratings.csv": RATINGS, "diary.csv": DIARY}
    files = {folder + name: text for name, text in (files | {"watched.csv": WATCHED}).items()}
    assert ratings_in(zipped(files)) == ({"1": None, "4": 4.5}, 5)


def test_a_series_or_a_remake_is_not_taken_for_its_namesake():
    found = read_seen(f"{IMDB}tt2802850,9,Fargo,TV Series,8.8,1996\n,7,The Fly,Movie,5,2030\n".encode(), "x", MATCHER)
    assert found.unmatched == ("Fargo (1996)", "The Fly (2030)")
    assert found.summary == "Matched 1 of 3 titles, 1 with a rating."


def _with_a_false_size(name="ratings.csv"):
    content = bytearray(zipped({name: bytes(20_000_000)}))
    at = content.index(b"PK\1\2") + 24
    content[at : at + 4] = (100).to_bytes(4, "little")
    return bytes(content)


REFUSED = {
    "unpacks to over": lambda: zipped({"ratings.csv": bytes(20_000_000)}),
    "cannot be read": _with_a_false_size,
    "unpack it": lambda: zipped({"ratings.csv": RATINGS}, zipfile.ZIP_BZIP2),
    "a zip that": lambda: zipped({"ratings.csv": RATINGS})[:-9],
    "holds over": lambda: zipped(dict.fromkeys(map(str, range(5001)), "")),
    "holds no": lambda: zipped({"../notes.txt": ""}),
    "lines": lambda: b"a\n" * 1_000_000,
    "too many columns": lambda: b"Title" + b",a" * 150 + b"\nFargo" * 90_000,
    "row 2, has the rating": lambda: b"Title,Rating\nFargo,great\n",
    "a column of titles": lambda: b"when,where\n1,2\n",
    "more cells": lambda: b"Title,Year\nFly, The,1958\n",
    "worksheets": lambda: workbook(["Title"], pages=21),
    "too many cells": lambda: workbook(["Title"], ["Fargo"], edit=lambda xml: xml.replace(b'r="2"', b'r="999999999"')),
    "not a workbook": lambda: zipped({"xl/workbook.xml": "<"}),
    "has the rating '1e999'": lambda: b"Title,Rating\nFargo,1e999\n",
    "none of its titles": lambda: b"Title\nNothing\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused(cause):
    content = REFUSED[cause]()
    with pytest.raises(CatRecError, match=cause):
        read_seen(content, "mine", MATCHER)


OVERSIZED = {
    "file": lambda: b"Fargo\n" * (MAX_BYTES // 6 + 1),
    "zip": lambda: zipped({"ratings.csv": bytes(MAX_BYTES // 2), "diary.csv": bytes(MAX_BYTES // 2 + 1)}),
    "workbook": lambda: zipped({"xl/workbook.xml": bytes(MAX_BYTES + 1)}),
    "zip that lies": _with_a_false_size,
    "workbook that lies": lambda: _with_a_false_size("xl/workbook.xml"),
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_what_is_too_large_is_refused_before_it_is_unpacked_or_parsed(kind):
    content = OVERSIZED[kind]()
    tracemalloc.start()
    try:
        with pytest.raises(CatRecError):
            read_seen(content, "mine", MATCHER)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_bytes < MAX_BYTES / 20


def test_a_watchlist_is_no_history():
    with pytest.raises(CatRecError, match="yet to see"):
        read_seen(WATCHED.encode(), "watchlist.csv", MATCHER)


@given(st.sampled_from([zipped({"ratings.csv": RATINGS}), IMDB.encode()]), st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(content, place, damage):
    try:
        found = read_seen(content[:place] + damage + content[place + len(damage) :], "mine", MATCHER)
    except CatRecError:
        return
    assert set(found.seen.ids) <= {"2", "4"}
