"""The learned tagger: for each word of a message, what the user makes of it, and what its clause does."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from enum import auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from catrec_component.catalog.graphs import open_session
from catrec_component.helper_threads import begun
from catrec_component.resources import READER_MODEL
from catrec_component.types import Act, Floats, Name

GRAPH, PIECES = "tagger.onnx", "tagger-pieces.json"
WINDOW = 64  # word pieces; a longer message is read a few sentences at a time
_SENTENCE_ENDS = ".!?;"


class Mark(Name):
    """The stances, and the other parts that words can play. training/patterns/README.md describes each."""

    NONE = auto()
    WANT = auto()
    LIKE = auto()
    MORE = auto()
    ALWAYS = auto()
    THEIRS = auto()
    REFUSE = auto()
    LESS = auto()
    ALLOW = auto()
    DROP = auto()
    ASK = auto()
    SEEN = auto()
    PICK = auto()
    COUNT = auto()
    CHILD = auto()
    GROWNUP = auto()
    WHO = auto()


class Form(Name):
    """What sort of words they are. The names among them are shown to the tagger as placeholders, where known."""

    PLAIN = auto()
    TITLE = auto()
    PERSON = auto()
    PLOT = auto()


MARKS, ACTS, FORMS = tuple(Mark), tuple(Act), tuple(Form)
PLACEHOLDERS = {Form.TITLE: "[unused0]", Form.PERSON: "[unused1]"}
OUTPUTS = ("marks", "acts", "forms")


class Hidden(NamedTuple):
    """A name that a placeholder stands for."""

    start: int
    end: int
    form: Form


class Piece(NamedTuple):
    number: int  # in the tokenizer's vocabulary
    start: int
    end: int
    begins_word: bool


@dataclass(frozen=True, eq=False)
class Tags:
    """By word: where it stands in the text, and the probabilities of each of MARKS, ACTS and FORMS."""

    spans: list[tuple[int, int]]
    marks: Floats
    acts: Floats
    forms: Floats


def pieces_of(tokenizer: Tokenizer, text: str, names: Sequence[Hidden]) -> list[Piece]:
    """A line break counts as a full stop, and half of a surrogate pair, which JSON can carry, as a question mark."""
    text = text.encode(errors="replace").decode().replace("\n", ".").replace("’", "'")
    for name in names:
        text = text[: name.start] + " " * (name.end - name.start) + text[name.end :]
    encoded = tokenizer.encode(text, add_special_tokens=False)
    pieces = [
        Piece(number, start, end, not token.startswith("##"))
        for number, token, (start, end) in zip(encoded.ids, encoded.tokens, encoded.offsets, strict=True)
    ]
    pieces += [Piece(tokenizer.token_to_id(PLACEHOLDERS[name.form]), name.start, name.end, True) for name in names]
    return sorted(pieces, key=lambda piece: piece.start)


class Tagger:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / PIECES))
        self._tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text
        self._session = open_session(folder / GRAPH)
        self._first, self._last = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))

    def __call__(self, text: str, names: Sequence[Hidden] = ()) -> Tags:
        return self.begin(text, names)()

    def begin(self, text: str, names: Sequence[Hidden]) -> Callable[[], Tags]:
        """Sets the graph going in other threads, one for each window. Calling the result waits for the tags."""
        pieces = pieces_of(self._tokenizer, text, names)
        runs = [self._begin_window(window) for window in list(windows_of(pieces, text)) or [[]]]
        spans: list[tuple[int, int]] = []
        for piece in pieces:
            spans.append((piece.start if piece.begins_word else spans.pop()[0], piece.end))
        words = np.array([piece.begins_word for piece in pieces], dtype=bool)

        def tags() -> Tags:
            outputs = zip(*(run.result() for run in runs), strict=True)
            return Tags(spans, *(np.concatenate([one[0, 1:-1] for one in parts])[words] for parts in outputs))

        return tags

    def _begin_window(self, pieces: list[Piece]) -> Future[list[Floats]]:
        numbers = np.array([[self._first, *[piece.number for piece in pieces], self._last]], dtype=np.int64)
        return begun(self._session.run, OUTPUTS, {"pieces": numbers})


@cache
def shipped_tagger() -> Tagger:
    return Tagger(READER_MODEL)


def windows_of(pieces: list[Piece], text: str) -> Iterator[list[Piece]]:
    """As many whole sentences as fit. A sentence that is too long is cut at a comma, or else anywhere."""
    done = 0
    while done < len(pieces):
        window = pieces[done : done + WINDOW]
        if done + WINDOW < len(pieces):
            for marks in (_SENTENCE_ENDS + "\n", ","):
                if ends := [
                    at for at, piece in enumerate(window, 1) if text[piece.start] in marks and at > WINDOW // 8
                ]:
                    window = window[: ends[-1]]
                    break
        done += len(window)
        yield window
