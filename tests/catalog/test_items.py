import json
from dataclasses import replace

import pytest

from catrec_component import Recommender
from catrec_component.catalog.catalog_file import read_entries
from catrec_component.catalog.edit import revise_items
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError

OLD = Catalog.of(
    [
        Item("1", "Dune", ("Sci-Fi",), {"year": 1984, "creators": ("David Lynch",), "votes": 10}),
        Item("2", "Dune", ("Sci-Fi",), {"year": 2021, "votes": 50}),
        Item(
            "3",
            "The Matrix",
            ("Action", "Sci-Fi"),
            {"year": 1999, "minutes": 136, "rating": 8.7, "creators": ("Lana Wachowski",)},
            "https://www.imdb.com/title/tt0133093/",
            mentions=7,
        ),
    ]
)
SHOP = "SKU,Name,Category,City,Price (£),Weight (g),Size,Published\n"
SHOP += "a,Cap,Hats,York,9,60,S,yes\nb,Bag,Bags,York,30,900,L,no\n"


@pytest.fixture
def revise(tmp_path):
    def revise(text, add=True, only=False, old=OLD):
        warnings = []
        (tmp_path / "rows.csv").write_text(text)
        entries = read_entries(tmp_path / "rows.csv", warnings.append, old, naming_only=not add)
        return revise_items(old, entries, warnings.append, add=add, only=only), " ".join(warnings)

    return revise


@pytest.mark.parametrize(
    "naming",
    [
        "id,description\n3",
        "title,description\nmatrix",
        "title,description\nThe Matrix (1999)",
        "Const,description\ntt0133093",
        "title,director,description\nThe Matrix,Lana Wachowski",
    ],
)
def test_an_update_keeps_the_other_facts(revise, naming):
    revision, _ = revise(f"{naming},A hacker wakes.\n")
    assert revision.catalog[2] == replace(OLD[2], facts={**OLD[2].facts, "description": "A hacker wakes."})
    assert (revision.sources, revision.added, revision.updated) == ((0, 1, 2), 0, 1)


def test_a_near_match_is_reported(revise):
    revision, warnings = revise("title,year\nThe Matrix,2000\n")
    assert (revision.added, revision.catalog[2].year) == (0, 2000)
    assert "row 2 (The Matrix (2000)) to The Matrix (1999)" in warnings


def test_a_near_match_gives_way_to_an_exact_one(revise):
    revision, _ = revise("title,year\nThe Matrix,2000\nThe Matrix,1999\n")
    assert [item.year for item in revision.catalog][2:] == [1999, 2000]


def test_a_remake_is_a_new_item(revise):
    revision, warnings = revise("title,year,genres\nThe Matrix,2030,sci fi|Cyberpunk\n")
    assert revision.catalog[3] == Item("the-matrix-2030", "The Matrix", ("Sci-Fi",), {"year": 2030})
    assert revision.sources == (0, 1, 2, None)
    assert "left out: Cyberpunk" in warnings


@pytest.mark.parametrize(
    "text",
    [
        "Const,Title,Year\ntt7654321,Matrix,1999\n",
        "title,link\nThe Matrix,https://www.imdb.com/title/tt7654321/\n",
        "title,director\nThe Matrix,Doug Liman\n",
        "title,year,director\nThe Matrix,1999,Doug Liman\n",
    ],
)
def test_a_row_whose_id_or_director_contradicts_is_another_item(revise, text):
    revision, _ = revise(text)
    assert (list(revision.catalog)[:3], revision.added) == (list(OLD), 1)
    with pytest.raises(CatRecError, match="No row names an item"):
        revise(text, add=False, only=True)


def test_a_director_may_be_spelt_another_way(revise):
    revision, _ = revise("title,director\nThe Matrix,The Wachowskis\nDune,Lynch\n", add=False, only=True)
    assert revision.catalog[2].offered


def test_a_file_with_its_own_numbering_overwrites_nothing(revise):
    revision, warnings = revise("id,title,categories\n1,Heat,Action\n2,The Matrix,Action\n")
    assert [item.title for item in revision.catalog] == ["Dune", "Dune", "The Matrix", "Heat"]
    assert revision.catalog[3].id == "heat"
    assert "row 2 (Heat)" in warnings


def test_a_renamed_item_keeps_its_old_title_as_an_alias(revise):
    revision, _ = revise("id,title\n2,Dune: Part One\n")
    assert (revision.catalog[1].title, revision.catalog[1].aliases) == ("Dune: Part One", ("Dune",))


