"""The `evidence` method, served: one step of the exported head for each turn."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from catrec_component.catalog.folder import STEP, ModelFolder
from catrec_component.catalog.graphs import open_session
from catrec_component.catalog.item_weights import Weights
from catrec_component.rank.blend import Signal
from catrec_component.rank.message_encoder import MessageEncoder
from catrec_component.rank.prediction import Prediction
from catrec_component.rank.terms import Term
from catrec_component.types import Floats, Utterance

WINDOW = 32  # a turn further back than this gives no term, and acts only through the state
START, USER, SYSTEM = range(3)
STEP_INPUTS = ("message", "vectors", "flags", "state", "past_keys", "speakers")
STEP_OUTPUTS = ("next_state", "keys", "preferences", "gates", "terms")


def is_read(turn: Utterance) -> bool:
    """The system's own wording is never fed back, so its turn counts only if it holds items."""
    return turn.speaker == "user" or bool(turn.items)


def message_of(turn: Utterance) -> str:
    """What is encoded of a user's turn. Its titles are masked: each has a term of its own, which deserves the credit,
    and the words of a title such as Parasite say nothing of the item."""
    return turn.masked(turn.titles)


@dataclass(frozen=True, eq=False)
class _Memory:
    """The head after some turns. `keys` and `speakers` go by turn; `terms`, `turns` and `kinds` by term."""

    state: Floats
    keys: Floats
    speakers: list[int]
    terms: Floats
    turns: list[int]
    kinds: list[int]  # which of its turn's gates weighs the term: 0 for a message, 1 for a mention
    prediction: Prediction


class EvidenceMethod:
    def __init__(self, folder: ModelFolder, weights: Weights) -> None:
        self._encoder, self._session = MessageEncoder(folder), open_session(folder.checked(STEP))
        self._weights, self._flags = weights, folder.catalog.flags
        size = {entry.name: entry.shape[-1] for entry in self._session.get_inputs()}
        self._silence = np.zeros(size["message"], np.float32)
        terms = np.zeros((0, size["vectors"]), np.float32)
        state, keys = np.zeros(size["state"], np.float32), np.zeros((0, size["past_keys"]), np.float32)
        blank = _Memory(state, keys, [], terms, [], [], Prediction(state, (), terms, terms[:, 0]))
        self._start = self._step(blank, START, Utterance("system"))
        self._after = lru_cache(maxsize=512)(self._fold)

    def encode(self, text: str) -> Floats:
        return self._encoder.begin(text)()

    def expect(self, turn: Utterance) -> None:
        self._encoder.begin(message_of(turn))

    def predict(self, utterances: tuple[Utterance, ...]) -> Prediction:
        """A long conversation loses its oldest turns a whole window at a time, so that most turns cost one step."""
        recent = utterances[max(0, len(utterances) // WINDOW - 1) * WINDOW :]
        return self._after(tuple(filter(is_read, recent))).prediction

    def _fold(self, turns: tuple[Utterance, ...]) -> _Memory:
        if not turns:
            return self._start
        return self._step(self._after(turns[:-1]), USER if turns[-1].speaker == "user" else SYSTEM, turns[-1])

    def _step(self, past: _Memory, speaker: int, turn: Utterance) -> _Memory:
        rows, speakers = list(turn.items), [*past.speakers, speaker]
        inputs = (
            self.encode(message_of(turn)) if speaker == USER else self._silence,
            self._weights.of(rows)[:, len(self._flags) :],
            self._flags.take(rows, axis=1).T.astype(np.float32),
            past.state,
            past.keys,
            np.array(speakers, np.int64),
        )
        state, keys, preferences, gates, terms = self._session.run(None, dict(zip(STEP_INPUTS, inputs, strict=True)))
        sources = [Term("message", Signal.MESSAGE, turn.text)] if speaker == USER else []
        sources += [Term("item" if row in turn.liked else "mention", Signal.MENTION, row=row) for row in rows]
        terms = np.concatenate([past.terms, terms[int(speaker != USER) :]])
        turns = past.turns + [len(past.speakers)] * len(sources)
        kinds = past.kinds + [int(source.row is not None) for source in sources]
        own_gates = gates.take(turns, axis=0)
        vectors = terms * own_gates[np.arange(len(kinds)), kinds, None]
        prediction = Prediction(preferences, (*past.prediction.terms, *sources), vectors, own_gates[:, 2])
        return _Memory(state, keys, speakers, terms, turns, kinds, prediction)
