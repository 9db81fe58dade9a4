"""A watch history as a file: Letterboxd's export or one of its tables, IMDb's, or any table that names items."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from catrec_component.catalog.cells import identifier, is_unknown, unquote_formula
from catrec_component.catalog.columns.headings import Heading, heading
from catrec_component.catalog.item_matcher import ItemMatcher, Naming
from catrec_component.catalog.item_table import label_of
from catrec_component.catalog.naming import split_title
from catrec_component.catalog.sheets import HEADER_WITHIN, Sheet, separated_sheet, workbook_sheet
from catrec_component.conversation import MOST_SEEN, SeenList, scale_for
from catrec_component.errors import CatRecError

MAX_BYTES = 10_000_000  # of the file, and of what is unpacked from a zip
_MOST_CELLS, _MOST_MEMBERS, _MOST_WORKSHEETS, _LONGEST_NAME = 1_500_000, 5000, 20, 200
_EXPORTED = ("watched.csv", "diary.csv", "ratings.csv")  # a later one's rating replaces an earlier one's
_WORKBOOK = PurePosixPath("xl/workbook.xml")  # an .xlsx file is a zip that holds this
_OWN_RATINGS = ("yourrating", "myrating", "rating10", "rating", "stars", "score")
_OWN_LINKS = ("url", "link")
_SHELF, _UNREAD = "exclusiveshelf", "to-read"
_RATING = re.compile(r"((?:\d+[.,]?|[.,]\d)\d*(?:e[+-]?\d+)?)(?: ?(?:/|out of) ?(5|10|100)| ?stars?)?")
_STARS = re.compile("(★*)(½?)☆*")
_YEAR = re.compile(r"(?<!\d)([12])[,. ']?(\d{3})(?!\d)")
_CURE = "give the export of Letterboxd or IMDb, or a CSV file with a column of titles or ids."


@dataclass(frozen=True)
class SeenFile:
    """What a file came to. An item that it lists several times counts once."""

    seen: SeenList
    unmatched: tuple[str, ...]  # as the file names them

    @property
    def summary(self) -> str:
        matched = len(self.seen.ids)
        return f"Matched {matched:,} of {matched + len(self.unmatched):,} titles, {self.seen.rated:,} with a rating."


@dataclass(frozen=True)
class _Entry:
    naming: Naming
    rating: float | None
    scale: int | None  # where the file tells


def read_seen(content: bytes, name: str, matcher: ItemMatcher) -> SeenFile:
    """`name` is the file's. Anyone may send a file, so every size is checked before the work that it would cause."""
    if len(content) > MAX_BYTES:
        raise CatRecError(f"{name} is over the limit of {MAX_BYTES // 10**6} MB: give only its ratings.csv.")
    if Path(name).stem.lower().startswith("watchlist"):
        raise CatRecError(f"{name} lists what you have yet to see: give watched.csv, ratings.csv or the whole zip.")
    is_zip = content.startswith(b"PK") and content[2:3] < b" "
    tables = _unpacked(content, name) if is_zip else [(name, _sheet(name, content))]
    entries = [entry for table in tables for entry in _entries(*table)]
    namings = list(dict.fromkeys(entry.naming for entry in entries))
    if len(namings) > MOST_SEEN:
        raise CatRecError(f"{name} has over {MOST_SEEN:,} titles: keep the latest ones.")
    ids = dict(zip(namings, matcher.ids_of(namings), strict=True))
    unmatched = tuple(dict.fromkeys(label_of(one.title or one.id or one.link, one.year) for one in ids if not ids[one]))
    ratings: dict[str, float | None] = {}
    for entry in entries:
        if item_id := ids[entry.naming]:
            ratings[item_id] = entry.rating or ratings.get(item_id)
    if not ratings:
        some = f"none of its titles, such as {unmatched[0]!r}, is in the catalogue" if unmatched else "it has no rows"
        raise CatRecError(f"{name} is of no use, as {some}: {_CURE}")
    scale = max(scale_for(ratings.values()), *(entry.scale or 0 for entry in entries))
    return SeenFile(SeenList(tuple(ratings), tuple(ratings.values()), scale), unmatched)


