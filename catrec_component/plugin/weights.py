"""The recommender that a turn is served with: the one in Rasa's archive, or an action server's own."""

import gc
import os
import shutil
from functools import lru_cache
from pathlib import Path
from weakref import WeakValueDictionary

from catrec_component.catalog.folder import ModelFolder
from catrec_component.errors import CatRecError
from catrec_component.plugin.project import Project
from catrec_component.recommender import Recommender

MODEL_VARIABLE = "CATREC_MODEL"
_FOLDER, _FINGERPRINT = "model", "fingerprint"
_NEW_OBJECTS = 5000  # between two collections. With Python's 700, nearly every turn has one, and it finds little

# By fingerprint. Rasa's components hold them, so a model that has been swapped out is freed.
_loaded: WeakValueDictionary[str, Recommender] = WeakValueDictionary()


class ModelMismatch(CatRecError):
    pass


def pack(model: Path, resource: Path) -> Recommender:
    """Copy a model folder into a component's part of the archive."""
    shutil.rmtree(resource / _FOLDER, ignore_errors=True)  # `rasa train --finetune` has put the old one there
    shutil.copytree(model, resource / _FOLDER, ignore=shutil.ignore_patterns(".*"))
    (resource / _FINGERPRINT).write_text(ModelFolder.open(resource / _FOLDER).fingerprint)
    return unpack(resource)


def unpack(resource: Path) -> Recommender:
    fingerprint = (resource / _FINGERPRINT).read_text()
    recommender = _loaded.pop(fingerprint, None) or _load(resource / _FOLDER)
    _loaded[fingerprint] = _loaded[recommender.fingerprint] = recommender  # they differ in an archive of version 0.1
    return recommender


def serving() -> Recommender | None:
    """The model that this process loaded last."""
    return next(reversed(list(_loaded.values())), None)


def recommender_for(fingerprint: str | None) -> Recommender:
    """The model with this fingerprint; with None, the project's own."""
    if fingerprint and fingerprint in _loaded:
        return _loaded[fingerprint]
    path = Path(os.environ.get(MODEL_VARIABLE) or Project(Path.cwd()).model)
    found = ModelFolder.open(path).fingerprint
    if fingerprint not in (None, found):
        raise ModelMismatch(
            f"The bot was trained with the model {fingerprint}, but {path} holds {found}: "
            f"set {MODEL_VARIABLE} to the bot's model folder, or run `rasa train` and restart the bot."
        )
    return _hold(path, found)


@lru_cache(maxsize=1)
def _hold(path: Path, fingerprint: str) -> Recommender:
    """An action server has no component to keep its model alive, so this cache does."""
    _loaded[fingerprint] = recommender = _load(path)
    return recommender


def _load(path: Path) -> Recommender:
    if not gc.get_freeze_count():
        gc.freeze()  # or each full collection holds a turn up while it walks TensorFlow's modules
    gc.set_threshold(max(gc.get_threshold()[0], _NEW_OBJECTS))
    recommender = Recommender.load(path)
    recommender.warm_up()
    return recommender
