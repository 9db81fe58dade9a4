"""The recipe's data, which stands in YAML files beside its code."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def rules(file: str, section: str) -> Any:
    """Every value is read as text, so that Norway's code stays "NO"."""
    return yaml.load(Path(__file__).with_name(f"{file}.yml").read_bytes(), yaml.CBaseLoader)[section]
