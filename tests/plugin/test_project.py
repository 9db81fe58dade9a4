"""Plain `rasa` commands on the shipped project."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from catrec_component.resources import PROJECT
from tests.forked import rasa
from tests.servers import trained_project

STORIES = PROJECT / "tests/test_stories.yml"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "tests").mkdir()
    shutil.copy(STORIES, tmp_path / "tests")
    return trained_project(tmp_path)


def test_the_data_is_valid(project):
    run = rasa("data", "validate", "--fail-on-warnings", cwd=project)
    assert run.returncode == 0, run.stdout


def test_every_story_passes(project):
    (project / ".venv").symlink_to(Path(find_spec("rasa").origin).parent / "cli")  # it has test stories of its own
    run = rasa("test", "--fail-on-prediction-errors", "--no-plot", cwd=project)
    assert run.returncode == 0, run.stdout
    count = STORIES.read_text().count("- story:")
    assert re.search(rf"Correct:\s+{count} / {count}\n", run.stdout)
    assert not (project / "results/intent_errors.json").exists()


def test_a_story_that_fails_fails_the_run(project):
    (project / "tests" / STORIES.name).write_text(STORIES.read_text().replace("catrec_explain", "catrec_recommend"))
    run = rasa("test", "core", "--stories", "tests", "--fail-on-prediction-errors", "--no-plot", cwd=project)
    assert run.returncode == 1
    assert "predicted a wrong action" in run.stdout
