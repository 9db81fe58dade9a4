"""The `evidence` method's input: each message alone, as one vector."""

from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from catrec_component.catalog.folder import ENCODER, TOKENIZER, ModelFolder
from catrec_component.catalog.graphs import open_session
from catrec_component.helper_threads import Later, begun
from catrec_component.types import Floats

MESSAGE_TOKENS = 64


def token_ids(tokenizer: Tokenizer, text: str, special: bool = True) -> list[int]:
    """Half of a surrogate pair, which JSON can carry, is not text to a tokenizer."""
    return tokenizer.encode(text.encode(errors="ignore").decode(), add_special_tokens=special).ids


class MessageEncoder:
    def __init__(self, folder: ModelFolder) -> None:
        self._tokenizer = Tokenizer.from_buffer(folder.read(TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MESSAGE_TOKENS)
        self._session = open_session(folder.checked(ENCODER))
        self.begin = lru_cache(maxsize=4096)(self._begin)

    def _begin(self, text: str) -> Later[Floats]:
        tokens = np.array([token_ids(self._tokenizer, text)], dtype=np.int64)
        run = begun(self._session.run, None, {"tokens": tokens})
        return Later(lambda: run.result()[0][0])
