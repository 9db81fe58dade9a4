"""The paper's input (section 3.1): category tokens, then the whole history with its titles masked."""

from collections.abc import Sequence
from functools import lru_cache

from tokenizers import Tokenizer

from catrec_component.rank.message_encoder import token_ids
from catrec_component.types import Utterance

HISTORY_TOKENS = 256
START, END, SEPARATOR, ITEM = "[SOU]", "[EOU]", "[SEP]", "[IM]"
SYSTEM_SEGMENT, USER_SEGMENT = 0, 1


def special_tokens(categories: int) -> list[str]:
    return [START, END, SEPARATOR, ITEM, *(f"[CAT{number}]" for number in range(categories))]


class HistoryFormat:
    def __init__(self, tokenizer: Tokenizer, categories: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text
        self._tokenizer = tokenizer
        ids = map(tokenizer.token_to_id, special_tokens(categories))
        self._start, self._end, self._separator, self._item, *self._categories = ids
        self._utterance = lru_cache(maxsize=4096)(self._tokenize)

    def __call__(self, utterances: Sequence[Utterance]) -> tuple[list[int], list[int]]:
        """The tokens and their segments. A history that is too long loses its oldest end."""
        history: list[tuple[int, int]] = []
        for turn in reversed(utterances):
            if len(history) >= HISTORY_TOKENS:
                break
            history[:0] = self._utterance(turn) + ([(self._separator, SYSTEM_SEGMENT)] if history else [])
        pairs = [(token, SYSTEM_SEGMENT) for token in self._categories] + history[-HISTORY_TOKENS:]
        return [token for token, _ in pairs], [segment for _, segment in pairs]

    def _tokenize(self, turn: Utterance) -> list[tuple[int, int]]:
        segment = USER_SEGMENT if turn.speaker == "user" else SYSTEM_SEGMENT
        pairs, done = [(self._start, SYSTEM_SEGMENT)], 0
        for start, end in (*sorted(turn.titles), (len(turn.text), None)):
            pairs += [(token, segment) for token in token_ids(self._tokenizer, turn.text[done:start], special=False)]
            if end is not None:
                pairs.append((self._item, SYSTEM_SEGMENT))
                done = end
        unplaced = [] if turn.titles else [(self._item, SYSTEM_SEGMENT)] * len(turn.items)
        return [*pairs, *unplaced, (self._end, SYSTEM_SEGMENT)]
