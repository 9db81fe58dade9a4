"""Opens the model folders that earlier releases wrote."""

from typing import Any

from catrec_component.catalog.facts import STANDARD, Column, FactType
from catrec_component.catalog.item_table import Catalog, cell_values


def from_format_1(table: dict[str, Any]) -> Catalog:
    """Format 1 had a fixed set of columns, with `|` between the values of a cell."""
    old = table["columns"]
    size = len(old["id"])
    facts = [
        Column.of(fact, list(map(cell_values, old[name])) if fact.type is FactType.CHOICE else old[name])
        for name, fact in STANDARD.items()
        if name in old and (name == "categories" or any(old[name]))
    ]
    return Catalog(old | {"image": [""] * size, "offered": [True] * size}, facts, table["categories"])
