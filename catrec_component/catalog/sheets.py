"""A table as people save it: CSV with any usual separator and encoding or .xlsx, with notes above the header."""

import csv
import io
import math
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from catrec_component.errors import CatRecError

MAX_BYTES, MAX_ROWS, MAX_LINE, MAX_COLUMNS = 2_000_000_000, 2_000_000, 4_000_000, 2000
HEADER_WITHIN = 30  # rows
_BYTES_PER_CELL = 16  # what an empty cell counts for
_SEPARATORS = ",;\t|"
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff]")  # they could drive a terminal
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')

Familiarity = Callable[[Sequence[str]], int]  # how many cells of a row are headings that the caller knows
_Row = tuple[int, list[str]]  # the number of its first line, and its cells


@dataclass(frozen=True)
class Sheet:
    """Every row has a cell for each heading. Empty rows and repeats of the header are gone."""

    headings: list[str]
    rows: list[list[str]]
    lines: list[int]  # where each row stands in the file, from 1
    overfull: list[tuple[int, int]]  # the rows with more cells than headings are not in `rows`: their lines and widths
    separator: str = ""
    remark: str = ""  # a choice that was made in reading, such as which worksheet


def read_sheet(path: Path, familiarity: Familiarity) -> Sheet:
    """The header is the row near the top that is the most familiar."""
    try:
        _check_size(path, path.stat().st_size)
        with path.open("rb") as file:
            blocks: list[bytes] = []
            while block := file.read(MAX_LINE):
                if not blocks and block.startswith(b"PK\3\4"):
                    return workbook_sheet(path, file, familiarity)
                if len(block) == MAX_LINE and b"\n" not in block and b"\r" not in block:
                    raise CatRecError(f"{path} has a line of over {MAX_LINE // 10**6} MB: give it a line for each row.")
                blocks.append(block)
                _check_size(path, (len(blocks) - 1) * MAX_LINE)  # a pipe has no size beforehand
    except OSError as error:
        raise CatRecError(f"Cannot read {path} ({error.strerror}): give the path of a CSV or .xlsx file.") from error
    return separated_sheet(path, b"".join(blocks), familiarity)


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise CatRecError(f"{path} is over the limit of {MAX_BYTES // 10**9} GB: remove rows or columns.")


def separated_sheet(path: Path, content: bytes, familiarity: Familiarity) -> Sheet:
    """The table in the bytes of a CSV file. `path` only names it in errors."""
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if text[:1000].rstrip("\0").count("\0") > 2 or _JSON.match(text):
        raise CatRecError(f"{path} is not a table that CatRec reads: save it as 'CSV UTF-8' or as .xlsx.")
    lines = io.StringIO(text.replace("\0", ""), newline="")
    top = list(islice(lines, HEADER_WITHIN))
    csv.field_size_limit(2 * MAX_LINE)
    readings = {mark: [next(csv.reader([line], delimiter=mark), []) for line in top] for mark in _SEPARATORS}
    separator = max(readings, key=lambda mark: _header(readings[mark], familiarity))
    above = -_header(readings[separator], familiarity)[2]
    width = len(readings[separator][above]) if top else 0
    if width == 1:  # a list of titles has no separator to see, and its commas belong to the titles
        separator = "\t"
    rows = _records(path, [*top[above:], *lines], separator, above)
    remark = "" if encoding.startswith("utf") else f"read as {encoding}; if accents look wrong, save it as 'CSV UTF-8'"
    return _sheet(path, rows, separator, remark)


def _records(path: Path, lines: list[str], separator: str, above: int) -> Iterator[_Row]:
    if separator == "\t" and len({line.count("\t") for line in lines if line.strip()}) == 1 and "\t" in lines[0]:
        # Dumps of databases quote nothing, so a quotation mark that does not enclose its cell is part of the text.
        for number, line in enumerate(lines, above + 1):
            yield number, list(map(_unquoted, line.rstrip("\r\n").split("\t")))
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = above + 1
    try:
        for cells in reader:
            yield number, cells
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise CatRecError(
            f"{path}, row {number}: not valid CSV ({error}): check its double quotes, and save as 'CSV UTF-8'."
        ) from error


