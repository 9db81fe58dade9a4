"""The `evidence` method's input: each message alone, as one vector."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Event, Lock

import numpy as np
from tokenizers import Tokenizer

from catrec_component.catalog.folder import ENCODER, TOKENIZER, ModelFolder
from catrec_component.catalog.graphs import open_session
from catrec_component.types import Floats

MESSAGE_TOKENS = 64


def token_ids(tokenizer: Tokenizer, text: str, special: bool = True) -> list[int]:
    """Half of a surrogate pair, which JSON can carry, is not text to a tokenizer."""
    return tokenizer.encode(text.encode(errors="ignore").decode(), add_special_tokens=special).ids


@dataclass
class _Encoding:
    """Whichever thread comes first works the vector out, and any other waits for it."""

    vector: Floats | None = None
    lock: Lock = field(default_factory=Lock)


class MessageEncoder:
    def __init__(self, folder: ModelFolder) -> None:
        self._tokenizer = Tokenizer.from_buffer(folder.read(TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MESSAGE_TOKENS)
        self._session = open_session(folder.checked(ENCODER))
        self._encoding_of = lru_cache(maxsize=4096)(lambda _text: _Encoding())
        self._worker = ThreadPoolExecutor(1)

    def encode(self, text: str) -> Floats:
        encoding = self._encoding_of(text)
        with encoding.lock:
            if encoding.vector is None:
                tokens = np.array([token_ids(self._tokenizer, text)], dtype=np.int64)
                encoding.vector = self._session.run(None, {"tokens": tokens})[0][0]
            return encoding.vector

    def begin(self, text: str) -> None:
        """Start on a text in another thread, for `encode` to pick up. The graph runs outside the interpreter."""
        if self._encoding_of(text).vector is not None:
            return
        started = Event()

        def work() -> None:
            started.set()
            self.encode(text)

        self._worker.submit(work)
        started.wait()  # or this thread would keep the interpreter to itself, and the other could not start
