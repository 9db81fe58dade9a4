"""What each of Rasa's channels can take, and how a reply is fitted to it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten, wrap
from typing import Any

_MARKS = "&<>*_~`[]\\@#|"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_MARKS)))  # Unicode keeps these for a program's own use
_TO_STAND_INS, _TO_MARKS = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)
_NO_STAND_INS = str.maketrans("", "", _STAND_INS)
_SLACK_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SLACK_ENTITY = re.compile("|".join(_SLACK_ENTITIES))
_OPENING_MARK = re.compile(r"(?<![\w/])[*_~`](?=\S)")
_MARKDOWN = re.compile(r"(https?://[\w./%?=&#-]+)|([\\`*_~\[\]<>])")
_NO_WIDTH = "\u200b"

ButtonDict = dict[str, str]


def _for_slack(text: str) -> str:
    return _for_google_chat(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def _for_google_chat(text: str) -> str:
    """Neither it nor Slack has an escape for the marks of bold and the like, so they are parted from their word."""
    return _OPENING_MARK.sub(rf"{_NO_WIDTH}\g<0>{_NO_WIDTH}", text).replace("<", f"<{_NO_WIDTH}")


def _for_markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda found: found[1] or f"\\{found[2]}", text).replace("@", f"@{_NO_WIDTH}")


@dataclass(frozen=True)
class Channel:
    longest: int | None = None  # UTF-16 units in one message
    most_buttons: int | None = None
    longest_title: int | None = None
    buttons_as: str = "buttons"
    escape: Callable[[str], str] | None = None  # where the channel reads markup in a text
    stacks_buttons: bool = False

    def keeping_markup(self, template: str) -> str:
        """The markup that a bot's owner wrote is meant as such, so `messages` will not escape it."""
        return template.translate(_TO_STAND_INS) if self.escape else template

    def messages(self, text: str, buttons: Sequence[ButtonDict] = ()) -> list[dict[str, Any]]:
        """As few messages as hold the text, with the buttons on the last."""
        if self.escape:
            text = with_marks(self.escape(text))
        parts = list(_parts(text, self.longest)) if self.longest else [text]
        messages: list[dict[str, Any]] = [{"text": part} for part in parts]
        if kept := [one | {"title": self._title(one["title"])} for one in buttons[: self.most_buttons]]:
            messages[-1][self.buttons_as] = kept
            messages[-1] |= {"button_type": "vertical"} if self.stacks_buttons else {}
        return messages

    def _title(self, title: str) -> str:
        title = with_marks(title)
        if self.longest_title is None or len(title) <= self.longest_title:
            return title
        return shorten(title, self.longest_title, placeholder="…").lstrip("…") or title[: self.longest_title]


_TEXT_ONLY = Channel(most_buttons=0)
_CHANNELS = {
    "cmdline": _TEXT_ONLY,  # the shell turns buttons into a menu
    "telegram": Channel(4096, stacks_buttons=True),  # in one row, their titles are cut short
    "slack": Channel(3000, 5, 75, escape=_for_slack),
    "facebook": Channel(2000, 11, 20, "quick_replies"),  # it takes only three real buttons, beside 640 characters
    "twilio": Channel(1600, most_buttons=0),  # each button would be a billed message with a raw payload
    "twilio_voice": _TEXT_ONLY,
    "webexteams": Channel(7000, most_buttons=0),
    "mattermost": Channel(4000, escape=_for_markdown),
    "rocketchat": Channel(5000, escape=_for_markdown),
    "botframework": Channel(escape=_for_markdown),
    "hangouts": Channel(4000, escape=_for_google_chat),
}


def channel_named(*names: str | None) -> Channel:
    """The first that is known. Any other channel gets a reply as it is."""
    return next((_CHANNELS[name] for name in names if name in _CHANNELS), Channel())


def as_typed(text: str, channel: str | None) -> str:
    """A user's message without the escapes that its channel has put in."""
    text = without_markup(text)
    return _SLACK_ENTITY.sub(lambda entity: _SLACK_ENTITIES[entity[0]], text) if channel == "slack" else text


def as_typed_in_place(text: str) -> str:
    """The same for the NLU, which is not told the channel. Every word keeps its place in the text."""
    return _SLACK_ENTITY.sub(lambda entity: _SLACK_ENTITIES[entity[0]].ljust(len(entity[0])), text)


def with_marks(text: str) -> str:
    """Undoes `Channel.keeping_markup`."""
    return text.translate(_TO_MARKS)


def without_markup(text: str) -> str:
    """A text that is not the owner's must not pass for the owner's markup."""
    return text.translate(_NO_STAND_INS)


def _parts(text: str, longest: int) -> Iterator[str]:
    """Lines stay whole where they can. No part has a blank line, at which Rasa's connectors would split it again."""
    part = ""
    for line in filter(str.strip, text.split("\n")):
        width = longest if _size(line) == len(line) else longest // 2
        for piece in [line] if _size(line) <= longest else wrap(line, width):
            if part and _size(part) + 1 + _size(piece) > longest:
                yield part
                part = ""
            part = f"{part}\n{piece}" if part else piece
    yield part


def _size(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2
