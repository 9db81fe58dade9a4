"""A model folder: what it holds, how it is checked, and how it is written whole or not at all."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.migration import from_format_1
from catrec_component.errors import CatRecError

FORMAT = 1
MANIFEST, ITEMS, WEIGHTS = "model.json", "items.json", "weights.safetensors"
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
        try:
            content = (path / MANIFEST).read_bytes()
            manifest = json.loads(content)
            if manifest["format"] > FORMAT:
                raise CatRecError(
                    f"The model in {path} has format {manifest['format']}, and this CatRec reads up to {FORMAT}: "
                    "upgrade CatRec."
                )
            checksums = dict(manifest["sha256"])
            catalog = from_format_1(json.loads(_checked(path, ITEMS, checksums)))
            worded = [(path / name).read_bytes() for name in (VOCABULARY, TOPICS) if (path / name).exists()]
            return cls(path, manifest["method"], catalog, _sha256(b"\0".join([content, *worded]))[:16], checksums)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise CatRecError(f"The model in {path} is damaged ({MANIFEST} cannot be read): {_CURE}") from error

    def read(self, name: str) -> bytes:
        return _checked(self.path, name, self.checksums)

    def files(self) -> dict[str, bytes]:
        """All that `write_folder` needs, beside the catalogue, to write this model again."""
        editable = {name: (self.path / name).read_bytes() for name in EDITABLE if (self.path / name).exists()}
        return {name: self.read(name) for name in self.checksums if name != ITEMS} | editable


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _checked(path: Path, name: str, checksums: Mapping[str, str]) -> bytes:
    try:
        content = (path / name).read_bytes()
    except OSError as error:
        raise CatRecError(f"The model in {path} is damaged ({name}: {error.strerror}): {_CURE}") from error
    if _sha256(content) != checksums.get(name):
        raise CatRecError(f"The model in {path} is damaged ({name} is not as it was written): {_CURE}")
    return content


def check_replaceable(out: Path) -> None:
    """Only a model, or an empty folder, may be written over."""
    if out.exists() and not (out / MANIFEST).is_file() and (not out.is_dir() or any(out.iterdir())):
        raise CatRecError(f"{out} exists and is not a model folder: choose a new or empty folder.")


def write_folder(out: Path, method: str, catalog: Catalog, files: Mapping[str, bytes]) -> None:
    """Write a model beside `out`, then swap it in. What else the old folder holds, such as its vocabulary, stays."""
    out = out.resolve()
    check_replaceable(out)
    table = {"categories": catalog.categories, "columns": catalog.columns}
    files = {**files, ITEMS: json.dumps(table, separators=(",", ":")).encode()}
    checksums = {name: _sha256(content) for name, content in sorted(files.items()) if name not in EDITABLE}
    manifest = json.dumps({"format": FORMAT, "method": method, "sha256": checksums}, indent=2) + "\n"
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            if out.exists():
                shutil.copytree(out, new, ignore=lambda at, _: [STEP, *files] if Path(at) == out else [])
            new.mkdir(exist_ok=True)
            for name, content in {**files, MANIFEST: manifest.encode()}.items():
                (new / name).write_bytes(content)
            try:
                if out.exists():
                    out.rename(old)
                new.rename(out)
            finally:
                if old.exists() and not out.exists():
                    old.rename(out)
    except OSError as error:
        raise CatRecError(f"Cannot write {out} ({error.strerror}): choose a folder that you can write to.") from error
