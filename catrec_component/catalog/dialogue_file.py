"""Dialogues to train and evaluate on: our JSON Lines, or ReDial's own files."""

import csv
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from catrec_component.conversation import Turn, as_turns
from catrec_component.errors import CatRecError

MAX_LINE = 4_000_000  # characters
_REDIAL_TRAIN, _REDIAL_TEST, _REDIAL_ITEMS = "train_data.jsonl", "test_data.jsonl", "movies_with_mentions.csv"
_REDIAL_ID = re.compile(r"@(\d+)")
_YEAR = re.compile(r" ?\((\d{4})\)$")
_FAULTS = (OSError, UnicodeError, EOFError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class Line:
    """A turn, with what its file knows beyond the text."""

    turn: Turn
    titles: tuple[tuple[int, int], ...] = ()  # where the titles stand in the text
    accepted: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()


Dialogue = tuple[Line, ...]


@dataclass(frozen=True)
class Dialogues:
    """Each part is in the order of its file, which is taken for the order in time."""

    train: tuple[Dialogue, ...]
    test: tuple[Dialogue, ...]
    listed: tuple[str, ...] = ()  # the ids of the data set's own items, where it has a list of them
    credit: str = ""


@dataclass(frozen=True)
class ListedItem:
    id: str
    title: str
    year: int | None
    mentions: int


def read_dialogues(path: Path) -> Dialogues:
    """Read ReDial's archive or folder, or one JSON Lines file.

    In a file, the test part is the lines with `"split": "test"`. If no line has a `split`, it is the last tenth,
    except that ReDial's two files are each wholly what their names say.
    """
    try:
        if path.is_dir():
            return _redial(path)
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                return _redial(zipfile.Path(archive))
        with path.open(encoding="utf-8-sig") as lines:
            records = list(_records(iter(lambda: lines.readline(MAX_LINE + 1), ""), str(path)))
    except _FAULTS as error:
        cause = getattr(error, "strerror", None) or error
        raise CatRecError(f"Cannot read {path} ({cause}): give ReDial's archive, or JSON Lines in UTF-8.") from error
    dialogues = tuple(dialogue for _, dialogue in records)
    if any(split for split, _ in records):
        return Dialogues(
            tuple(dialogue for split, dialogue in records if split != "test"),
            tuple(dialogue for split, dialogue in records if split == "test"),
        )
    whole = {_REDIAL_TRAIN: len(dialogues), _REDIAL_TEST: 0}
    cut = whole.get(path.name, len(dialogues) - len(dialogues) // 10)
    return Dialogues(dialogues[:cut], dialogues[cut:])


def parse_dialogue(record: Any) -> Dialogue:
    """One decoded line, in our format or ReDial's."""
    if isinstance(record, Mapping) and "messages" in record and "movieMentions" in record:
        try:
            return tuple(_redial_line(message, record) for message in record["messages"])
        except (KeyError, TypeError, AttributeError) as error:
            raise CatRecError(f"This is not a whole ReDial dialogue ({type(error).__name__}: {error}).") from error
    if not isinstance(record, Mapping) or not isinstance(record.get("turns"), list):
        raise CatRecError('A dialogue must look like {"turns": [{"speaker": "user", "text": "..."}]}.')
    return tuple(
        Line(turn, accepted=_ids(data, "accepted"), declined=_ids(data, "declined"))
        for turn, data in zip(as_turns(record), record["turns"], strict=True)
    )


def _ids(data: Any, name: str) -> tuple[str, ...]:
    ids = data.get(name) or [] if isinstance(data, Mapping) else []
    if not isinstance(ids, list):
        raise CatRecError(f'A turn\'s "{name}" must be a list of item ids.')
    return tuple(map(str, ids))


def _records(lines: Iterable[str], source: str) -> Iterator[tuple[str, Dialogue]]:
    empty = True
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise CatRecError(f"{source}, line {number}: over {MAX_LINE // 10**6} MB. Give each dialogue its own line.")
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            dialogue = parse_dialogue(record)
        except json.JSONDecodeError as error:
            raise CatRecError(
                f"{source}, line {number}: not JSON ({error.msg}). Write each dialogue as one object on one line."
            ) from error
        except (RecursionError, ValueError) as error:
            raise CatRecError(f"{source}, line {number}: nested too deeply, or a number too long. Mend it.") from error
        except CatRecError as error:
            raise CatRecError(f"{source}, line {number}: {error}") from error
        empty = False
        yield str(record.get("split") or "").strip().lower(), dialogue
    if empty:
        raise CatRecError(f"{source} holds no dialogue: write one JSON object on each line.")


def _redial(folder: Path | zipfile.Path) -> Dialogues:
    train, test = (
        tuple(dialogue for _, dialogue in _records(_member(folder, name), f"{folder / name}"))
        for name in (_REDIAL_TRAIN, _REDIAL_TEST)
    )
    listed = tuple(item.id for item in redial_items(folder))
    return Dialogues(train, test, listed, "ReDial (Li et al. 2018), written by crowd workers; CC BY 4.0.")


def redial_items(folder: Path | zipfile.Path) -> list[ListedItem]:
    """The items that ReDial's folder, or its opened archive, lists. They keep their titles, less the year."""
    items = []
    try:
        for row in csv.DictReader(_member(folder, _REDIAL_ITEMS)):
            name = " ".join(unquote(row["movieName"]).split())
            dated = _YEAR.search(name, 1)
            title, year = (name[: dated.start()], int(dated[1])) if dated else (name, None)
            items.append(ListedItem(row["movieId"], title, year, int(row["nbMentions"])))
    except (KeyError, TypeError, ValueError, csv.Error) as error:
        raise CatRecError(
            f"{folder / _REDIAL_ITEMS} is not ReDial's list of films: give ReDial's own archive."
        ) from error
    return items


def _member(folder: Path | zipfile.Path, name: str) -> io.StringIO:
    if not (folder / name).exists():
        raise CatRecError(f"{folder} has no {name}: give ReDial's archive, or a JSON Lines file.")
    return io.StringIO((folder / name).read_bytes().decode("utf-8-sig"))


def _redial_line(message: Mapping[str, Any], record: Mapping[str, Any]) -> Line:
    """A message with each `@id` written out as its title, without the year."""
    names = record["movieMentions"] or {}
    text, items, titles = "", [], []
    for place, part in enumerate(_REDIAL_ID.split(html.unescape(message["text"]))):
        if place % 2 and part in names:
            items.append(part)
            part = _YEAR.sub("", " ".join((names[part] or "").split()))
            titles.append((len(text), len(text) + len(part)))
        text += part
    from_seeker = message["senderWorkerId"] == record["initiatorWorkerId"]
    return Line(Turn("user" if from_seeker else "system", text, tuple(dict.fromkeys(items))), tuple(titles))
