"""Imports point only down the layers, the core needs neither Rasa nor torch, and the bot does not import torch."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import catrec_component

PACKAGE = Path(catrec_component.__file__).parent
MODULES = [path.relative_to(PACKAGE).with_suffix("").parts for path in PACKAGE.rglob("*.py")]
RASA = {"rasa", "rasa_sdk", "sanic", "tensorflow"}
TORCH = {"torch", "transformers", "onnx"}
LAYERS = [
    *("cli", "server", "plugin", "training", "evaluation", "recommender", "reply", "explain", "rank", "profile"),
    *("read", "result", "catalog", "types", "conversation", "helper_threads", "resources", "errors"),
]
# What does a stage's work. Another stage may use a stage's plain data, but none of these.
WORKERS = {"Reader", "Linker", "TitleFinder", "Fold", "Chooser", "Ranker", "explained", "Replies"}
STAGES = {"read", "profile", "rank", "explain", "reply"}


def imports_of(module):
    """Each part of the package that a module imports from, with the names that it takes."""
    tree = ast.parse(PACKAGE.joinpath(*module).with_suffix(".py").read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(PACKAGE.name):
            names = [alias.name for alias in node.names]
            for part in node.module.split(".")[1:2] or names:
                yield part, names


def test_imports_point_only_down():
    upward = [
        ("/".join(module), part)
        for module in MODULES
        if module != ("__init__",)
        for part, _ in imports_of(module)
        if LAYERS.index(part) < LAYERS.index(module[0])
    ]
    assert not upward


def test_no_stage_calls_another():
    calls = [
        ("/".join(module), names)
        for module in MODULES
        if module[0] in STAGES
        for part, names in imports_of(module)
        if part in STAGES - {module[0]} and not WORKERS.isdisjoint(names)
    ]
    assert not calls
    assert {name for _, names in imports_of(("recommender",)) for name in names} >= WORKERS - {"Linker", "TitleFinder"}


def test_no_two_modules_share_a_name():
    counts = Counter(module[-1] for module in MODULES if not module[-1].startswith("__"))
    assert [name for name, count in counts.items() if count > 1] == []


def modules_outside(*folders):
    return [".".join((PACKAGE.name, *module)) for module in MODULES if not {*folders, "__main__"} & set(module)]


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
