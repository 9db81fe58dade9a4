"""What a method makes of a conversation: category preferences, and one term for each message and item named."""

from dataclasses import dataclass
from typing import Protocol

from catrec_component.rank.terms import Term
from catrec_component.types import Floats, Utterance


@dataclass(frozen=True, eq=False)
class Prediction:
    """Term k of an item is `<vectors[k], the item's vector> + link_gates[k] * link(terms[k].row, item)`."""

    preferences: Floats
    terms: tuple[Term, ...]
    vectors: Floats
    link_gates: Floats


class Method(Protocol):
    def encode(self, text: str) -> Floats: ...

    def expect(self, turn: Utterance) -> None:
        """Begin, in another thread, whatever work for `predict` needs this turn alone."""

    def predict(self, utterances: tuple[Utterance, ...]) -> Prediction: ...
