"""The project's own notes on films. notes/README.md describes their format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from catrec_component.errors import CatRecError

NOTES = Path(__file__).with_name("notes")
MOODS = (
    *("cosy", "feel-good", "uplifting", "gentle", "funny", "silly", "witty", "dark-comic", "satirical", "quirky"),
    *("whimsical", "cheesy", "crude", "romantic", "sexy", "moving", "bittersweet", "melancholy", "bleak", "dark"),
    *("gritty", "disturbing", "tense", "scary", "creepy", "exciting", "epic", "thought-provoking", "mind-bending"),
    *("surreal", "contemplative", "atmospheric", "stylish", "beautiful", "nostalgic", "realistic"),
)
PACES = ("slow", "steady", "fast")
LEVELS = ("none", "mild", "moderate", "strong")
# The table's heading for each kind of content that a note names.
CONTENT = {
    "gore": "gore",
    "violence": "violence",
    "sex": "sex",
    "frights": "frights",
    "language": "swearing",
    "animals": "animal harm",
}
_UNKNOWN = "?"


def _some(pattern: str) -> str:
    return f"(?:{pattern})(?: (?:{pattern}))*"


_FIELDS = {
    "id": r"tt\d+",
    "premise": r".+",
    "moods": _some("|".join(MOODS)),
    "pace": "|".join(PACES),
    "ending": r"(happy|mixed|sad|open)( twist)?( villain-wins)?",
    "content": "-|" + _some(f"(?:{'|'.join(CONTENT)})[123]"),
    "age": r"[3-9]|1[0-8]",
    "themes": r".*",
    "alike": r".*",
}


@dataclass(frozen=True)
class Note:
    """What is unknown is empty."""

    imdb: str
    premise: str = ""
    moods: tuple[str, ...] = ()  # the strongest first
    pace: str = ""
    ending: tuple[str, ...] = ()
    content: Mapping[str, str] = field(default_factory=dict)  # one of LEVELS for each heading of CONTENT
    age: int | None = None
    themes: tuple[str, ...] = ()
    alike: tuple[tuple[str, int], ...] = ()  # titles and years, the best first


def read_notes(folder: Path) -> dict[str, Note]:
    """The notes of every part in the folder, by IMDb id."""
    notes: dict[str, Note] = {}
    for path in sorted(folder.glob("part-*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if not line.strip():
                continue
            try:
                note = parse_note(line)
                if notes.setdefault(note.imdb, note) is not note:
                    raise ValueError(f"{note.imdb} already has a note")
            except ValueError as error:
                raise CatRecError(f"{path}, line {number}: {error}. The notes' README gives the format.") from error
    return notes


def parse_note(line: str) -> Note:
    cells = ["" if cell.strip() == _UNKNOWN else cell.strip() for cell in line.split("|")]
    if len(cells) != len(_FIELDS):
        raise ValueError(f"a note has {len(_FIELDS)} fields, not {len(cells)}")
    for (name, pattern), cell in zip(_FIELDS.items(), cells, strict=True):
        if (cell or name == "id") and not re.fullmatch(pattern, cell):
            raise ValueError(f"{cell!r} is not valid as the {name}")
    imdb, premise, moods, pace, ending, content, age, themes, alike = cells
    levels = {word[:-1]: int(word[-1]) for word in content.split() if word != "-"}
    dated = (re.fullmatch(r"(.+) \(?(\d{4})\)?", title.strip()) for title in alike.split(";"))
    return Note(
        imdb,
        premise,
        tuple(dict.fromkeys(moods.split())),
        pace,
        tuple(ending.split()),
        {heading: LEVELS[levels.get(kind, 0)] for kind, heading in CONTENT.items()} if content else {},
        int(age) if age else None,
        tuple(theme.strip().lower() for theme in themes.split(",") if theme.strip()),
        tuple((match[1], int(match[2])) for match in dated if match),
    )
