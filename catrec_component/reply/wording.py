"""Fills in the sentences of domain.yml."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import Any

import yaml

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import Command
from catrec_component.resources import PROJECT
from catrec_component.result import Button
from catrec_component.types import Condition, Stance, Wish

# Words a sentence from its response's name, its values, its default text and the number of the variation to prefer.
Phraser = Callable[[str, Mapping[str, object], str, int], str]
Responses = Mapping[str, Any] | Phraser  # the first as in a Rasa domain
PREFIX = "utter_catrec_"
LONGEST_QUOTE = 70
_ROLES = (types.PERSON, types.CREATORS, types.PEOPLE)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PHRASE = re.compile(r"(?:not in|in|from|with|by|about|on|for|up to|at least|under|over|rated) ")
_QUALITY = re.compile(r"(?!(?:an?|the|no|not|nothing|little|few) )[a-z -]*(?:[a-rt-z]|ous|less)")  # no plural
_ARTICLE = re.compile(r"^(?:an?|the) ")
_OWNER = re.compile(r"^(?:my|our)(?= )", re.IGNORECASE)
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
def default_responses() -> Mapping[str, Any]:
    return yaml.load((PROJECT / "domain.yml").read_bytes(), yaml.CBaseLoader)["responses"]


def words_for(catalog: Catalog, vocabulary: Vocabulary) -> dict[str, str]:
    """The words that may stand in any sentence. The example of a request is by default the commonest category."""
    sizes = catalog.flags.sum(axis=1)
    example = f'"{catalog.categories[int(sizes.argmax())]}"' if sizes.size else "a suggestion"
    return {**DEFAULT_WORDS, "example": example, **vocabulary.say}


class Wording:
    """`responses` override the defaults, `words` may stand in any sentence, and `variant` picks one of the texts."""

    def __init__(
        self,
        words: Mapping[str, str],
        responses: Responses | None = None,
        variant: int = 0,
        values: Mapping[str, str] | None = None,
    ) -> None:
        self.words = words
        self.values = values or {}  # how the vocabulary words a fact's value, such as {"language": "in {}"}
        self._responses = responses or {}
        self._variant = variant

    def __call__(self, key: str, /, **values: object) -> str:
        name, values = PREFIX + key, {**self.words, **values}
        defaults = default_responses()[name]
        default = defaults[self._variant % len(defaults)]["text"]
        if callable(self._responses):
            return self._responses(name, values, default, self._variant)
        variations = [one for one in self._responses.get(name) or () if isinstance(one.get("text"), str)]
        own = [one["text"] for one in variations if not one.get("channel") and not one.get("condition")]
        return filled(own[self._variant % len(own)] if own else default, values)

    def button(self, command: Command) -> Button:
        return Button(self(f"button_{command.name}"), command)

    def wish(self, wish: Wish, creators: Container[str] = ()) -> str:
        """Such as "with Tom Hanks", "from the 1990s" or "no Horror". Those in `creators` are named in that role."""
        name = self.thing(wish, creators)
        if wish.stance is Stance.REFUSE and is_phrase(wish):
            return self("wish_refused_other", name=name)
        if wish.stance is Stance.REFUSE:
            is_topic = all(one.fact == types.TOPIC for one in wish.conditions)
            return self("wish_refused", name=_ARTICLE.sub("", wish.label if is_topic else name))
        if wish.stance in (Stance.LESS, Stance.MORE):
            return self(f"wish_{wish.stance}", name=wish.label)
        return name

    def wishes(self, wishes: Iterable[Wish], creators: Container[str] = ()) -> str:
        return ", ".join(dict.fromkeys(self.wish(wish, creators) for wish in wishes))

    def thing(self, wish: Wish, creators: Container[str] = ()) -> str:
        """What the wish is about, whether that is wanted or refused."""
        if len(wish.conditions) > 1 and len({one.label for one in wish.conditions}) == 1:
            return short_label(wish.conditions[0])
        options = (" ".join(dict.fromkeys(self._condition(one, creators) for one in option)) for option in wish.options)
        return " or ".join(dict.fromkeys(options))

    def _condition(self, condition: Condition, creators: Container[str]) -> str:
        if condition.fact not in (*_ROLES, types.TOPIC):
            return short_label(condition)
        if condition.negated:
            return self("wish_refused_other", name=self("wish_person", name=" or ".join(condition.values)))
        role = types.CREATORS if condition.fact == types.PERSON and condition.label in creators else condition.fact
        return self(f"wish_{role}", name=condition.label)


def filled(template: str, values: Mapping[str, object], literal: Callable[[str], str] = str) -> str:
    """A template is filled in one pass, so braces in a value stay as they are. `literal` may change its own words."""
    if "{" not in template:
        return literal(template)
    parts = _PLACEHOLDER.split(template)
    parts[::2] = map(literal, parts[::2])
    parts[1::2] = (str(values[name]) if name in values else f"{{{name}}}" for name in parts[1::2])
    return "".join(parts)


def short_label(condition: Condition) -> str:
    """A value that speaks for itself needs no name before it: "wool", but "size XL"."""
    value = condition.label.removeprefix(f"{condition.fact} ")
    return (
        value
        if (value,) == condition.values and len(value) > 2 and value[0].isalpha() and not value.isupper()
        else condition.label
    )


def is_phrase(wish: Wish) -> bool:
    """Whether its words follow "something" and "nothing", as "cosy" and "in French" do and "zombies" does not."""
    label = wish.label
    if wish.fact in (types.TOPIC, types.CATEGORIES, types.KEYWORDS):
        return False
    return wish.fact in _ROLES or bool(
        _PHRASE.match(label) or (not label.startswith(wish.fact) and _QUALITY.fullmatch(label))
    )


def listed(names: Iterable[str], last: str = " and ") -> str:
    *others, final = [*names] or [""]
    return f"{', '.join(others)}{last}{final}" if others else final


def joined(parts: Iterable[str], space: str = " ") -> str:
    return space.join(filter(None, parts))


def one_line(text: str, longest: int = LONGEST_QUOTE) -> str:
    """A text that is not ours: on one line, shortened at a word, and without control characters."""
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0].rstrip(",;:") + "..."


def quoted(text: str) -> str:
    return '"' + one_line(text.replace('"', " ").strip(" ,.;")) + '"'


def companion(say: Wording, whose: str) -> str:
    """What the bot calls "my wife"."""
    name, owned = _OWNER.subn("your", one_line(whose))
    is_named = (
        owned
        or (name[:1].isupper() and name.lower() not in ("he", "she", "they", "my", "our"))
        or name.startswith("the ")
    )
    return name if is_named else say("companion")


def with_percentages(names: Iterable[str], preferences: Mapping[str, float]) -> str:
    return listed(f"{name} ({preferences[name]:.0%})" for name in names)
