"""`catrec train` says what it made of the columns, and checks all its inputs, before it trains or writes."""

import pytest

from catrec_component import Recommender
from catrec_component.catalog.folder import ModelFolder, write_folder

TABLE = "Name,Genre,Ending,Gore,Supplier\nEmma,Romance,happy,none,Acme\nDracula,Horror,mixed,mild,Acme\n"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_all_faults_are_named_and_the_model_stays(catrec, books, contents, write):
    before = contents(books)
    inputs = {
        "--catalog": write("books.csv", TABLE),
        "--vocabulary": write("words.yml", "categories: {Horor: [spooky]}"),
        "--topics": write("topics.yml", "space: {asked: [in space]}"),
        "--dialogues": write("dialogues.jsonl", "[" * 100_000),
        "--ratings": write("ratings.csv", "ann,emma,5\nbob,emma,great\n"),
        "--credits": books / "missing.md",
    }
    result = catrec("train", "--out", books, *(part for pair in inputs.items() for part in pair))
    assert (result.exit_code, contents(books)) == (1, before)
    assert result.output.index("looks private: Supplier") < result.output.index("Error")
    for fault in ("Horor", "topics.yml", "nested too deeply", "ratings.csv, row 2", "missing.md", "--force"):
        assert fault in result.output


def test_a_folder_that_is_not_ours_is_never_replaced(catrec, write, tmp_path):
    write("model.json", "{}")
    result = catrec("train", "--catalog", write("books.csv", TABLE), "--out", tmp_path, "--force")
    assert (result.exit_code, "not a model folder" in result.output) == (1, True)


def test_a_vocabulary_is_replaced_unless_it_was_edited(catrec, books, write):
    folder = ModelFolder.open(books)
    write_folder(books, folder.method, folder.catalog, folder.files())
    command = ["train", "--check", "--catalog", write("books.csv", TABLE), "--out", books]
    command += ["--vocabulary", write("words.yml", "say: {item: novel}")]
    assert catrec(*command).exit_code == 0
    (books / "vocabulary.yml").write_text("say: {item: tome}")
    assert "vocabulary.yml: save your edits" in catrec(*command).output
    assert catrec(*command, "--force").exit_code == 0


def test_the_vocabulary_that_a_folder_keeps_is_checked(catrec, books, write):
    result = catrec("train", "--check", "--catalog", write("teas.csv", "Name,Genre\nAssam,Black\n"), "--out", books)
    assert (result.exit_code, "Horror" in result.output) == (1, True)


def test_roles_and_the_vocabularys_marks_reach_the_model(catrec, tiny_encoder, write, tmp_path):
    inputs = [
        "--catalog",
        write("books.csv", TABLE),
        "--vocabulary",
        write("w.yml", "{safety: [gore], hidden: [ending]}"),
    ]
    result = catrec("train", *inputs, "--column", "supplier=choice", "--encoder", tiny_encoder, "--out", tmp_path / "m")
    assert result.exit_code == 0, result.output
    facts = {name: column.fact for name, column in ModelFolder.open(tmp_path / "m").catalog.facts.items()}
    assert (facts["gore"].safety, facts["ending"].hidden, facts["supplier"].hidden) == (True, True, False)


def test_a_catalogue_without_categories_trains_and_serves(catrec, tiny_encoder, write, tmp_path):
    table = write("teas.csv", "Name,Price\nSencha,$9\nAssam,$4\nRooibos,$6\n")
    result = catrec("train", "--catalog", table, "--encoder", tiny_encoder, "--out", tmp_path / "m")
    assert result.exit_code == 0, result.output
    assert [one.item.title for one in Recommender.load(tmp_path / "m").recommend("something under $5").items] == [
        "Assam"
    ]