def _unquoted(cell: str) -> str:
    enclosed = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', "")
    return cell[1:-1].replace('""', '"') if enclosed else cell


def workbook_sheet(path: Path, file: BinaryIO, familiarity: Familiarity, most_bytes: float = math.inf) -> Sheet:
    """The table in an .xlsx file. `most_bytes` bounds its cells, of which a few bytes in the file can make millions."""
    from openpyxl import load_workbook

    def rows_of(page: Any) -> Iterator[list[str]]:
        nonlocal most_bytes
        page.reset_dimensions()  # some programs state a wrong size
        for row in page.iter_rows():
            cells = [_as_shown(cell) for cell in row]
            most_bytes -= sum(map(len, cells)) + _BYTES_PER_CELL * (len(cells) + 1)
            if most_bytes < 0:
                raise CatRecError(f"{path} has too many cells: remove rows or columns, or save it as 'CSV UTF-8'.")
            yield cells

    try:
        with zipfile.ZipFile(file) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
        pages = [page for page in load_workbook(file, True, data_only=True) if page.sheet_state == "visible"]
        tops = [list(islice(rows_of(page), HEADER_WITHIN)) for page in pages]
        best = max(range(len(pages)), key=lambda at: _header(tops[at], familiarity)[:2])
        rows = islice(enumerate(rows_of(pages[best]), 1), -_header(tops[best], familiarity)[2], None)
        return _sheet(path, rows, remark=f"only the worksheet {pages[best].title!r}" if len(pages) > 1 else "")
    except CatRecError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise CatRecError(f"{path} is not a workbook that can be read: save it as .xlsx or 'CSV UTF-8'.") from error


def _as_shown(cell: Any) -> str:
    """A worksheet holds a price's currency and a percentage's sign only in the cell's format."""
    if isinstance(cell.value, datetime):
        return cell.value.date().isoformat()
    if type(cell.value) not in (int, float):
        return "" if cell.value is None else str(cell.value)
    if "%" in cell.number_format:
        return f"{cell.value * 100:.12g}%"
    figure = str(cell.value) if isinstance(cell.value, int) else f"{cell.value:.15g}"
    sign = re.search(r"[€£¥₹₱₩₺]|(?<!\[)\$", cell.number_format)
    return sign[0] + figure if sign else figure


def _header(top: Sequence[Sequence[str]], familiarity: Familiarity) -> tuple[int, bool, int, int]:
    """How well the likeliest row suits as the header. The third part is minus its place."""
    filled = [[cell.strip(' "') for cell in row[:MAX_COLUMNS] if cell.strip()] for row in top]
    suits = ((familiarity(cells), len(cells) > 1, -at, len(cells)) for at, cells in enumerate(filled) if cells)
    return max(suits, default=(0, False, 0, 0))


def _sheet(path: Path, rows: Iterable[_Row], separator: str = "", remark: str = "") -> Sheet:
    filled = ((line, cells) for line, raw in rows if any(cells := list(map(_tidy, raw))))
    _, headings = next(filled, (0, []))
    if not headings:
        raise CatRecError(f"{path} is empty: give it a header and a row for each item.")
    if len(headings) > MAX_COLUMNS:
        raise CatRecError(f"{path} has over {MAX_COLUMNS:,} columns: give it a header and a line for each row.")
    sheet = Sheet(headings, [], [], [], separator, remark)
    for line, cells in filled:
        if len(sheet.rows) == MAX_ROWS:
            raise CatRecError(f"{path} has more than the limit of {MAX_ROWS:,} items: keep those that you offer.")
        if any(cells[len(headings) :]):
            sheet.overfull.append((line, len(cells)))
        elif cells != headings:
            sheet.rows.append(cells[: len(headings)] + [""] * (len(headings) - len(cells)))
            sheet.lines.append(line)
    return sheet


def _tidy(cell: str) -> str:
    if cell.isprintable() and "  " not in cell:
        return unicodedata.normalize("NFC", cell.strip())
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", cell).split()))
