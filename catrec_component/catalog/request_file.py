"""Requests to learn from: what someone wrote, and the items that answered it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from catrec_component.catalog.item_table import Catalog
from catrec_component.errors import CatRecError

_FORM = 'write each line as {"description": "...", "items": ["id"]} or {"request": "...", "items": ["id"]}.'


@dataclass(frozen=True)
class AnsweredRequest:
    text: str
    rows: tuple[int, ...]
    describes: bool  # the text is true of the items, so they may be found by its words


def read_requests(path: Path, catalog: Catalog, warn: Callable[[str], None]) -> list[AnsweredRequest]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise CatRecError(f"Cannot read {path} ({getattr(error, 'strerror', None) or error}): {_FORM}") from error
    requests, unknown = [], set()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            text, ids = record.get("description") or record["request"], record["items"]
        except (ValueError, AttributeError, KeyError, RecursionError):
            text = ids = None
        if not isinstance(text, str) or not isinstance(ids, list):
            raise CatRecError(f"{path}, line {number:,}, is not a request with its items: {_FORM}")
        found = {str(item): catalog.row_of(str(item)) for item in ids}
        unknown |= {item for item, row in found.items() if row is None}
        if rows := tuple(dict.fromkeys(row for row in found.values() if row is not None)):
            requests.append(AnsweredRequest(text, rows, bool(record.get("description"))))
    if not requests:
        raise CatRecError(f"{path} names no item of the catalogue by its id: {_FORM}")
    if unknown:
        warn(f"{len(unknown):,} item ids of {path} are not in the catalogue, and are left out.")
    return requests
