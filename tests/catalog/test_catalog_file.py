import contextlib
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.catalog import sheets
from catrec_component.catalog.catalog_file import MAX_PREFERENCES, read_catalog, write_catalog
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.naming import split_title
from catrec_component.errors import CatRecError

CLEAN = "id,title,categories,year\n1,Amélie,Comedy|Romance,2001\n2,The Matrix,Comedy,1999\n"
ITEMS = [
    Item("1", "Amélie", ("Comedy", "Romance"), {"year": 2001}),
    Item("2", "The Matrix", ("Comedy",), {"year": 1999}),
]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("|", " | "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n,,,\n\n"),
        "\ufeff" + CLEAN,
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "My films, by title\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("id,title,categories,year", "ID,Title,GENRES,Release Year"),
        CLEAN.replace("Matrix,Comedy", "Matrix,COMEDY"),
        CLEAN.replace("1,", "1.0,").replace("1999", "1999.0"),
        CLEAN.replace("é", "e\u0301").replace("Matrix", "\x1b[32mMatrix"),
        CLEAN.replace("Comedy|Romance", "\"['Comedy', 'Romance']\""),
        'movieId,title,genres\n1,Amélie (2001),Comedy|Romance\n2,"Matrix, The (1999)",Comedy\n',
    ],
)
def test_files_as_people_save_them(read, content):
    file, warnings = read(content)
    assert (list(file.catalog), warnings) == (ITEMS, "")


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    page = book.create_sheet("Stock")
    for row in (
        ["Our wines"],
        [],
        ["Name", "Released", "Price", "ABV", "Vegan"],
        [1942, datetime(2019, 3, 1), 7.5, 0.125, True],
    ):
        page.append(row)
    page["C4"].number_format, page["D4"].number_format = "[$€-407]#,##0.00", "0.0%"
    book.save(tmp_path / "wines.xlsx")
    file = read_catalog(tmp_path / "wines.xlsx", pytest.fail)
    assert (file.catalog[0].title, file.catalog[0].facts) == (
        "1942",
        {"year": 2019, "price": 7.5, "abv": 12.5, "vegan": True},
    )
    assert file.catalog.facts["price"].fact.unit == "€"
    assert "'Stock'" in file.report


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("title,categories\n", "no items"),
        ("Alien,1979\nHeat,1995\n", "no column named 'title'.*--column 'Alien=title'"),
        (CLEAN + "3,,Drama,2000\n", "row 4: the title is empty"),
        (CLEAN + "3,Heat,Drama,soon\n", "row 4: year is 'soon'"),
        (CLEAN + "3,Monsters, Inc.,Comedy,2001\n", "row 4: 5 cells under 4 headings"),
        (CLEAN + '3,"Heat,Drama,1995\n4,Up,Comedy,2009\n', "row 4: not valid CSV"),
        (CLEAN + "2,Heat,Drama,1995\n", r"row 4: .* and row 3 .* have the same id '2'"),
        ("title,status\nA,draft\n", "no item is offered"),
        ('[{"title": "Heat"}]', "not a table"),
        (b"\x1f\x8b\x08\x00\x00\x00\x00\x00title", "not a table"),
        (b"PK\x03\x04 and no more", "not a workbook"),
    ],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(CatRecError, match=message):
        read(content)


def test_all_faults_come_together_under_the_files_own_headings(read):
    with pytest.raises(CatRecError) as error:
        read("Name,Release Year,Runtime,Price\nA,1999,90,4\nB,soon,80,1O.5\n,2001,long,3\nD,2002,70,2\n")
    faults = ["row 4: the title is empty", "Release Year is 'soon'", "Runtime is 'long'", "Price is '1O.5'"]
    assert all(fault in line for fault, line in zip(faults, str(error.value).splitlines(), strict=True))


def test_a_large_file_may_have_a_few_bad_rows(read):
    rows = "title,year\n" + "".join(f"Film {n},1999\n" for n in range(200))
    file, warnings = read(rows + "Heat,soon\nMonsters, Inc.,2001\n")
    assert (len(file.catalog), file.catalog[200].year) == (201, None)
    assert "row 202 (year is 'soon')" in warnings
    assert "row 203 (3 cells under 2 headings)" in warnings
    with pytest.raises(CatRecError, match="and 10 more"):
        read(rows + "".join(f"Other {n},soon\n" for n in range(20)))


def test_a_missing_file(tmp_path):
    with pytest.raises(CatRecError, match="Cannot read"):
        read_catalog(tmp_path / "none.csv", print)


