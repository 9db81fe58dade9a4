"""A conversation: the only state that the recommender has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from catrec_component.errors import CatRecError

Speaker = Literal["user", "system"]
CommandName = Literal[
    "another", "seen", "dislike", "like", "accept", "why", "raise", "lower", "block", "unblock", "drop", "reset",
    "want", "refuse", "skip", "quiz", "pick", "history", "older",
]  # fmt: skip
_SPEAKERS: dict[str, Speaker] = {"user": "user", "system": "system", "assistant": "system", "bot": "system"}
MAX_CHARACTERS = 4000  # a longer message is refused, and says nothing about the user
MOST_SEEN = 50_000
_SCALES = (5, 10, 100)
_SEEN_FORM = 'a list of item ids, or {"ids": [...], "ratings": [...], "scale": 5} with a rating or null for each id'


@dataclass(frozen=True)
class Command:
    """What a button does. `value` is an item's id, a category, a wish's key, an age, or empty."""

    name: CommandName
    value: str = ""


@dataclass(frozen=True)
class SeenList:
    """A watch history: the items that the user has seen, read or had, each with their rating or None."""

    ids: tuple[str, ...] = ()
    ratings: tuple[float | None, ...] = ()
    scale: int = 5  # the best rating possible

    def __hash__(self) -> int:
        return hash((len(self.ids), self.ids[:1]))  # it is looked up in every turn, and may be long

    @property
    def rated(self) -> int:
        return len(self.ratings) - self.ratings.count(None)

    def to_dict(self) -> dict[str, Any]:
        return {"ids": list(self.ids), "ratings": list(self.ratings), "scale": self.scale}

    @classmethod
    def from_dict(cls, data: Any) -> "SeenList":
        """Only the ids are needed. Without a scale, it is the first of 5, 10 and 100 that holds all the ratings."""
        data = data if isinstance(data, Mapping) else {"ids": data}
        ids, ratings, scale = map(data.get, ("ids", "ratings", "scale"))
        if not (isinstance(ids, list | tuple) and set(map(type, ids)) <= {str, int}):
            raise CatRecError(f"A watch history must be {_SEEN_FORM}.")
        if len(ids) > MOST_SEEN:
            raise CatRecError(f"A watch history has {len(ids):,} items: keep the latest {MOST_SEEN:,}.")
        ratings = [None] * len(ids) if ratings is None else ratings
        is_list = isinstance(ratings, list | tuple) and len(ratings) == len(ids)
        if not (is_list and set(map(type, ratings)) <= {int, float, type(None)}):
            raise CatRecError(f"A watch history must be {_SEEN_FORM}.")
        scale = scale_for(ratings) if scale is None else scale
        if type(scale) is not int or not 0 < scale <= _SCALES[-1] or not all(0 <= (r or 0) <= scale for r in ratings):
            raise CatRecError('The ratings of a watch history must lie from 0 to its "scale", which is at most 100.')
        return cls(tuple(map(str, ids)), tuple(rating or None for rating in ratings), scale)


def scale_for(ratings: Iterable[float | None]) -> int:
    best = max(filter(None, ratings), default=0)
    return next((scale for scale in _SCALES if best <= scale), _SCALES[-1])


@dataclass(frozen=True)
class Turn:
    """One message. Where `items` is None, the titles are found in the text.

    On a turn of the bot's own, `act` is what it did, `items` are those it offered or spoke of, `command` is
    what a plain "yes" would agree to, and `choices` are the numbered answers to its question.

    A user's turn may bring a watch history as `seen`. It replaces any earlier one, so an empty one removes that.
    """

    speaker: Speaker
    text: str = ""
    items: tuple[str, ...] | None = None
    command: Command | None = None
    act: str | None = None
    choices: tuple[Command, ...] = ()
    seen: SeenList | None = None

    def to_dict(self) -> dict[str, Any]:
        """The turn as JSON data, without the fields that have their defaults."""
        data: dict[str, Any] = {"speaker": self.speaker}
        if self.text:
            data["text"] = self.text
        if self.items is not None:
            data["items"] = list(self.items)
        if self.command:
            data["command"] = [self.command.name, self.command.value]
        if self.act:
            data["act"] = self.act
        if self.choices:
            data["choices"] = [[choice.name, choice.value] for choice in self.choices]
        if self.seen is not None:
            data["seen"] = self.seen.to_dict()
        return data

    @classmethod
    def from_dict(cls, data: Any) -> "Turn":
        """The inverse of `to_dict`. Unknown keys are ignored; a wrong shape raises CatRecError."""
        if not isinstance(data, Mapping):
            raise CatRecError('A turn must look like {"speaker": "user", "text": "..."}.')
        speaker = _SPEAKERS.get(str(data.get("speaker")).strip().lower())
        if not speaker:
            raise CatRecError(f'A turn\'s "speaker" is {data.get("speaker")!r:.40}: make it "user" or "system".')
        if data.keys().isdisjoint(("text", "items", "command", "act", "seen")) and len(data) > 1:
            raise CatRecError('A turn has neither "text" nor "items": put the message under "text".')
        text, items, command, act = map(data.get, ("text", "items", "command", "act"))
        if not isinstance(text, str | None) or not isinstance(act, str | None):
            raise CatRecError('A turn\'s "text" and "act" must be strings.')
        if items is not None and not (isinstance(items, list | tuple) and all(type(i) in (str, int) for i in items)):
            raise CatRecError('A turn\'s "items" must be a list of item ids.')
        ids = None if items is None else tuple(map(str, items))
        if not isinstance(choices := data.get("choices", ()), list | tuple):
            raise CatRecError('A turn\'s "choices" must be a list of commands.')
        agreed = None if command is None else _command(command)
        seen = None if data.get("seen") is None else SeenList.from_dict(data["seen"])
        return cls(speaker, text or "", ids, agreed, act, tuple(map(_command, choices)), seen)


Conversation = str | Mapping[str, Any] | Iterable[Turn | Mapping[str, Any] | str]


def as_turns(conversation: Conversation) -> tuple[Turn, ...]:
    """Turns from one user message, from `{"turns": [...]}`, or from a list of turns, their dicts or user messages."""
    parts: Any = [conversation] if isinstance(conversation, str) else conversation
    if isinstance(parts, Mapping):
        parts = parts.get("turns")
    if isinstance(parts, str | Mapping) or not isinstance(parts, Iterable):
        raise CatRecError('A conversation must look like {"turns": [{"speaker": "user", "text": "..."}]}.')
    parts = tuple(parts)
    if set(map(type, parts)) <= {Turn}:  # a bot's long conversation passes here in every turn
        return parts
    return tuple(
        part if isinstance(part, Turn) else Turn("user", part) if isinstance(part, str) else Turn.from_dict(part)
        for part in parts
    )


def _command(data: Any) -> Command:
    names = get_args(CommandName)
    if not (isinstance(data, list | tuple) and len(data) == 2 and data[0] in names and isinstance(data[1], str)):
        raise CatRecError(f'A turn\'s "command" must be [name, value], with a name out of: {", ".join(names)}.')
    return Command(*data)
