"""The pins resolve, with no compiler, on every platform that Rasa has wheels for. This asks the package index."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from uv import find_uv_bin

from catrec_component.resources import PROJECT

PURE_PYTHON = ("docopt", "mattermostwrapper", "randomname")  # Rasa needs them, and they are published as source only
EXTRAS = {
    "x86_64-manylinux_2_28": ("rasa", "train", "plot"),
    "aarch64-manylinux_2_28": ("rasa", "train", "plot"),
    "aarch64-apple-darwin": ("rasa", "train", "plot"),
    "x86_64-apple-darwin": ("rasa", "plot"),  # torch has left the Intel Mac
    "x86_64-pc-windows-msvc": ("rasa", "train", "plot"),
}


def resolve(platform):
    command = [
        *(find_uv_bin(), "pip", "compile", "pyproject.toml", "--constraints=constraints.txt", "--only-binary=:all:"),
        *(f"--python={sys.executable}", "--python-version=3.10", f"--python-platform={platform}"),
        *(f"--no-binary={name}" for name in PURE_PYTHON),
        *(f"--extra={name}" for name in EXTRAS[platform]),
    ]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    return subprocess.run(command, cwd=PROJECT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def runs():
    """All at once, as each mostly waits for the index."""
    with ThreadPoolExecutor(len(EXTRAS)) as pool:
        return dict(zip(EXTRAS, pool.map(resolve, EXTRAS), strict=True))


@pytest.mark.parametrize("platform", EXTRAS)
def test_the_pins_resolve_with_wheels(platform, runs):
    run = runs[platform]
    assert run.returncode == 0, run.stderr
    assert "rasa==3.6.21" in run.stdout


def test_the_pins_include_those_that_differ_by_platform():
    assert (PROJECT / "constraints.txt").read_text().endswith((PROJECT / "constraints.platforms.txt").read_text())