def _unpacked(content: bytes, name: str) -> list[tuple[str, Sheet]]:
    """The tables of what was seen. The export's folders hold lists and deleted entries under the same names."""
    if content.count(b"PK\1\2") > _MOST_MEMBERS:
        raise CatRecError(f"{name} holds over {_MOST_MEMBERS:,} files: give only its ratings.csv or watched.csv.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            paths = {PurePosixPath(one.filename.lower()): one for one in archive.infolist()}
            top = min((path.parent for path in paths if path.name in _EXPORTED), key=_depth, default=PurePosixPath())
            members = [paths[top / table] for table in _EXPORTED if top / table in paths]
            if _WORKBOOK in paths:
                members = list(paths.values())
            if not members:
                raise CatRecError(f"{name} holds no watched.csv or ratings.csv: {_CURE}")
            if sum(one.file_size for one in members) > MAX_BYTES:
                cure = "save it as 'CSV UTF-8'" if _WORKBOOK in paths else "give only its ratings.csv"
                raise CatRecError(f"{name} unpacks to over {MAX_BYTES // 10**6} MB: {cure}.")
            files = {one.filename: _member(archive, one) for one in members}
    except CatRecError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise CatRecError(f"{name} is a zip that cannot be read: unpack it, and give its ratings.csv.") from error
    if _WORKBOOK in paths:
        return [(name, _workbook(name, files))]
    named = ((f"{PurePosixPath(path).name} in {name}", table) for path, table in files.items())
    return [(label, _sheet(label, table)) for label, table in named]


def _workbook(name: str, files: dict[str, bytes]) -> Sheet:
    """It is packed anew from files of a known size, since `openpyxl` would unpack the original's without a limit."""
    if sum(content.count(b"sheetId") for content in files.values()) > _MOST_WORKSHEETS:
        raise CatRecError(f"{name} has over {_MOST_WORKSHEETS} worksheets: keep the one of what you have seen.")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return workbook_sheet(Path(name), packed, _familiarity, MAX_BYTES)


def _depth(folder: PurePosixPath) -> int:
    return len(folder.parts)


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """The stated size may be a lie, and only with these two methods does `zipfile` stop unpacking there."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size)


def _entries(name: str, sheet: Sheet) -> Iterator[_Entry]:
    headings = _headings(sheet)
    keys = [one.key for one in headings]

    def with_role(role: str) -> int | None:
        ranks = {place: rank for place, one in enumerate(headings) if (rank := one.rank(role)) is not None}
        return min(ranks, key=ranks.__getitem__, default=None)

    def with_key(*wanted: str) -> int | None:
        return next((keys.index(key) for key in wanted if key in keys), None)

    title, imdb_id, own_id, rows = with_role("title"), with_role("imdb_id"), with_role("id"), sheet.rows
    if _has_no_header(sheet):
        keys, headings, title, rows = [], [], 0, [sheet.headings, *sheet.rows]
    elif sheet.overfull:
        raise CatRecError(f"{name}, row {sheet.overfull[0][0]:,}, has more cells than headings: quote its commas.")
    scale = 10 if {"const", "yourrating"} <= {*keys} or "rating10" in keys else None
    naming = (own_id if imdb_id is None else imdb_id, title, with_role("year"), with_key(*_OWN_LINKS))
    places = (*naming, with_key(*_OWN_RATINGS), with_key(_SHELF))
    for number, row in enumerate(rows):
        item_id, text, year, link, rating, shelf = (_cell(row, place) for place in places)
        if shelf == _UNREAD or not (item_id or text).strip("`"):
            continue
        if (rated := _rating(rating)) is None:
            raise CatRecError(f"{name}, row {sheet.lines[number]:,}, has the rating {rating!r}: make it a number.")
        dated = _YEAR.search(year)
        text, released = (text, int(dated[1] + dated[2])) if dated else split_title(text)[:2]
        yield _Entry(Naming(identifier(item_id), text, released, link), rated[0] or None, rated[1] or scale)


def _sheet(name: str, content: bytes) -> Sheet:
    if max(content.count(b"\n"), content.count(b"\r")) > 2 * MOST_SEEN:
        raise CatRecError(f"{name} has over {2 * MOST_SEEN:,} lines: keep the latest ones.")
    lines = content.splitlines()
    width = max((line.count(mark) for line in lines[:HEADER_WITHIN] for mark in b",;\t|"), default=0)
    if max(width * len(lines), *map(content.count, b",;\t|")) > _MOST_CELLS or width > _LONGEST_NAME:
        raise CatRecError(f"{name} has too many columns: keep those of the title, the year and the rating.")
    sheet = separated_sheet(Path(name), content, _familiarity)
    if _has_no_header(sheet):  # then it has a title on each line, and any comma is the title's
        return separated_sheet(Path(name), content, lambda cells: len(cells) == 1)
    return sheet


def _headings(sheet: Sheet) -> list[Heading]:
    return [heading(text[:_LONGEST_NAME]) for text in sheet.headings]


def _has_no_header(sheet: Sheet) -> bool:
    return all(one.rank(role) is None for one in _headings(sheet) for role in ("title", "imdb_id", "id"))


def _familiarity(cells: Sequence[str]) -> int:
    headings = (heading(cell) for cell in cells if len(cell) < 40)
    return sum(one.key in (*_OWN_RATINGS, "title", "name", "year", "const", "id", "sku") for one in headings)


def _cell(row: Sequence[str], place: int | None) -> str:
    return "" if place is None else unquote_formula(row[place])[:_LONGEST_NAME]


def _rating(cell: str) -> tuple[float, int | None] | None:
    """The number, which is 0 for no rating, and the scale where the cell has one. None where it is no rating at all."""
    if is_unknown(cell):
        return 0, None
    if stars := _STARS.fullmatch(cell):
        return len(stars[1]) + len(stars[2]) / 2, 5
    found = _RATING.fullmatch(unicodedata.normalize("NFKC", cell).lower())
    if not found or (value := float(found[1].replace(",", "."))) > 100:
        return None
    return value, int(found[2]) if found[2] else None
