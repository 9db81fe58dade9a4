"""What the user wants at one point of a conversation."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from catrec_component.rank.ranker import LABEL_LENGTH
from catrec_component.read.wishes import Condition, Wish
from catrec_component.types import Floats, Utterance

# The part of a preference's distance to 1 that remains, or for `less` of its distance to 0.
_DEMANDED, _HOPED_FOR, _ONE_STEP_UP, _ONE_STEP_DOWN = 0.2, 0.5, 0.4, 0.25


@dataclass(frozen=True)
class Clue:
    """A turn that bears on taste."""

    evidence: Utterance
    conditions: frozenset[Condition] = frozenset()  # what its text asks for
    own_words: bool = False  # its text says more than that

    def muted(self) -> "Clue":
        return Clue(replace(self.evidence, text="", titles=()))

    def without(self, rows: Collection[int]) -> "Clue":
        """The text of a user's turn goes with the items, since it names them."""
        evidence = self.evidence
        if not any(row in rows for row in evidence.items):
            return self
        items, liked = (tuple(row for row in part if row not in rows) for part in (evidence.items, evidence.liked))
        return Clue(Utterance(evidence.speaker, "", items, liked))


@dataclass(frozen=True, eq=False)
class Wants:
    wishes: tuple[Wish, ...] = ()  # the oldest first
    steps: Mapping[str, float] = field(default_factory=dict)  # by category: how far it was raised or lowered
    clues: tuple[Clue, ...] = ()
    liked: tuple[int, ...] = ()  # rows
    disliked: tuple[int, ...] = ()
    earlier: "Wants | None" = None  # what "forget that" goes back to

    @cached_property
    def evidence(self) -> tuple[Utterance, ...]:
        return tuple(clue.evidence for clue in self.clues if clue.evidence.text or clue.evidence.items)

    @property
    def quotable(self) -> frozenset[str]:
        """The labels of the messages that say more than the other reasons do."""
        return frozenset(clue.evidence.text[:LABEL_LENGTH] for clue in self.clues if clue.own_words)

    @property
    def blocked(self) -> tuple[str, ...]:
        refused = (wish for wish in self.wishes if wish.stance == "refuse" and len(wish.conditions) == 1)
        return tuple(wish.label for wish in refused if wish.kind == "category")

    @property
    def is_blank(self) -> bool:
        """Nothing is known yet on what the user would like."""
        told = any(clue.own_words or clue.evidence.items for clue in self.clues)
        return not (told or self.steps or any(not wish.refused for wish in self.wishes))

    def corrected(self, preferences: Floats, categories: tuple[str, ...]) -> Floats:
        """The model's preferences, moved by what the user has said in so many words."""
        result = np.array(preferences, dtype=np.float32)
        for name, steps in self.steps.items():
            at = categories.index(name)
            result[at] = (
                1 - (1 - result[at]) * _ONE_STEP_UP**steps if steps > 0 else result[at] * _ONE_STEP_DOWN**-steps
            )
        for wish in self.wishes:
            if not wish.refused:
                remains = _DEMANDED if wish.firm and len(wish.options) == 1 else _HOPED_FOR
                named = [categories.index(c.name) for c in wish.conditions if c.kind == "category"]
                result[named] = 1 - (1 - result[named]) * remains
        result[[categories.index(name) for name in self.blocked]] = 0
        return result
