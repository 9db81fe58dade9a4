import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.catalog import catalog_file
from catrec_component.catalog.catalog_file import read_catalog, write_catalog
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.naming import split_title
from catrec_component.errors import CatRecError

CLEAN = "id,title,categories,year\n1,Amélie,Comedy|Romance,2001\n2,The Matrix,Comedy,1999\n"
ITEMS = [Item("1", "Amélie", ("Comedy", "Romance"), 2001), Item("2", "The Matrix", ("Comedy",), 1999)]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path, warnings = tmp_path / "items.csv", []
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_catalog(path, warnings.append)), " ".join(warnings)

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("|", " | "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n,,,\n\n"),
        "\ufeff" + CLEAN,
        "My films, by title\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("id,title,categories,year", "ID,Title,GENRES,Release Year"),
        CLEAN.replace("Matrix,Comedy", "Matrix,COMEDY"),
        CLEAN.replace("1,", "1.0,").replace("1999", "1999.0"),
        CLEAN.replace("é", "e\u0301").replace("Matrix", "\x1b[32mMatrix"),
        'movieId,title,genres\n1,Amélie (2001),Comedy|Romance\n2,"Matrix, The (1999)",Comedy\n',
    ],
)
def test_files_as_people_save_them(read, text):
    assert read(text) == (ITEMS, "")


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Runtime (mins)", "1h 35m", "minutes", 95),
        ("duration", "95 min", "minutes", 95),
        ("rating", "4,5", "rating", 4.5),
        ("rating", "4.5E+00", "rating", 4.5),
        ("rating", "N/A", "rating", None),
        ("votes", "1,234,567", "votes", 1234567),
        ("released", "1999-03-31", "year", 1999),
        ("author", "Austen, Jane", "creators", ("Austen, Jane",)),
        ("cast", "Tom Hanks, Meg Ryan", "people", ("Tom Hanks", "Meg Ryan")),
        ("imdb_id", "133093", "link", "https://www.imdb.com/title/tt0133093/"),
    ],
)
def test_headings_and_values(read, heading, cell, field, value):
    [item], _ = read(f"title;genre;{heading}\nA;Drama;{cell}\n")
    assert getattr(item, field) == value


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("title,categories\n", "no items"),
        ("title,year\nA,1999\n", "row 1: no column named 'categories'"),
        ("title,categories\nA,\n", "no item has a category"),
        (CLEAN + "3,,Drama,2000\n", "row 4: the title is empty"),
        (CLEAN + "3,Heat,Drama,soon\n", "row 4: year is 'soon'"),
        (CLEAN + "3,Monsters, Inc.,Comedy,2001\n", "row 4: 5 cells under 4 headings"),
        (CLEAN + '3,"Heat,Drama,1995\n4,Up,Comedy,2009\n', "row 4: not valid CSV"),
        (CLEAN + "2,Heat,Drama,1995\n", r"row 3 .* and row 4 .* have the same id '2'"),
        (CLEAN.encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(CatRecError, match=message):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(CatRecError, match="Cannot read"):
        read_catalog(tmp_path / "none.csv", print)


def test_the_size_limit(read, monkeypatch):
    monkeypatch.setattr(catalog_file, "MAX_ITEMS", 1)
    with pytest.raises(CatRecError, match="limit of 1 items"):
        read(CLEAN)


def test_duplicates_are_reported(read):
    items, warnings = read(CLEAN + "2,The Matrix,Comedy,1999\n3,Amélie,Drama,2001\n")
    assert [item.id for item in items] == ["1", "2", "3"]
    assert "row 4 (The Matrix (1999)) repeats row 3" in warnings
    assert "row 5 (Amélie (2001)) and row 2" in warnings


def test_what_is_not_used_is_reported(read):
    _, warnings = read("title,categories,price\nA,Drama,3\nB,,4\n")
    assert "not used: price" in warnings
    assert "no category: row 3 (B)" in warnings


def test_ids_do_not_depend_on_the_order_of_rows(read):
    rows = ["Dune,Drama,1984\n", "Dune,Drama,2021\n", "Up,Drama,\n"]
    forward, backward = (read("title,categories,year\n" + "".join(order))[0] for order in (rows, rows[::-1]))
    assert [item.id for item in forward] == ["dune-1984", "dune-2021", "up"]
    assert backward == forward[::-1]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Matrix, The (1999)", ("The Matrix", 1999, ())),
        ("Seven (a.k.a. Se7en) (1995)", ("Seven", 1995, ("Se7en",))),
        ("Bear, The (Ours, L') (1988) ", ("The Bear", 1988, ("L'Ours",))),
        ("Godfather, The: Part II  (1974)", ("The Godfather: Part II", 1974, ())),
        ("(500) Days of Summer (2009)", ("(500) Days of Summer", 2009, ())),
        ("Die, Mommie, Die (2003)", ("Die, Mommie, Die", 2003, ())),
        ("Pancakes (vegan)", ("Pancakes (vegan)", None, ())),
        ("1917", ("1917", None, ())),
    ],
)
def test_split_title(text, parts):
    assert split_title(text) == parts


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab=+-@'\",;é", min_size=2, max_size=6), min_size=1, max_size=5, unique=True))
def test_what_is_written_is_read_back(tmp_path_factory, texts):
    items = [Item(text, text, ("A", "B"), rating=3.5, description=text) for text in texts]
    path = tmp_path_factory.getbasetemp() / "written.csv"
    write_catalog(Catalog.of(items), path)
    assert list(read_catalog(path, pytest.fail)) == items


def test_a_formula_is_written_as_text(tmp_path):
    write_catalog(Catalog.of([Item("1", "=1+1", ("A",))]), tmp_path / "items.csv")
    assert "1,'=1+1,A" in (tmp_path / "items.csv").read_text()
