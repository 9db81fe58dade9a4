"""Turns in Python, with no Rasa: read, encode, rank and explain."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import median

import numpy as np

from benchmarks.bench import Bench
from benchmarks.table import Row, faster, milliseconds
from catrec_component import Recommender, Turn
from catrec_component.catalog.dialogue_file import Dialogue
from catrec_component.catalog.folder import TOKENIZER, ModelFolder
from catrec_component.catalog.graphs import open_session
from catrec_component.resources import SHIPPED_MODEL

_MOST_TOKENS = 512


def histories(dialogues: Iterable[Dialogue]) -> list[tuple[Turn, ...]]:
    """The conversation up to each of the user's messages, whose titles are left to be found in the text."""
    found = []
    for dialogue in dialogues:
        turns = [replace(line.turn, items=None) if line.turn.speaker == "user" else line.turn for line in dialogue]
        found += [tuple(turns[:end]) for end, turn in enumerate(turns, 1) if turn.speaker == "user"]
    return found


def python_turn(bench: Bench) -> Iterator[Row]:
    """The paper's design encodes a token for each category and the whole history, at every turn.

    The baselines do only that. BERT-base has random weights, which take as long as trained ones and need no download.
    """
    from catrec_component.training.encoder import SentenceEncoder
    from catrec_component.training.settings import DEFAULT_ENCODER

    # isort: split
    import torch
    from tokenizers import Tokenizer
    from transformers import BertConfig, BertModel

    folder, conversations = ModelFolder.open(SHIPPED_MODEL), histories(bench.dialogues(12))
    graph = bench.scratch / "minilm.onnx"
    graph.write_bytes(SentenceEncoder(DEFAULT_ENCODER).export())
    recommender, bert, minilm = Recommender(folder), BertModel(BertConfig()).eval(), open_session(graph)
    recommender.warm_up()
    tokenizer = Tokenizer.from_buffer(folder.read(TOKENIZER))  # MiniLM has BERT-base's vocabulary
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS, direction="left")

    def tokens(turns: tuple[Turn, ...]) -> np.ndarray:
        history = "[CLS] " * len(folder.catalog.categories) + " [SEP] ".join(turn.text for turn in turns)
        return np.array([tokenizer.encode(history).ids], dtype=np.int64)

    @torch.inference_mode()
    def with_bert(turns: tuple[Turn, ...]) -> None:
        bert(torch.from_numpy(tokens(turns)))

    def with_minilm(turns: tuple[Turn, ...]) -> None:
        minilm.run(None, {"tokens": tokens(turns)})

    ours, large, small = (
        median(milliseconds(turn, turns)[0] for turns in conversations)
        for turn in (recommender.recommend, with_bert, with_minilm)
    )
    yield Row("One turn in Python", "ms", ours, "The paper's design: float BERT-base", large, faster(25))
    yield Row("The same", "ms", ours, "That design with MiniLM in int8", small, faster())
