"""The core imports neither Rasa nor torch, and the bot does not import torch."""

import subprocess
import sys
from pathlib import Path

import pytest

import catrec_component

PACKAGE = Path(catrec_component.__file__).parent
RASA = {"rasa", "rasa_sdk", "sanic", "tensorflow"}
TORCH = {"torch", "transformers", "onnx"}


def modules_outside(*folders):
    paths = (path.relative_to(PACKAGE).with_suffix("") for path in PACKAGE.rglob("*.py"))
    return [".".join((PACKAGE.name, *path.parts)) for path in paths if not {*folders, "__main__"} & set(path.parts)]


def packages_imported_by(modules):
    script = "import importlib, sys\nfor name in sys.argv[1:]: importlib.import_module(name)\nprint(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", script, *modules], check=True, stdout=subprocess.PIPE, text=True)
    return {name.partition(".")[0] for name in output.stdout.split()}


@pytest.mark.parametrize(
    ("left_out", "expected", "forbidden"),
    [(("plugin", "server", "training"), "onnxruntime", RASA | TORCH), (("training",), "rasa", TORCH)],
    ids=["core and command line", "bot"],
)
def test_what_a_layer_imports(left_out, expected, forbidden):
    imported = packages_imported_by(modules_outside(*left_out))
    assert expected in imported
    assert not imported & forbidden
