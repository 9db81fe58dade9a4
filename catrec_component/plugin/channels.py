"""What each of Rasa's channels can take, and how a reply is fitted to it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten, wrap
from typing import Any, Literal

_MARKS = "&<>*_~`[]\\@#|"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_MARKS)))  # Unicode keeps these for a program's own use
_TO_STAND_INS, _TO_MARKS = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)
_NO_STAND_INS = str.maketrans("", "", _STAND_INS)
_SLACK_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SLACK_ENTITY = re.compile("|".join(_SLACK_ENTITIES))
_MENTION = re.compile(r"^(?:<at>[^<]*</at>|@[\w.-]+[,:]? )\s*")  # how a message in a room addresses the bot
_OPENING_MARK = re.compile(r"(?<![\w/])[*_~`](?=\S)")
_LINK = r"(https?://[\w./%?=&#-]+)"
_MARKDOWN = re.compile(_LINK + r"|([\\`*_~\[\]<>#|]|&(?=#?\w+;))")
_EMPHASIS = re.compile(_LINK + r"|([`*_~#])")
_NO_WIDTH = "\u200b"

ButtonDict = dict[str, str]


def _for_slack(text: str) -> str:
    return _for_google_chat(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def _for_google_chat(text: str) -> str:
    """Neither it nor Slack has an escape for the marks of bold and the like, so they are parted from their word."""
    return _OPENING_MARK.sub(rf"{_NO_WIDTH}\g<0>{_NO_WIDTH}", text).replace("<", f"<{_NO_WIDTH}")


def _for_markdown(text: str) -> str:
    return _escaped(_MARKDOWN, text)


def _for_rocket_chat(text: str) -> str:
    """Its backslash escapes only the marks of bold and the like, so the marks of a link are parted instead."""
    return _escaped(_EMPHASIS, text).replace("](", f"]{_NO_WIDTH}(").replace("<", f"<{_NO_WIDTH}")


def _escaped(marks: re.Pattern[str], text: str) -> str:
    return marks.sub(lambda found: found[1] or f"\\{found[2]}", text).replace("@", f"@{_NO_WIDTH}")


def _as_buttons(buttons: list[ButtonDict]) -> dict[str, Any]:
    return {"buttons": buttons}


def _in_a_column(buttons: list[ButtonDict]) -> dict[str, Any]:
    return {"buttons": buttons, "button_type": "vertical"}


def _as_quick_replies(buttons: list[ButtonDict]) -> dict[str, Any]:
    return {"quick_replies": buttons}


def _on_a_card(buttons: list[ButtonDict]) -> dict[str, Any]:
    """Rasa would pass our buttons on in a form that Bot Framework lacks, and make the text a card's subtitle."""
    actions = [
        one
        if "type" in one
        else {"type": "messageBack", "title": one["title"], "displayText": one["title"], "text": one.get("payload")}
        for one in buttons
    ]
    card = {"contentType": "application/vnd.microsoft.card.hero", "content": {"buttons": actions}}
    return {"elements": [{"attachments": [card]}]}


@dataclass(frozen=True)
class Channel:
    longest: int | None = None  # UTF-16 units in one message
    most_buttons: int | None = None
    longest_title: int | None = None
    lay_out: Callable[[list[ButtonDict]], dict[str, Any]] = _as_buttons
    escape: Callable[[str], str] | None = None  # where the channel reads markup in a text
    extras: Literal["after", "before", "never"] = "after"  # a response's image and the like, against the last text
    has_link_buttons: bool = True
    passes_mentions: bool = False  # its connector leaves the bot's name at the start of a message

    def keeping_markup(self, template: str) -> str:
        """The markup that a bot's owner wrote is meant as such, so `written` will not escape it."""
        return template.translate(_TO_STAND_INS) if self.escape else template

    def written(self, text: str) -> str:
        return with_marks(self.escape(text)) if self.escape else text

    def messages(self, text: str, buttons: Sequence[ButtonDict] = ()) -> list[dict[str, Any]]:
        """As few messages as hold the text, with the buttons on the last."""
        text = self.written(text)
        if not self.has_link_buttons:
            text += "".join(f"\n{one['title']}: {one['url']}" for one in buttons if "url" in one)
            buttons = [one for one in buttons if "payload" in one]
        parts = list(_parts(text, self.longest)) if self.longest else [text]
        messages: list[dict[str, Any]] = [{"text": part} for part in parts]
        if kept := [one | {"title": self._title(one["title"])} for one in buttons[: self.most_buttons]]:
            messages[-1] |= self.lay_out(kept)
        return messages

    def _title(self, title: str) -> str:
        title = with_marks(title)
        if self.longest_title is None or len(title) <= self.longest_title:
            return title
        return shorten(title, self.longest_title, placeholder="…").lstrip("…") or title[: self.longest_title]


_CHANNELS = {
    "cmdline": Channel(most_buttons=0),  # the shell turns buttons into a menu
    "telegram": Channel(4096, lay_out=_in_a_column),  # in one row, their titles are cut short
    "slack": Channel(3000, 5, 75, escape=_for_slack),
    # It takes only three real buttons, beside 640 characters. Quick replies vanish when another message follows.
    "facebook": Channel(2000, 11, 20, _as_quick_replies, extras="before", has_link_buttons=False),
    "twilio": Channel(1600, 0, has_link_buttons=False),  # each button would be a billed message with a raw payload
    "twilio_voice": Channel(3000, 0, extras="never"),  # its connector fails on a message without a text
    "webexteams": Channel(7439 // 3, 0, has_link_buttons=False),  # it counts bytes, and a unit takes up to three
    "mattermost": Channel(4000, escape=_for_markdown),
    "rocketchat": Channel(5000, escape=_for_rocket_chat, passes_mentions=True),
    "botframework": Channel(7000, 6, lay_out=_on_a_card, escape=_for_markdown, passes_mentions=True),
    "hangouts": Channel(escape=_for_google_chat, passes_mentions=True),  # its connector joins a turn's messages
}


def channel_named(*names: str | None) -> Channel:
    """The first that is known. Any other channel gets a reply as it is."""
    return next((_CHANNELS[name] for name in names if name in _CHANNELS), Channel())


def as_typed(text: str, channel: str | None) -> str:
    """A user's message without the escapes that its channel has put in, and without the bot's name."""
    text = without_markup(_MENTION.sub("", text) if channel_named(channel).passes_mentions else text)
    return _SLACK_ENTITY.sub(lambda entity: _SLACK_ENTITIES[entity[0]], text) if channel == "slack" else text


def as_typed_in_place(text: str) -> str:
    """The same for the NLU, which is not told the channel. Every word keeps its place in the text."""
    text = _MENTION.sub(lambda mention: " " * len(mention[0]), text)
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
