"""A Rasa project on disk: finding it, training its archive when that is stale, and starting Rasa in it.

Nothing here imports Rasa, which takes many seconds.
"""

import hashlib
import os
import socket
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import click
import yaml

from catrec_component.catalog.folder import ModelFolder
from catrec_component.errors import CatRecError, needs_extra
from catrec_component.plugin.names import READER
from catrec_component.plugin.shipped_bot import update_copy, write_copy
from catrec_component.resources import SHIPPED_MODEL

LOOPBACK = "127.0.0.1"
RASA = (sys.executable, "-m", "rasa")
_DOMAINS = ("domain.yml", "domain.yaml", "domain")
_QUIET = {"SQLALCHEMY_SILENCE_UBER_WARNING": "1", "TF_CPP_MIN_LOG_LEVEL": "3"}


@dataclass(frozen=True)
class Project:
    folder: Path

    @classmethod
    def find(cls) -> "Project":
        """The working folder if it is a bot that uses the plugin, else the user's own copy of the shipped bot."""
        here = cls(Path.cwd())
        if here.config.is_file() and READER.encode() in here.config.read_bytes():
            return here
        folder = Path(click.get_app_dir("catrec"))
        with writing_to(folder):
            for path in update_copy(folder):
                click.echo(f"Kept your {path}, though the shipped one has changed: delete it to get that.", err=True)
        return cls(folder.resolve())

    @classmethod
    def create(cls, folder: Path) -> "Project":
        """Write the shipped bot's files into a folder. The model is not copied."""
        write_copy(folder)
        return cls(folder.resolve())

    @property
    def config(self) -> Path:
        return self.folder / "config.yml"

    @property
    def domain(self) -> Path:
        """A file or a folder."""
        return self.folder / next((name for name in _DOMAINS if (self.folder / name).exists()), _DOMAINS[0])

    @property
    def model(self) -> Path:
        """The model folder that config.yml names, or the shipped one."""
        if not self.config.is_file():
            return SHIPPED_MODEL
        try:
            pipeline = yaml.safe_load(self.config.read_bytes()).get("pipeline") or ()
            named = [step["model"] for step in pipeline if step["name"] == READER and step.get("model")]
        except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
            raise CatRecError(f"{self.config} is not a Rasa config: run `rasa data validate` to see why.") from error
        return self.folder / named[0] if named else SHIPPED_MODEL

    def archive(self) -> Path:
        """Rasa's model archive, trained first if the project, the weights or the plugin have changed."""
        require_rasa()
        archive = self.folder / "models" / f"catrec-{self._fingerprint()}.tar.gz"
        if not archive.is_file():
            click.echo("Training the Rasa model; this happens once and takes under a minute.", err=True)
            with writing_to(archive.parent):
                self._train(archive)
        return archive

    def enter(self) -> None:
        """Make this process ready to import Rasa and run it in the project's folder."""
        os.chdir(self.folder)
        sys.path.insert(1, str(self.folder))  # the bot's own components, channels and stores
        os.environ.update(rasa_environment())
        warnings.showwarning = lambda *_: None  # Rasa's imports raise dozens, and Sanic undoes any filter

    def _fingerprint(self) -> str:
        digest = hashlib.sha256(ModelFolder.open(self.model).fingerprint.encode())
        paths = [path for top in (self.config, self.domain, self.folder / "data") for path in (top, *top.rglob("*"))]
        for path in (*sorted(paths), *sorted(Path(__file__).parent.glob("*.py"))):
            if path.is_file():
                digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def _train(self, archive: Path) -> None:
        archive.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=archive.parent, prefix=".training-") as scratch:
            command = [*RASA, "train", "--quiet", "--domain", self.domain.name]
            command += ["--out", scratch, "--fixed-model-name", archive.name]
            run = subprocess.run(command, cwd=self.folder, env=rasa_environment(), capture_output=True, text=True)
            if run.returncode:
                click.echo(run.stdout.strip() or run.stderr, err=True)  # Rasa explains on stdout, and crashes on stderr
                raise CatRecError(f"`rasa train` failed in {self.folder}: mend what it reports above.")
            Path(scratch, archive.name).replace(archive)
        for old in set(archive.parent.glob("catrec-" + "[0-9a-f]" * 12 + ".tar.gz")) - {archive}:
            old.unlink(missing_ok=True)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise CatRecError(f"Cannot write {folder} ({cause}): use `catrec init` on a folder that you own.") from error


def rasa_environment() -> dict[str, str]:
    """This process's environment, with telemetry off, the action server on loopback and libraries quiet."""
    return {"SANIC_HOST": LOOPBACK, **_QUIET, **os.environ, "RASA_TELEMETRY_ENABLED": "false"}


def require_rasa() -> None:
    if sys.version_info[:2] != (3, 10):
        raise CatRecError(
            f"Rasa 3.6 needs Python 3.10, and this is {sys.version_info[0]}.{sys.version_info[1]}: "
            "install CatRec with its 'rasa' extra under Python 3.10, or run `make chat` in a clone."
        )
    with needs_extra("rasa"):
        if not find_spec("rasa"):
            raise ModuleNotFoundError(name="rasa")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]
