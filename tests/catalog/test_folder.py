import json
import shutil

import pytest
from click.testing import CliRunner

from catrec_component.catalog.folder import FORMAT, ModelFolder, write_folder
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
    "name", ["items.json", "weights.safetensors", "encoder.onnx", "step.onnx", "tokenizer.json", "model.json"]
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
    assert sum(path.stat().st_size for path in SHIPPED_MODEL.iterdir()) <= 45e6
    assert (len(catalog) >= 12_000, len(catalog.categories), any(catalog.columns["description"])) == (True, 19, False)
    assert "non-commercial" in (SHIPPED_MODEL / "README.md").read_text()
