"""Fills in the sentences of domain.yml."""

import re
from collections.abc import Container, Iterable, Mapping
from functools import cache
from typing import Any

import yaml

from catrec_component.read.wishes import Condition, Wish
from catrec_component.resources import PROJECT

Responses = Mapping[str, Any]  # as in a Rasa domain
PREFIX = "utter_catrec_"
LONGEST_QUOTE = 70
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LOOSE_END = re.compile(r"( (but|and|with))?( [.,;!?]+)?$")  # what a blanked refusal leaves: "a comedy, but ?"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
DEFAULT_WORDS = {
    "item": "suggestion",
    "items": "suggestions",
    "range": "from my catalogue",
    "seen": "Know it",
    "category": "category",
    "creators": "by",
    "people": "by",
    "person": "by",
    "dated": "from",
    "creator": "maker",
    "cast": "people",
}


@cache
def default_responses() -> Responses:
    return yaml.load((PROJECT / "domain.yml").read_bytes(), yaml.CBaseLoader)["responses"]


class Wording:
    """`responses` override the defaults, `words` may stand in any sentence, and `variant` picks one of the texts."""

    def __init__(self, words: Mapping[str, str], responses: Responses | None = None, variant: int = 0) -> None:
        self.words = words
        self._responses = responses or {}
        self._variant = variant

    def __call__(self, key: str, /, **values: object) -> str:
        """The template is filled in one pass, so braces in a value stay as they are."""
        own = [one["text"] for one in self._responses.get(PREFIX + key) or () if isinstance(one.get("text"), str)]
        texts = own or [one["text"] for one in default_responses()[PREFIX + key]]
        template = texts[self._variant % len(texts)]
        return _PLACEHOLDER.sub(lambda name: str(values.get(name[1], self.words.get(name[1], name[0]))), template)

    def wish(self, wish: Wish, creators: Container[str] = ()) -> str:
        """Such as "with Tom Hanks", "from the 1990s" or "no Horror". Those in `creators` are named in that role."""
        name = " or ".join(" ".join(self._condition(one, creators) for one in option) for option in wish.options)
        if wish.stance == "refuse" and wish.kind == "topic" and len(wish.conditions) == 1:
            return self("wish_refused", name=wish.label.removeprefix("the ").removeprefix("a "))
        if wish.stance == "refuse":
            return self("wish_refused" if wish.kind == "category" else "wish_refused_other", name=name)
        return self(f"wish_{wish.stance}", name=name) if wish.stance in ("less", "more") else name

    def wishes(self, wishes: Iterable[Wish], creators: Container[str] = ()) -> str:
        return ", ".join(self.wish(wish, creators) for wish in wishes)

    def _condition(self, condition: Condition, creators: Container[str]) -> str:
        if condition.kind not in ("person", "topic"):
            return condition.name
        role = condition.role or ("creators" if condition.name in creators else condition.kind)
        return self(f"wish_{role}", name=condition.name)


def listed(names: Iterable[str], last: str = " and ") -> str:
    *others, final = [*names] or [""]
    return f"{', '.join(others)}{last}{final}" if others else final


def quoted(text: str) -> str:
    """The user's own words: on one line, shortened, and without control characters."""
    text = _LOOSE_END.sub("", " ".join(_UNPRINTABLE.sub(" ", text).split())).strip(" ,.;")
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE].rsplit(" ", 1)[0]}..."'


def with_percentages(names: Iterable[str], preferences: Mapping[str, float]) -> str:
    return listed(f"{name} ({preferences[name]:.0%})" for name in names)
