"""The item table as one safetensors file: codes as arrays of the narrowest type, and texts and numbers deflated."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

import numpy as np
import safetensors.numpy

from catrec_component.catalog.facts import Choices, Column, Fact, FactType, Numbers, Texts
from catrec_component.catalog.item_table import FIELDS, Catalog
from catrec_component.catalog.name_tables import VERSION, NameTables

_END = "\0"  # follows each text
_NAMES = f"names.{VERSION}."  # begins the keys of the name tables
_COUNTED = {"mentions": np.int32, "offered": np.bool_}  # the fields that are not texts


def pack(catalog: Catalog) -> bytes:
    layout = {"categories": catalog.categories, "facts": [asdict(column.fact) for column in catalog.facts.values()]}
    arrays = {"layout": _deflated(json.dumps(layout).encode())}
    for name, cells in catalog.columns.items():
        arrays[name] = _deflated(np.array(cells, _COUNTED[name]).tobytes()) if name in _COUNTED else _joined(cells)
    for place, column in enumerate(catalog.facts.values()):
        if isinstance(column, Choices):
            arrays[f"{place}.values"] = _joined(column.values)
            arrays[f"{place}.sizes"] = _narrow(np.diff(column.starts))
            arrays[f"{place}.codes"] = _narrow(column.codes)
        elif isinstance(column, Texts):
            arrays[f"{place}.texts"] = _joined(column.texts)
        elif isinstance(column, Numbers):
            arrays[f"{place}.numbers"] = _deflated(column.numbers.astype("<f8").tobytes())
    for name, table in vars(name_tables(catalog)).items():
        arrays[_NAMES + name] = _joined(table) if isinstance(table, list) else table
    return safetensors.numpy.save(arrays)


def unpack(content: bytes) -> Catalog:
    arrays = safetensors.numpy.load(content)
    layout = json.loads(_inflated(arrays["layout"]))
    columns = {
        name: np.frombuffer(_inflated(arrays[name]), _COUNTED[name]).tolist()
        if name in _COUNTED
        else _split(arrays[name])
        for name in FIELDS
    }
    facts: list[Column] = []
    for place, stored in enumerate(layout["facts"]):
        fact = Fact(**stored | {"type": FactType(stored["type"]), "order": tuple(stored["order"])})
        if fact.type is FactType.CHOICE:
            starts = np.append(0, np.cumsum(arrays[f"{place}.sizes"], dtype=np.int64)).astype(np.int32)
            codes = arrays[f"{place}.codes"].astype(np.int32)
            facts.append(Choices(fact, _split(arrays[f"{place}.values"]), starts, codes))
        elif fact.type is FactType.TEXT:
            facts.append(Texts(fact, _split(arrays[f"{place}.texts"])))
        else:
            facts.append(Numbers(fact, np.frombuffer(_inflated(arrays[f"{place}.numbers"]), "<f8")))
    return Catalog(columns, facts, layout["categories"], _stored_names(arrays))


def name_tables(catalog: Catalog) -> NameTables:
    """Those that were stored with the catalogue, or else new ones."""
    return catalog.stored_names or NameTables.of(catalog)


def _stored_names(arrays: dict[str, np.ndarray]) -> NameTables | None:
    if not any(key.startswith(_NAMES) for key in arrays):
        return None
    tables: dict[str, Any] = {
        one.name: _split(arrays[_NAMES + one.name]) if one.type == list[str] else arrays[_NAMES + one.name]
        for one in fields(NameTables)
    }
    return NameTables(**tables)


def _narrow(counts: np.ndarray) -> np.ndarray:
    return counts.astype(np.min_scalar_type(counts.max(initial=0)))


def _deflated(content: bytes) -> np.ndarray:
    return np.frombuffer(zlib.compress(content), np.uint8)


def _inflated(array: np.ndarray) -> bytes:
    """With room enough from the start, zlib need not come back to the interpreter for more."""
    return zlib.decompress(array.data, bufsize=8 * len(array))


def _joined(texts: Sequence[str]) -> np.ndarray:
    return _deflated("".join(text.replace(_END, "") + _END for text in texts).encode(errors="replace"))


def _split(array: np.ndarray) -> list[str]:
    texts = _inflated(array).decode().split(_END)
    texts.pop()
    return texts
