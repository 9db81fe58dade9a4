"""The rows of a CSV file as people save it: any of three separators, notes above the header, empty rows."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from catrec_component.errors import CatRecError

Warn = Callable[[str], None]

MAX_BYTES = 2_000_000_000
HEADER_WITHIN = 30  # lines
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")  # a title must not drive a terminal
_SEPARATORS = ",;\t"


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by field; empty cells are left out


@dataclass(frozen=True)
class Layout:
    """What a header may say. `fields` maps a heading, in lower case and letters only, to its field."""

    fields: Mapping[str, str]
    required: Sequence[Sequence[str]]  # one field of each group must be there

    def field(self, heading: str) -> str | None:
        return self.fields.get(re.sub(r"\(.*\)|[\W_]", "", heading.casefold()))

    def missing(self, headings: Sequence[str]) -> list[str]:
        present = set(map(self.field, headings))
        return [group[0] for group in self.required if present.isdisjoint(group)]


def read_rows(path: Path, layout: Layout, warn: Warn) -> Iterator[Row]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CatRecError(f"{path} is over the limit of {MAX_BYTES // 10**9} GB: remove rows or columns.")
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from _rows(path, file, layout, warn)
    except UnicodeDecodeError as error:
        raise CatRecError(f"{path} is not UTF-8 text: save it as 'CSV UTF-8'.") from error
    except OSError as error:
        raise CatRecError(f"Cannot read {path} ({error.strerror}): give the path of a CSV file.") from error


def _rows(path: Path, lines: Iterator[str], layout: Layout, warn: Warn) -> Iterator[Row]:
    top = list(islice(lines, HEADER_WITHIN))
    above, separator = _find_header(path, top, layout)
    reader = csv.reader(chain(top[above:], lines), delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        header = [heading.strip() for heading in next(reader)]
        places = _places(path, header, layout, warn)
        line = above + reader.line_num + 1
        for raw in reader:
            cells = [" ".join((cell if cell.isprintable() else _UNSEEN.sub("", cell)).split()) for cell in raw]
            if any(cells[len(header) :]):
                raise CatRecError(
                    f"{path}, row {line}: {len(cells)} cells under {len(header)} headings: "
                    f"put double quotes around any value that has {separator!r} in it."
                )
            if any(cells) and cells != header:
                yield Row(line, {field: cells[at] for field, at in places.items() if at < len(cells) and cells[at]})
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise CatRecError(
            f"{path}, row {line}: not valid CSV ({error}): check its double quotes, and save as 'CSV UTF-8'."
        ) from error


def _find_header(path: Path, top: Sequence[str], layout: Layout) -> tuple[int, str]:
    """How many lines are above the header, and the separator that it uses."""
    readings = [
        (len(layout.missing(headings)), len(headings) == 1, number, -len(headings), separator, headings)
        for number, line in enumerate(top)
        for separator in _SEPARATORS
        if (headings := [heading.strip(' "\r\n') for heading in line.split(separator)]) != [""]
    ]
    if not readings:
        raise CatRecError(f"{path} is empty: give it a header and a row for each item.")
    lacks, _, number, _, separator, headings = min(readings)
    if lacks:
        raise CatRecError(
            f"{path}, row {number + 1}: no column named {' or '.join(map(repr, layout.missing(headings)))} "
            f"in {', '.join(headings)[:80]!r}: name it in a header, with commas, semicolons or tabs between columns."
        )
    # A list of titles alone has no separator to see, and its commas belong to the titles.
    return number, separator if len(headings) > 1 else "\t"


def _places(path: Path, header: Sequence[str], layout: Layout, warn: Warn) -> dict[str, int]:
    """The column of each field. A heading that is the field's own name wins over a synonym."""
    places: dict[str, int] = {}
    for at, heading in sorted(enumerate(header), key=lambda pair: layout.field(pair[1]) != pair[1].casefold()):
        if field := layout.field(heading):
            places.setdefault(field, at)
    if unused := [heading for at, heading in enumerate(header) if heading and at not in places.values()]:
        warn(f"{path}: these columns are not used: {', '.join(unused)}.")
    return places
