import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from catrec_component import Recommender
from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.catalog.folder import FORMAT, ModelFolder, write_folder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.name_tables import NameTables
from catrec_component.catalog.packing import name_tables, pack, unpack
from catrec_component.catalog.writing import written_whole
from catrec_component.cli import main
from catrec_component.errors import CatRecError, needs_extra
from catrec_component.resources import SHIPPED_MODEL


@pytest.fixture
def model(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "model")


def complaint(model):
    run = CliRunner().invoke(main, ["recommend", "something calm", "--model", str(model)])
    assert run.exit_code == 1
    assert len(run.output.splitlines()) == 1
    return run.output


@pytest.mark.parametrize(
    "name", ["items.safetensors", "weights.safetensors", "encoder.onnx", "step.onnx", "tokenizer.json", "model.json"]
)
def test_a_cut_or_missing_file_is_named(model, name):
    (model / name).write_bytes((model / name).read_bytes()[:-20])
    assert name in complaint(model)
    (model / name).unlink()
    assert name in complaint(model)


def test_a_missing_folder_and_a_newer_format(model):
    assert "no model folder" in complaint(model / "nowhere")
    manifest = json.loads((model / "model.json").read_text())
    (model / "model.json").write_text(json.dumps(manifest | {"format": FORMAT + 1}))
    assert "upgrade CatRec" in complaint(model)


def test_a_missing_extra_names_the_install_command():
    with pytest.raises(CatRecError, match=r"pip install '\.\[train\]'"), needs_extra("train"):
        import no_such_package  # noqa: F401


def test_the_fingerprint_follows_the_content_and_not_the_place(model, tiny_model):
    assert ModelFolder.open(model).fingerprint == ModelFolder.open(tiny_model).fingerprint
    (model / "topics.yml").write_text("sleep: {about: [night]}")
    assert ModelFolder.open(model).fingerprint != ModelFolder.open(tiny_model).fingerprint


def test_writing_keeps_the_users_files_and_spares_other_folders(model, tmp_path):
    folder = ModelFolder.open(model)
    files = folder.files()
    (model / "notes.txt").write_text("mine")
    write_folder(model, folder.method, folder.catalog, files)
    assert (model / "notes.txt").read_text() == "mine"
    assert ModelFolder.open(model).fingerprint == folder.fingerprint
    with pytest.raises(CatRecError, match="not a model folder"):
        write_folder(tmp_path, folder.method, folder.catalog, files)
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_the_shipped_model_is_small_and_holds_facts_only():
    catalog = ModelFolder.open(SHIPPED_MODEL).catalog
    sizes = [path.stat().st_size for path in SHIPPED_MODEL.parent.glob("*/*") if path.is_file()]
    assert (sum(sizes) <= 80e6, max(sizes) <= 45e6) == (True, True)
    assert (
        len(catalog) >= 12_000,
        len(catalog.categories),
        [name for name in catalog.facts if "plot" in name or "overview" in name],
    ) == (True, 19, [])
    assert "non-commercial" in (SHIPPED_MODEL / "README.md").read_text()


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("samples/*sv")), ids=lambda path: path.name)
def test_a_table_is_stored_without_loss(path):
    catalog = read_catalog(path, print).catalog
    stored = unpack(pack(catalog))
    assert (list(stored), stored.categories) == (list(catalog), catalog.categories)
    assert [vars(one.fact) for one in stored.facts.values()] == [vars(one.fact) for one in catalog.facts.values()]


def _as_lists(tables):
    return {name: list(table) for name, table in vars(tables).items()}


def test_the_shipped_name_tables_are_those_that_the_catalogue_gives():
    """If this fails, raise `name_tables.VERSION`, since the users' models have stale tables too."""
    catalog = ModelFolder.open(SHIPPED_MODEL).catalog
    assert catalog.stored_names
    stored, new = _as_lists(name_tables(catalog)), _as_lists(NameTables.of(catalog))
    assert stored.pop("fame") == pytest.approx(new.pop("fame"))
    assert [name for name in new if stored[name] != new[name]] == []


def test_a_changed_catalogue_does_not_keep_the_stored_names():
    stored = unpack(pack(Catalog.of([Item("1", "Emma"), Item("2", "Dracula")])))
    renamed = unpack(pack(stored.with_columns(title=["Emma", "Carmilla"])))
    assert [name_tables(one).keys for one in (stored, renamed)] == [["dracula", "emma"], ["carmilla", "emma"]]


def test_format_1_opens_whole_and_serves(books):
    catalog = ModelFolder.open(books).catalog
    facts = {"year": 1815, "creators": ("Jane Austen",), "people": ("Emma Woodhouse",), "minutes": 900, "rating": 4.1}
    facts |= {"keywords": ("village", "matchmaking"), "votes": 800, "description": "A matchmaker gets it wrong."}
    assert catalog[0] == Item(
        "emma", "Emma", ("Romance", "Comedy"), facts, "https://example.com/emma", other_ids=("e1",)
    )
    assert (len(catalog), catalog[2].aliases, catalog[5].year) == (6, ("The Un-Dead",), None)
    result = Recommender.load(books).recommend("something spooky from before 1850")
    assert [one.item.title for one in result.items] == ["Frankenstein"]


def test_format_1_is_written_again_as_the_present_format(books):
    old = ModelFolder.open(books)
    files = old.files()
    write_folder(books, old.method, old.catalog, files)
    new = ModelFolder.open(books)
    assert (list(new.catalog), new.files()) == (list(old.catalog), files)
    assert json.loads((books / "model.json").read_text())["format"] == FORMAT
    assert not (books / "items.json").exists()


@pytest.mark.parametrize("manifest", ['{"format": "layers-model"}', '{"format": 1}', "[]", "[" * 100_000, ""], ids=len)
def test_another_programs_model_json_is_not_ours(books, tmp_path, manifest):
    ours, theirs = ModelFolder.open(books), tmp_path / "theirs"
    theirs.mkdir()
    (theirs / "model.json").write_text(manifest)
    with pytest.raises(CatRecError, match="not CatRec's"):
        ModelFolder.open(theirs)
    with pytest.raises(CatRecError, match="not a model folder"):
        write_folder(theirs, ours.method, ours.catalog, ours.files())
    assert [path.read_text() for path in theirs.iterdir()] == [manifest]


def test_symlinks_stay_symlinks(books, tmp_path):
    (books / "vocabulary.yml").rename(tmp_path / "words.yml")
    (books / "vocabulary.yml").symlink_to("../words.yml")
    (books / "data").symlink_to(tmp_path)
    (tmp_path / "current").symlink_to(books)
    folder = ModelFolder.open(books)
    write_folder(tmp_path / "current", folder.method, folder.catalog, folder.files() | {"vocabulary.yml": b"{}"})
    assert all(path.is_symlink() for path in (tmp_path / "current", books / "vocabulary.yml", books / "data"))
    assert ((tmp_path / "words.yml").read_text(), (books / "items.safetensors").exists()) == ("{}", True)


def test_an_interrupted_write_leaves_nothing(tmp_path, contents):
    (tmp_path / "file").write_text("old")
    with pytest.raises(KeyboardInterrupt), written_whole(tmp_path / "file") as new:
        new.write_text("half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"file": b"old"}
    with written_whole(tmp_path / "file", private=True) as new:
        new.write_text("new")
    assert (contents(tmp_path), (tmp_path / "file").stat().st_mode & 0o777) == ({"file": b"new"}, 0o600)
