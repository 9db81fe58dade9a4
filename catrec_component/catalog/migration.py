"""Opens the model folders that earlier releases wrote."""

import json
from collections.abc import Mapping
from typing import Any

from catrec_component import types
from catrec_component.catalog.facts import STANDARD, Column, FactType
from catrec_component.catalog.item_table import Catalog, cell_values

ITEMS = "items.json"  # the item table of format 1


def is_format_1(manifest: Mapping[str, Any]) -> bool:
    """Format 1 did not name its maker, so it is known by all that its manifest had."""
    keys_fit = manifest.keys() == {"format", "method", "sha256"}
    return keys_fit and manifest["format"] == 1 and isinstance(manifest["sha256"], dict) and ITEMS in manifest["sha256"]


def from_format_1(content: bytes) -> Catalog:
    """Format 1 had a fixed set of columns, with `|` between the values of a cell."""
    table = json.loads(content)
    old = table["columns"]
    size = len(old["id"])
    facts = [
        Column.of(fact, list(map(cell_values, old[name])) if fact.type is FactType.CHOICE else old[name])
        for name, fact in STANDARD.items()
        if name in old and (name == types.CATEGORIES or any(cell not in (None, "") for cell in old[name]))
    ]
    added = {"image": [""] * size, "qualifier": [""] * size, "offered": [True] * size}
    return Catalog(old | added, facts, table["categories"])
