import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.cli import main


@pytest.fixture
def read(tmp_path):
    """Reads a file's content as a catalogue. Gives the file and its warnings."""

    def read(content, **roles):
        path, warnings = tmp_path / "items.csv", []
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_catalog(path, warnings.append, roles), " ".join(warnings)

    return read


@pytest.fixture
def books(tmp_path):
    """A copy of a tiny model that release 0.1 trained and wrote, in format 1."""
    return shutil.copytree(Path(__file__).parent / "format_1", tmp_path / "books")


@pytest.fixture
def catrec():
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def contents():
    return lambda folder: {path.name: path.read_bytes() for path in folder.iterdir()}
