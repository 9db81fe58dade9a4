"""Where the bot's project files and the shipped model are, in a wheel and in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

PROJECT = _PACKAGE / "template" if (_PACKAGE / "template").is_dir() else _PACKAGE.parent
SHIPPED_MODEL = PROJECT / "models" / "movies"
READER_MODEL = PROJECT / "models" / "reader"  # it serves every catalogue
