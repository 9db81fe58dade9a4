"""The wheel, used from outside the checkout."""

import subprocess
import sys
import zipfile

import pytest
from uv import find_uv_bin

from catrec_component.resources import PROJECT
from tests.servers import CATREC
from tests.terminal import PROMPT, Terminal


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with what the wheel installs."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([find_uv_bin(), "build", "--quiet", "--wheel", "--out-dir", folder, PROJECT], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def outside(site, tmp_path, monkeypatch):
    """An empty working folder and home, in which the wheel's package comes before the checkout's."""
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    (tmp_path / "work").mkdir()
    script = "from catrec_component.resources import PROJECT; print(PROJECT)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).startswith(str(site))
    return tmp_path / "work"


def test_it_installs_the_plugin_and_the_film_recipe_as_typed_packages(site):
    packages = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert packages == {"catrec_component", "catrec_films"}
    assert all((site / name / "py.typed").is_file() for name in packages)
    assert not [*site.rglob("*.tar.gz"), *site.rglob("*.pyc"), *site.rglob("*.db")]


def test_recommend_and_init(outside):
    assert "Western" in subprocess.check_output([*CATREC, "recommend", "a western"], cwd=outside, text=True)
    subprocess.run([*CATREC, "init", "bot"], cwd=outside, check=True)
    for name in "config.yml", "domain.yml", "data/rules.yml", "actions/__init__.py", "bot/page/index.html":
        assert (outside / "bot" / name).read_bytes() == (PROJECT / name).read_bytes()


def test_chat_writes_neither_into_the_package_nor_into_the_working_folder(site, outside):
    before = set(site.rglob("*"))
    with Terminal([*CATREC, "chat"], outside) as terminal:
        terminal.read_until(PROMPT)
        terminal.type("a western please")
        terminal.read_until(r"Western \(\d+%\)")
    assert set(site.rglob("*")) == before
    assert not list(outside.iterdir())
