"""A model folder: what it holds, how it is checked, and how it is written whole or not at all."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from catrec_component.catalog import migration
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.packing import pack, unpack
from catrec_component.catalog.writing import written_whole
from catrec_component.errors import CatRecError
from catrec_component.helper_threads import begun

FORMAT, MAKER = 2, "catrec"
MANIFEST, ITEMS, WEIGHTS = "model.json", "items.safetensors", "weights.safetensors"
TOKENIZER, ENCODER, STEP = "tokenizer.json", "encoder.onnx", "step.onnx"
CARD, VOCABULARY, TOPICS = "README.md", "vocabulary.yml", "topics.yml"
EDITABLE = (CARD, VOCABULARY, TOPICS)  # optional, and not checked against the manifest
_CURE = "restore it from git or a backup, or train it again with `catrec train`."


@dataclass(frozen=True, eq=False)
class ModelFolder:
    path: Path
    method: str
    catalog: Catalog
    fingerprint: str  # changes with anything that can change a reply
    checksums: Mapping[str, str]

    @classmethod
    def open(cls, path: Path | str) -> "ModelFolder":
        path = Path(path)
        if not (path / MANIFEST).is_file():
            cause = f"{path} has no {MANIFEST}" if path.is_dir() else f"There is no model folder at {path}"
            raise CatRecError(f"{cause}: give the path of a model, or make one with `catrec train`.")
        if not (manifest := _manifest(path)):
            raise CatRecError(f"The model in {path} is damaged or not CatRec's ({MANIFEST} cannot be read): {_CURE}")
        if manifest["format"] > FORMAT:
            raise CatRecError(
                f"The model in {path} has format {manifest['format']}, and this CatRec reads up to {FORMAT}: "
                "upgrade CatRec."
            )
        checksums = manifest["sha256"]
        table, read_table = (migration.ITEMS, migration.from_format_1) if manifest["format"] == 1 else (ITEMS, unpack)
        checks = begun(_check, path, [name for name in checksums if name != table], checksums)
        _check(path, [table], checksums)
        catalog = read_table(_content(path, table))
        checks.result()
        contents = [_content(path, name) for name in (VOCABULARY, TOPICS) if (path / name).exists()]
        contents.append(json.dumps([manifest["method"], checksums]).encode())
        return cls(path, manifest["method"], catalog, _sha256(b"\0".join(contents))[:16], checksums)

    def read(self, name: str) -> bytes:
        return _content(self.path, self.checked(name).name)

    def checked(self, name: str) -> Path:
        """For a file that its library reads by itself. It was checked when the folder was opened."""
        if name not in self.checksums:
            raise _not_as_written(self.path / name)
        return self.path / name

    def files(self) -> dict[str, bytes]:
        """All that `write_folder` needs, beside the catalogue, to write this model again."""
        editable = {name: _content(self.path, name) for name in EDITABLE if (self.path / name).exists()}
        return {name: self.read(name) for name in self.checksums if name not in (ITEMS, migration.ITEMS)} | editable


def _manifest(path: Path) -> dict[str, Any] | None:
    """The folder's manifest, if CatRec wrote it. Other programs have a model.json too."""
    try:
        manifest = json.loads((path / MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(manifest, dict) or not (manifest.get("maker") == MAKER or migration.is_format_1(manifest)):
        return None
    shape = {"format": int, "method": str, "sha256": dict, "given": dict}
    manifest.setdefault("given", {})
    return manifest if all(isinstance(manifest.get(key), kind) for key, kind in shape.items()) else None


def _sha256(content: bytes | memoryview) -> str:
    return hashlib.sha256(content).hexdigest()


def _not_as_written(file: Path) -> CatRecError:
    return CatRecError(f"The model in {file.parent} is damaged ({file.name} is not as it was written): {_CURE}")


@contextmanager
def _damaged_if_unreadable(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CatRecError(f"The model in {file.parent} is damaged ({file.name}: {error.strerror}): {_CURE}") from error


def _content(path: Path, name: str) -> bytes:
    with _damaged_if_unreadable(path / name):
        return (path / name).read_bytes()


def _check(path: Path, names: list[str], checksums: Mapping[str, str]) -> None:
    """The files are mapped, since fresh memory for a copy costs more than the hashing. An empty one cannot be."""
    for name in names:
        with _damaged_if_unreadable(file := path / name):
            content = np.memmap(file, mode="r").data if file.stat().st_size else b""
        if _sha256(content) != checksums.get(name):
            raise _not_as_written(file)


def is_model(path: Path) -> bool:
    return _manifest(path) is not None


def check_replaceable(out: Path) -> None:
    """Only one of our models, or an empty folder, may be written over, and only where we can write."""
    real = Path(os.path.realpath(out))
    if os.path.lexists(real) and not is_model(real) and (not real.is_dir() or any(real.iterdir())):
        raise CatRecError(f"{out} exists and is not a model folder of CatRec's: choose a new or empty folder.")
    above = next(folder for folder in real.parents if folder.exists())
    if not above.is_dir() or not os.access(above, os.W_OK | os.X_OK):
        raise CatRecError(f"Cannot write {out} ({above} is no folder that you can write to): choose another place.")


def write_folder(out: Path, method: str, catalog: Catalog, files: Mapping[str, bytes]) -> None:
    """Write a model in place of the one at `out`. What else that folder holds, such as its vocabulary, stays."""
    check_replaceable(out)
    files = {**files, ITEMS: pack(catalog)}
    checksums = {name: _sha256(content) for name, content in sorted(files.items()) if name not in EDITABLE}
    earlier = _manifest(out) or {}
    given = earlier.get("given", {}) | {name: _sha256(files[name]) for name in EDITABLE if name in files}
    manifest = {"maker": MAKER, "format": FORMAT, "method": method, "sha256": checksums, "given": given}
    files[MANIFEST] = (json.dumps(manifest, indent=2) + "\n").encode()
    linked = {name for name in EDITABLE if name in files and (out / name).is_symlink()}  # these stay links
    replaced = {*files, *earlier.get("sha256", ())} - linked
    with written_whole(out) as new:
        if out.exists():
            shutil.copytree(out, new, symlinks=True, ignore=lambda at, _: replaced if Path(at) == out else ())
        new.mkdir(exist_ok=True)
        for name in files.keys() - linked:
            (new / name).write_bytes(files[name])
    for name in (name for name in linked if not _holds(out / name, files[name])):
        with written_whole(out / name) as new:
            new.write_bytes(files[name])


def edits_lost(out: Path, files: Mapping[str, bytes | None]) -> list[str]:
    """Those of `files` that would replace what the owner has edited in the model at `out`.

    None stands for a content that is not known yet. Format 1 kept no record of what its files were given as.
    """
    given = (_manifest(out) or {}).get("given", {})
    lost = []
    for name, content in files.items():
        if name in EDITABLE and (out / name).is_file() and (content is not None or name in given):
            present = _content(out, name)
            if present != content and _sha256(present) != given.get(name):
                lost.append(name)
    return lost


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
