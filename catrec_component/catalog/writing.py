"""Writes that are whole or not at all. Where the target is a symlink, what it points to is replaced."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from catrec_component.errors import CatRecError


@contextmanager
def written_whole(target: Path, private: bool = False) -> Iterator[Path]:
    """Gives a path at which to make a file or a folder. It takes the place of `target` if the block succeeds.

    What it replaces passes its permissions on. Only the owner can read a `private` file, and nobody else can read
    anything while it is being written. Whether `target` may be replaced is for the caller to check.
    """
    try:
        real = target.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=f".{real.name[:40]}.") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            yield new
            if private:
                new.chmod(0o700 if new.is_dir() else 0o600)
            elif real.exists():
                shutil.copymode(real, new)
            try:
                if new.is_dir() and real.is_dir():  # a rename cannot replace a folder that holds anything
                    real.rename(old)
                new.replace(real)
            finally:
                if old.exists() and not real.exists():
                    old.rename(real)
    except OSError as error:
        cause = error.strerror or error
        raise CatRecError(f"Cannot write {target} ({cause}): choose a place that you can write to.") from error