def test_a_shops_update_comes_in_the_models_units_and_publishes_nothing(revise, read):
    shop = read(SHOP)[0].catalog
    revision, _ = revise("SKU,Price,Weight (kg),Size\nb,25,1.2,s\n", old=shop)
    assert revision.catalog[1] == replace(shop[1], facts={**shop[1].facts, "price": 25, "weight": 1200, "size": "S"})
    with pytest.raises(CatRecError, match=r"another unit.*price \(£\)"):
        revise("SKU,Price\nb,$25\n", old=shop)


def test_a_new_branch_is_a_new_item(revise, read):
    revision, _ = revise("Name,Category,City\nCap,Hats,Leeds\n", old=read(SHOP)[0].catalog)
    assert [item.label for item in revision.catalog] == ["Cap", "Bag", "Cap (Leeds)"]


def test_limiting_to_a_list_of_titles(revise):
    revision, warnings = revise("Title\nMatrix, The\nDune\nHeat\n", add=False, only=True)
    assert [item.offered for item in revision.catalog] == [False, True, True]
    assert "best known was taken (give the year): row 3 (Dune)" in warnings
    assert "left out: row 4 (Heat)" in warnings


def test_limiting_changes_no_fact(revise):
    revision, _ = revise("Name,Year,Rating,Runtime\nThe Matrix,2000,0.5,long\nDune,1984,1,90\n", add=False, only=True)
    assert list(revision.catalog) == [OLD[0], replace(OLD[1], offered=False), OLD[2]]


def test_a_library_can_take_an_item_back(revise):
    library = revise("title\nThe Matrix\n", add=False, only=True)[0].catalog
    assert revise("title,year\nDune,1984\n", old=library)[0].catalog.columns["offered"] == [True, False, True]


def test_a_list_that_names_nothing_is_refused(revise):
    with pytest.raises(CatRecError, match="No row names an item"):
        revise("title\nHeat\n", add=False, only=True)


def test_the_shipped_model_is_not_changed_unasked(catrec, tmp_path):
    (tmp_path / "new.csv").write_text("title\nJaws\n")
    result = catrec("items", "--only", tmp_path / "new.csv")
    assert result.exit_code == 1
    assert "--out" in result.output


def test_another_model_is_replaced_only_by_force(catrec, books, contents, tmp_path):
    (tmp_path / "films.csv").write_text("title\nJaws\n")
    before = contents(books)
    result = catrec("items", "--only", tmp_path / "films.csv", "--out", books)
    assert (result.exit_code, contents(books)) == (1, before)
    assert "--force" in result.output
    assert catrec("items", "--only", tmp_path / "films.csv", "--out", books, "--force").exit_code == 0
    assert "Jaws" in ModelFolder.open(books).catalog.columns["title"]


def test_a_bare_title_is_not_counted_as_on_offer(catrec, books, tmp_path):
    shelf = tmp_path / "shelf.csv"
    shelf.write_text("title\nEmma\nThe Salt Orchard\n")
    output = catrec("items", "--add", shelf, "--only", shelf, "--model", books).output
    assert "is not offered" in output
    assert "has 1 item on offer" in output


def test_a_library_knows_what_it_does_not_offer(catrec, books, tmp_path):
    (tmp_path / "shelf.csv").write_text("title\nFrankenstein\nEmma\n")
    assert "has 2 items on offer" in catrec("items", "--only", tmp_path / "shelf.csv", "--model", books).output
    library = Recommender.load(books)
    assert {one.item.title for one in library.recommend("something like Dracula", n=5).items} == {
        "Frankenstein",
        "Emma",
    }
    assert "Bram Stoker" in library.answer([Turn("user", "who wrote Dracula?")]).text


def test_an_added_film_can_be_recommended_named_and_asked_about(catrec, tmp_path):
    (tmp_path / "mine.csv").write_text(
        "title,year,genres,director,description\n"
        "Glass Harbour,2031,Western,Greta Gerwig,A ferry pilot defends her town.\nJaws,1975,,,\nToy Story,,,,\n"
    )
    model = tmp_path / "model"
    result = catrec("items", "--add", tmp_path / "mine.csv", "--only", tmp_path / "mine.csv", "--out", model)
    assert result.exit_code == 0, result.output
    assert "has 3 items" in result.output

    def titles(text):
        return [
            item["title"] for item in json.loads(catrec("recommend", text, "--json", "--model", model).stdout)["items"]
        ]

    assert titles("a western") == ["Glass Harbour"]
    assert titles("I loved glass harbour and jaws") == ["Toy Story"]
    assert "ferry pilot" in Recommender.load(model).answer([Turn("user", "what is glass harbour about?")]).text


def test_a_faulty_file_leaves_the_model_whole(catrec, books, contents, tmp_path):
    (tmp_path / "bad.csv").write_text("title,year\nHeat,soon\n")
    before = contents(books)
    assert "row 2" in catrec("items", "--add", tmp_path / "bad.csv", "--model", books).output
    assert contents(books) == before
