"""The paper's method, served: the preferences are all that it takes from the conversation."""

from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from catrec_component.catalog.folder import ENCODER, TOKENIZER, ModelFolder
from catrec_component.catalog.graphs import open_session
from catrec_component.rank.paper_input import HistoryFormat
from catrec_component.rank.prediction import Prediction
from catrec_component.types import Floats, Utterance


class PaperMethod:
    def __init__(self, folder: ModelFolder) -> None:
        self._format = HistoryFormat(Tokenizer.from_buffer(folder.read(TOKENIZER)), len(folder.catalog.categories))
        self._session = open_session(folder.checked(ENCODER))
        self._preferences = lru_cache(maxsize=256)(self._run)

    def encode(self, text: str) -> Floats:
        return self._preferences((Utterance("user", text),))

    def expect(self, turn: Utterance) -> None:
        """This method reads the whole history at once, so one turn gives it nothing to start on."""

    def predict(self, utterances: tuple[Utterance, ...]) -> Prediction:
        return Prediction(self._preferences(utterances), (), np.zeros((0, 0), np.float32), np.zeros(0, np.float32))

    def _run(self, utterances: tuple[Utterance, ...]) -> Floats:
        tokens, segments = np.array(self._format(utterances), dtype=np.int64)[:, None]
        return self._session.run(None, {"tokens": tokens, "segments": segments})[0][0]
