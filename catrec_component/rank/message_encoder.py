"""The `evidence` method's input: each message alone, as one vector."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from threading import Event

import numpy as np
from tokenizers import Tokenizer

from catrec_component.catalog.folder import ENCODER, TOKENIZER, ModelFolder
from catrec_component.catalog.graphs import open_session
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
        self._session = open_session(folder.read(ENCODER))
        self._remembered = lru_cache(maxsize=4096)(self._encode)
        self._worker = ThreadPoolExecutor(1)
        self._begun: dict[str, Future[Floats]] = {}

    def encode(self, text: str) -> Floats:
        begun = self._begun.get(text)
        return begun.result() if begun else self._remembered(text)

    def begin(self, text: str) -> None:
        """Start on a text in another thread, for `encode` to pick up. The graph runs outside the interpreter."""
        started = Event()

        def work() -> Floats:
            started.set()
            return self._remembered(text)

        self._begun = {text: self._worker.submit(work)}
        started.wait()  # or this thread would keep the interpreter to itself, and the other could not start

    def _encode(self, text: str) -> Floats:
        tokens = np.array([token_ids(self._tokenizer, text)], dtype=np.int64)
        return self._session.run(None, {"tokens": tokens})[0][0]
