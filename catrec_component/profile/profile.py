"""What the user wants at one point of a conversation."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from operator import attrgetter

import numpy as np

from catrec_component import types
from catrec_component.profile.wishes import PERSONS, as_refusal, categories_in, category_wish, is_must
from catrec_component.result import DIGITS, Chip, Taste
from catrec_component.types import Condition, Floats, Reading, Seen, Stance, Unknown, Utterance, Wish

# The part of a preference's distance to 1 that remains after a wish or a step up, or of that to 0 after a step down.
_DEMANDED, _HOPED_FOR, _ONE_STEP = 0.2, 0.5, 0.4
_LOWEST = 0.001  # only a refused category has a preference of 0
_PLOT_WORDS = 5  # a description of this length tells a story
_CHAT_TURNS = 2
_HISTORY_BESIDE_WORDS = 0.3  # the weight of a watch history in the preferences, once the request says something
_SHORT_HISTORY = 3  # one of so many items counts half
_MOST_STEPS = 4  # further ones move the percentage, but the items no more


def tells_a_plot(description: str) -> bool:
    return any(len(part.split()) >= _PLOT_WORDS for part in description.split(", "))


@dataclass(frozen=True)
class Opinion:
    """What the user makes of one item."""

    row: int
    stance: Stance
    whose: str = ""


@dataclass(frozen=True)
class Statement:
    """A turn that bears on taste, and what its text asks for."""

    utterance: Utterance
    conditions: frozenset[Condition] = frozenset()
    linked: int = 0  # how many things of the description became wishes

    @property
    def parts(self) -> list[str]:
        return [part for part in self.utterance.description.split(", ") if part]

    @property
    def loose_parts(self) -> list[str]:
        """The parts of the description that no wish stands for. A wish may go by another name than was typed, so
        while such a wish is left over, only a part that is too long to be its name counts as loose."""
        labels = {one.label.lower() for one in self.conditions}
        short = [part for part in self.parts if not tells_a_plot(part)]
        named = [part for part in short if any(label in part.lower() for label in labels)]
        return [part for part in self.parts if part not in (named if len(named) >= self.linked else short)]

    def withdrawing(self, gone: Collection[Condition]) -> "Statement":
        """The statement once these are no longer wanted. The model must not go on reading their names."""
        parts, own = self.parts, self.conditions.intersection(gone)
        kept = [part for part in parts if not any(one.label.lower() in part.lower() for one in gone)]
        if not own and kept == parts:
            return self
        if kept == parts and any(one.fact not in (types.CATEGORIES, *PERSONS) for one in own):
            kept = self.loose_parts
        utterance = replace(self.utterance, text="", titles=(), description=", ".join(kept))
        return Statement(utterance, self.conditions - own, max(self.linked - len(parts) + len(kept), 0))

    def without(self, rows: Collection[int]) -> "Statement":
        """The text goes with the items, since it names them."""
        rest = self.utterance.without(rows)
        return self if rest is self.utterance else replace(self, utterance=replace(rest, text=""))


@dataclass(frozen=True, eq=False)
class Change:
    """The message that made a profile, and the profile before it, which "forget that" goes back to."""

    before: "Profile"
    reading: Reading
    opinions: tuple[Opinion, ...]


@dataclass(frozen=True, eq=False)
class Profile:
    wishes: tuple[Wish, ...] = ()  # the oldest first
    doubts: tuple[Wish, ...] = ()  # they may have been refusals, so they are left out until that is settled
    unknown: tuple[Unknown, ...] = ()  # what was asked for and cannot be applied
    steps: Mapping[str, float] = field(default_factory=dict)  # how far each category was raised or lowered
    presses: Mapping[str, int] = field(default_factory=dict)  # the same, by the buttons
    statements: tuple[Statement, ...] = ()
    liked: tuple[Opinion, ...] = ()
    disliked: tuple[int, ...] = ()
    sprawling: bool = False  # the request is a long post or a dialogue, and not all that it names is meant as a filter
    change: Change | None = field(default=None, repr=False)
    seen: Seen | None = field(default=None, repr=False)  # their watch history

    def says_the_same(self, other: "Profile") -> bool:
        return _WHAT_IT_SAYS(self) == _WHAT_IT_SAYS(other)

    @cached_property
    def utterances(self) -> tuple[Utterance, ...]:
        said = (one.utterance for one in self.statements)
        return tuple(one for one in said if one.text or one.items or one.description)

    @cached_property
    def is_a_chat(self) -> bool:
        """The user has been talking with another recommender for a while. People wander from one wish to the next
        there, and the items that have come up say more than the wishes."""
        return sum(one.speaker == "system" for one in self.utterances) >= _CHAT_TURNS

    @cached_property
    def description(self) -> str:
        return ", ".join(filter(None, (one.description for one in self.utterances)))

    @property
    def recalling(self) -> bool:
        return any(one.recalling for one in self.utterances)

    @property
    def age(self) -> int | None:
        """That of the youngest child who is watching."""
        ages = [wish.conditions[0].high for wish in self.wishes if wish.fact == types.AGE and not wish.refused]
        return int(min(ages)) if ages and min(ages) < types.GROWN_UP else None

    @cached_property
    def blocked(self) -> tuple[str, ...]:
        refused = (wish for wish in self.wishes if wish.stance is Stance.REFUSE and len(wish.conditions) == 1)
        return tuple(name for wish in refused for name in categories_in(wish))

    @cached_property
    def named_categories(self) -> frozenset[str]:
        """Those that the user has asked for or raised in so many words."""
        raised = (name for steps in (self.steps, self.presses) for name, step in steps.items() if step > 0)
        return frozenset([*raised, *(name for wish in self.wishes if not wish.refused for name in categories_in(wish))])

    @cached_property
    def shows_taste(self) -> bool:
        """The model has something to infer preferences from, beyond the wishes: an item, a description, or a kind
        of thing that is no category, such as a studio or a series. An amount or a name tells it nothing."""
        said = (one for statement in self.statements if statement.utterance.text for one in statement.conditions)
        is_telling = any(one.label in one.values and one.fact not in (types.CATEGORIES, *PERSONS) for one in said)
        return self.names_items or bool(self.description) or is_telling

    @property
    def names_items(self) -> bool:
        return any(one.items for one in self.utterances)

    @property
    def is_blank(self) -> bool:
        """Nothing is known yet of what the user would like."""
        wanted = any(not wish.refused and not is_must(wish) for wish in self.wishes)
        return not (wanted or self.shows_taste or self.named_categories or self.seen)

    @cached_property
    def ranked_wishes(self) -> tuple[Wish, ...]:
        """The wishes as the ranker is given them: those that may give way are soft, and each press is a wish."""
        wishes = [
            replace(wish, soft=True) if self.sprawling and wish.stance is Stance.WANT and not is_must(wish) else wish
            for wish in self.wishes
        ]
        for name, presses in self.presses.items():
            steps = presses + 1 if presses > 0 else -presses  # the first step up takes any share to 60% or more
            wishes += [category_wish(name, Stance.MORE if presses > 0 else Stance.LESS)] * min(steps, _MOST_STEPS)
        return tuple(wishes)

    @cached_property
    def chips(self) -> tuple[Chip, ...]:
        """All that narrows the choice."""
        sure = (Chip(wish.key, wish.label, wish.refused, not wish.firm) for wish in self.wishes)
        unsure = (Chip(as_refusal(wish).key, wish.label, refused=True, soft=True) for wish in self.doubts)
        return tuple({chip.key: chip for chip in (*sure, *unsure)}.values())

    def taste(self, inferred: Floats, categories: Sequence[str]) -> Taste:
        """`inferred` are the model's preferences."""
        shares = self._corrected(self._with_history(inferred), categories).round(DIGITS).tolist()
        moved = self.shows_taste or bool(self.named_categories or self.steps or self.presses or self.seen)
        return Taste(dict(zip(categories, shares, strict=True)), self.chips, self.blocked, moved)

    def _with_history(self, inferred: Floats) -> Floats:
        if not self.seen:
            return inferred
        has_said = self.shows_taste or any(categories_in(wish) for wish in self.wishes if not wish.refused)
        weight = (_HISTORY_BESIDE_WORDS if has_said else 1) / (1 + _SHORT_HISTORY / len(self.seen.rows))
        return (1 - weight) * inferred + weight * self.seen.preferences

    def _corrected(self, inferred: Floats, categories: Sequence[str]) -> np.ndarray:
        """The model's preferences, moved by what the user has said in so many words."""
        shares = dict(zip(categories, inferred.tolist(), strict=True))
        for wish in self.wishes:
            remains = _DEMANDED if wish.firm and len(wish.options) == 1 else _HOPED_FOR
            for name in shares.keys() & (() if wish.refused else categories_in(wish)):
                shares[name] = 1 - (1 - shares[name]) * remains
        for steps in (self.steps, self.presses):
            for name in shares.keys() & steps.keys():
                factor = _ONE_STEP ** abs(steps[name])
                shares[name] = 1 - (1 - shares[name]) * factor if steps[name] > 0 else shares[name] * factor
        return np.array([name not in self.blocked and max(one, _LOWEST) for name, one in shares.items()], float)


_WHAT_IT_SAYS = attrgetter(*(one.name for one in fields(Profile) if one.name != "change"))
