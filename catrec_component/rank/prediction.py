"""What a method makes of the utterances: category preferences, and one term for each message and mention."""

from dataclasses import dataclass
from typing import Protocol

from catrec_component.types import Floats, Kind, Utterance


@dataclass(frozen=True)
class Source:
    """Where a term comes from: the item in `row`, or else the message `text`."""

    kind: Kind
    row: int | None = None
    text: str = ""


@dataclass(frozen=True, eq=False)
class Prediction:
    """Term k of an item is `<vectors[k], the item's vector> + link_gates[k] * link(sources[k].row, item)`."""

    preferences: Floats
    sources: tuple[Source, ...]
    vectors: Floats
    link_gates: Floats


class Method(Protocol):
    def encode(self, text: str) -> Floats: ...

    def predict(self, utterances: tuple[Utterance, ...]) -> Prediction: ...
