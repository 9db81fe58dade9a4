"""Copies of the shipped bot's files. The model is never copied."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from catrec_component.catalog.writing import written_whole
from catrec_component.resources import PROJECT

PROJECT_FILES = ("domain.yml", "credentials.yml", "endpoints.yml", "data", "actions", "bot", "config.yml")
_RECORD = ".shipped.json"  # in a copy: the digest of each file as it was shipped, which tells an edit from old age
_FIRST_RECORD = Path(__file__).with_name("shipped_0.1.json")  # stands in for it in a copy made by version 0.1


def write_copy(folder: Path) -> None:
    for name, source in _shipped_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def update_copy(folder: Path) -> list[Path]:
    """Bring a copy up to date, except for the files that its user has edited. Gives those that now lag behind."""
    record = folder / _RECORD
    before = json.loads((record if record.is_file() else _FIRST_RECORD).read_bytes())
    shipped = _shipped_files()
    now = {name: _digest(source) for name, source in shipped.items()}
    lagging = []
    for name in sorted(now.keys() | before.keys()):
        path, found = folder / name, _digest(folder / name)
        if found == now.get(name):
            continue
        if found not in (None, before.get(name)):
            lagging += [path] if now.get(name) != before.get(name) else []
        elif name in shipped:
            path.parent.mkdir(parents=True, exist_ok=True)
            with written_whole(path) as new:
                shutil.copyfile(shipped[name], new)
        else:
            path.unlink()
    if now != before or not record.is_file():
        with written_whole(record) as new:
            new.write_text(json.dumps(now, indent=1))
    return lagging


def _shipped_files() -> dict[str, Path]:
    paths = (path for name in PROJECT_FILES for path in (PROJECT / name, *(PROJECT / name).rglob("*")))
    files = (path for path in paths if path.is_file() and "__pycache__" not in path.relative_to(PROJECT).parts)
    return {path.relative_to(PROJECT).as_posix(): path for path in files}


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else None
