"""A conversation: the only state that the recommender has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from catrec_component.errors import CatRecError

Speaker = Literal["user", "system"]
CommandName = Literal[
    "another", "seen", "dislike", "like", "accept", "why", "raise", "lower", "block", "unblock", "drop", "reset",
    "want", "refuse", "skip", "quiz", "pick",
]  # fmt: skip
_SPEAKERS: dict[str, Speaker] = {"user": "user", "system": "system", "assistant": "system", "bot": "system"}
MAX_CHARACTERS = 4000  # a longer message is refused, and says nothing about the user


@dataclass(frozen=True)
class Command:
    """What a button does. `value` is an item's id, a category, a wish's key, or empty."""

    name: CommandName
    value: str = ""


@dataclass(frozen=True)
class Turn:
    """One message. Where `items` is None, the titles are found in the text.

    On a turn of the bot's own, `act` is what it did, `items` are those it offered or spoke of, `command` is
    what a plain "yes" would agree to, and `choices` are the numbered answers to its question.
    """

    speaker: Speaker
    text: str = ""
    items: tuple[str, ...] | None = None
    command: Command | None = None
    act: str | None = None
    choices: tuple[Command, ...] = ()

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
        return data

    @classmethod
    def from_dict(cls, data: Any) -> "Turn":
        """The inverse of `to_dict`. Unknown keys are ignored; a wrong shape raises CatRecError."""
        if not isinstance(data, Mapping):
            raise CatRecError('A turn must look like {"speaker": "user", "text": "..."}.')
        speaker = _SPEAKERS.get(str(data.get("speaker")).strip().lower())
        if not speaker:
            raise CatRecError(f'A turn\'s "speaker" is {data.get("speaker")!r:.40}: make it "user" or "system".')
        if data.keys().isdisjoint(("text", "items", "command", "act")) and len(data) > 1:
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
        return cls(speaker, text or "", ids, agreed, act, tuple(map(_command, choices)))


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