def test_the_limit_on_rows(read, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_ROWS", 1)
    with pytest.raises(CatRecError, match="limit of 1 items"):
        read(CLEAN)


@pytest.mark.parametrize(("size", "message"), [(1_900_000_000, "a line of over 4 MB"), (2_100_000_000, "2 GB")])
def test_a_huge_line_is_refused_unread(tmp_path, size, message):
    with (tmp_path / "line.csv").open("wb") as file:
        file.write(b"title,categories\n")
        file.truncate(size)  # sparse, so it takes no room
    with pytest.raises(CatRecError, match=message):
        read_catalog(tmp_path / "line.csv", print)


def test_a_deeply_nested_cell_is_only_text(read):
    file, _ = read(f"title,tags\nA,{'[' * 50_000}x{']' * 50_000}\n")
    assert file.catalog[0].keywords == ("x",)


def test_duplicates_are_reported(read):
    file, warnings = read(CLEAN + "2,The Matrix,Comedy,1999\n3,Amélie,Drama,2001\n")
    assert [item.id for item in file.catalog] == ["1", "2", "3"]
    assert "row 4 (The Matrix (1999)) repeats row 3" in warnings
    assert "row 5 (Amélie (2001)) and row 2" in warnings


def test_a_bare_title_is_reported_and_not_offered(read):
    file, warnings = read("title,categories\nA,Drama\nB,\n")
    assert file.catalog.presentable.tolist() == [True, False]
    assert "not offered: row 3 (B)" in warnings


def test_without_categories_all_is_offered(read):
    file, _ = read("title,pages\nA,100\nB,\n")
    assert (file.catalog.categories, file.catalog.presentable.all()) == ((), True)


def test_only_the_commonest_categories_get_preferences(read):
    file, _ = read("title,genre\n" + "".join(f"T{n},Common|Rare {n}\n" for n in range(MAX_PREFERENCES + 20)))
    assert len(file.catalog.categories) == MAX_PREFERENCES
    assert "Common" in file.catalog.categories
    assert all(len(item.categories) == 2 for item in file.catalog)


def test_texts_to_search_and_related_items_are_not_stored(read):
    file, _ = read("id,title,related,search_plot\na,A,c|gone|b,A secret.\nb,B,,\nc,C,a,More.\n")
    assert (file.searched, file.related) == ({"search_plot": ["A secret.", "", "More."]}, [(2, 1), (), (0,)])
    assert list(file.catalog.facts) == ["categories"]


def test_ids_do_not_depend_on_the_order_of_rows(read):
    rows = ["Dune,Drama,1984\n", "Dune,Drama,2021\n", "Up,Drama,\n"]
    forward, backward = (
        list(read("title,categories,year\n" + "".join(order))[0].catalog) for order in (rows, rows[::-1])
    )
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


@given(st.lists(st.text("ab=+-@'\",;é", min_size=2, max_size=6), min_size=1, max_size=5, unique=True))
def test_what_is_written_is_read_back(tmp_path_factory, texts):
    items = [Item(text, text, ("A", "B"), {"rating": 3.5, "minutes": 90, "description": f"{text}."}) for text in texts]
    path = tmp_path_factory.getbasetemp() / "written.csv"
    write_catalog(Catalog.of(items), path)
    assert list(read_catalog(path, pytest.fail).catalog) == items


def test_a_formula_is_written_as_text(tmp_path):
    write_catalog(Catalog.of([Item("1", "=1+1", ("A",))]), tmp_path / "items.csv")
    assert "1,'=1+1," in (tmp_path / "items.csv").read_text()


HEADINGS = (
    "id,Name,genre,year,rating,Time (hours),duration,Price,currency,Size,Parent,Stock,status,cast,tags,City,age,votes,"
    "Option1 Name,Option1 Value,language,Weight (kg),url,certificate,,topic,Genre 2,in stock,minutes,Allergens"
)
CELLS = (
    "|A|b|1|0|-1|1999|4,5|1.234|$3|€|PG-13|S|M|yes|no|none|90 min|2 Seasons|1:30|[]|['x', 1]|{1: 2}|A > B|<p>|x, y|"
    "draft|en|1e99|2-1|½|٣|²|/|()|12/12/12|http://a.b|Size|[,]|>|_|;"
)


@settings(max_examples=300)
@given(st.data())
def test_any_table_gives_a_catalogue_or_a_clear_error(tmp_path_factory, data):
    headings = ["title", *data.draw(st.lists(st.sampled_from(HEADINGS.split(",")), max_size=5))]
    row = st.lists(st.sampled_from(CELLS.split("|")), min_size=len(headings), max_size=len(headings))
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("\n".join(map("\t".join, [headings, *data.draw(st.lists(row, min_size=1, max_size=6))])))
    with contextlib.suppress(CatRecError):
        catalog = read_catalog(path, lambda _: None).catalog
        assert len({item.id for item in catalog}) == len(catalog)
