import json
import shutil
import tarfile

import pytest

from tests.server.services import GREETING, catrec_serve
from tests.servers import trained_archive, trained_project


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """`catrec serve` with no options but its port."""
    with catrec_serve(trained_project(tmp_path_factory.mktemp("served"))) as server:
        yield server


@pytest.fixture(scope="session")
def second_archive(tmp_path_factory):
    """The trained archive with another greeting in its domain, and no words for what it does not understand."""
    folder = tmp_path_factory.mktemp("second")
    with tarfile.open(trained_archive()) as archive:
        archive.extractall(folder / "files", filter="data")
    path = folder / "files/metadata.json"
    metadata = json.loads(path.read_text())
    metadata["domain"]["responses"]["utter_greet"] = [{"text": GREETING}]
    metadata["domain"]["responses"]["utter_default"] = [{"text": ""}]
    path.write_text(json.dumps(metadata | {"model_id": "second"}))
    with tarfile.open(folder / "second.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(folder / "files", arcname="")
    shutil.rmtree(folder / "files")
    return folder / "second.tar.gz"
