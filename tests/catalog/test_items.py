import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from catrec_component import Recommender
from catrec_component.catalog.catalog_file import read_entries
from catrec_component.catalog.edit import revise_items
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.cli import main
from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError

OLD = Catalog.of(
    [
        Item("1", "Dune", ("Sci-Fi",), 1984, creators=("David Lynch",), votes=10),
        Item("2", "Dune", ("Sci-Fi",), 2021, votes=50),
        Item("3", "The Matrix", ("Action", "Sci-Fi"), 1999, minutes=136, mentions=7),
    ]
)


@pytest.fixture
def revise(tmp_path):
    def revise(text, add=True, keep_others=True):
        warnings = []
        (tmp_path / "items.csv").write_text(text)
        entries = read_entries(tmp_path / "items.csv", warnings.append)
        return revise_items(OLD, entries, warnings.append, add=add, keep_others=keep_others), " ".join(warnings)

    return revise


@pytest.mark.parametrize(
    "naming", ["id,description\n3", "title,description\nmatrix", "title,description\nThe Matrix (1999)"]
)
def test_an_update_keeps_the_other_facts(revise, naming):
    revision, warnings = revise(f"{naming},A hacker wakes.\n")
    assert revision.catalog[2] == replace(OLD[2], description="A hacker wakes.")
    assert (revision.sources, revision.added, revision.updated, warnings) == ((0, 1, 2), 0, 1, "")


def test_a_near_match_is_reported(revise):
    revision, warnings = revise("title,year\nThe Matrix,2000\n")
    assert (revision.added, revision.catalog[2].year) == (0, 2000)
    assert "row 2 (The Matrix (2000)) to The Matrix (1999)" in warnings


def test_a_near_match_gives_way_to_an_exact_one(revise):
    revision, _ = revise("title,year\nThe Matrix,2000\nThe Matrix,1999\n")
    assert [item.year for item in revision.catalog][2:] == [1999, 2000]


def test_a_remake_is_a_new_item(revise):
    revision, warnings = revise("title,year,genres\nThe Matrix,2030,sci fi|Cyberpunk\n")
    assert revision.catalog[3] == Item("the-matrix-2030", "The Matrix", ("Sci-Fi",), 2030)
    assert revision.sources == (0, 1, 2, None)
    assert "left out: Cyberpunk" in warnings


def test_a_file_with_its_own_numbering_overwrites_nothing(revise):
    revision, warnings = revise("id,title,categories\n1,Heat,Action\n2,The Matrix,Action\n")
    assert [item.title for item in revision.catalog] == ["Dune", "Dune", "The Matrix", "Heat"]
    assert revision.catalog[3].id == "heat"
    assert "row 2 (Heat)" in warnings


def test_a_renamed_item_keeps_its_old_title_as_an_alias(revise):
    revision, _ = revise("id,title\n2,Dune: Part One\n")
    assert (revision.catalog[1].title, revision.catalog[1].aliases) == ("Dune: Part One", ("Dune",))


def test_limiting_to_a_list_of_titles(revise):
    revision, warnings = revise("Title\nMatrix, The\nDune\nHeat\n", add=False, keep_others=False)
    assert (revision.sources, revision.removed) == ((1, 2), 1)
    assert revision.catalog.categories == OLD.categories
    assert "best known was taken (give the year): row 3 (Dune)" in warnings
    assert "left out: row 4 (Heat)" in warnings


def test_a_list_that_names_nothing_is_refused(revise):
    with pytest.raises(CatRecError, match="No row names an item"):
        revise("title\nHeat\n", add=False, keep_others=False)


def catrec(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_the_shipped_model_is_not_changed_unasked(tmp_path):
    (tmp_path / "new.csv").write_text("title\nJaws\n")
    result = catrec("items", "--only", tmp_path / "new.csv")
    assert result.exit_code == 1
    assert "--out" in result.output


def test_an_added_film_can_be_recommended_named_and_asked_about(tmp_path):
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


def test_a_faulty_file_leaves_the_model_whole(tmp_path):
    (tmp_path / "good.csv").write_text("title\nJaws\nAlien\n")
    (tmp_path / "bad.csv").write_text("title,year\nHeat,soon\n")
    model = tmp_path / "model"
    catrec("items", "--only", tmp_path / "good.csv", "--out", model)
    before = Recommender.load(model).fingerprint
    assert "row 2" in catrec("items", "--add", tmp_path / "bad.csv", "--model", model).output
    assert Recommender.load(model).fingerprint == before
