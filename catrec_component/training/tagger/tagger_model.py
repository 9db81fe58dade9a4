"""The tagger in torch: a small BERT-style encoder with one linear layer for each kind of label."""

import json
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from catrec_component.read.tagger import (
    ACTS,
    FORMS,
    GRAPH,
    MARKS,
    OUTPUTS,
    PIECES,
    PLACEHOLDERS,
    WINDOW,
    Form,
    Piece,
    pieces_of,
)
from catrec_component.training.encoder import pretrained, without_dropout
from catrec_component.training.fit import Stage, fit, pick_device
from catrec_component.training.onnx_export import to_onnx
from catrec_component.training.settings import Settings
from catrec_component.training.tagger.messages import Message, Writer
from catrec_component.training.tagger.patterns import draws_of

SETTINGS = Settings(epochs=7, batch=48, encoder_rate=2.5e-4, rate=2e-3, decay=0.01)
_COMMON_PIECES = 15_000  # of the encoder's vocabulary, which runs from common to rare; rarer words are spelt out
_FIRST_MEANINGS = {Form.TITLE: ("titanic", "inception", "casablanca", "movie"), Form.PERSON: ("spielberg", "actor")}
_PLAIN_WORD = 0.25  # the weight in the loss of any word but a thing's first
_IGNORED = -100
_Labelled = tuple[list[Piece], list[tuple[int, ...]]]  # for each piece, the fields of an _Example from `mark` on


class _Example(NamedTuple):
    """One word piece, with the labels of the word that it begins."""

    piece: int = 0
    message: int = -1
    position: int = 0
    mark: int = _IGNORED
    act: int = _IGNORED
    form: int = _IGNORED
    begins_a_thing: int = 0
    message_length: int = 1


class TaggerModel(nn.Module):
    def __init__(self, patterns: Sequence[str], writer: Writer, settings: Settings = SETTINGS) -> None:
        super().__init__()
        self.patterns = [pattern for pattern in patterns for _ in range(draws_of(pattern))]
        self.writer, self.settings = writer, settings
        self.model, tokenizer = pretrained(settings.encoder)
        without_dropout(self.model)  # fresh fillers do its work
        self.tokenizer = self._pruned(tokenizer.backend_tokenizer, [*writer.words(), *patterns])
        self.heads = nn.ModuleList(nn.Linear(self.model.config.hidden_size, len(one)) for one in (MARKS, ACTS, FORMS))
        self.to(pick_device())

    def forward(self, pieces: Tensor) -> tuple[Tensor, ...]:
        """What is served: the probabilities for one message."""
        return tuple(logits.softmax(-1) for logits in self._logits(pieces))

    def learn(self, checkpoints: Path) -> None:
        settings, count = self.settings, len(self.patterns)
        groups = [(self.model.parameters(), settings.encoder_rate), (self.heads.parameters(), settings.rate)]
        stage = Stage("tagger", groups, count, math.ceil(count / settings.batch), self._loss, None)
        fit(self, stage, settings, checkpoints)

    def export(self) -> dict[str, bytes]:
        example = {"pieces": torch.tensor([self.tokenizer.encode("one short message").ids])}
        graph = to_onnx(self, example, OUTPUTS, {"pieces": 1}, quantized=True)
        return {GRAPH: graph, PIECES: self.tokenizer.to_str().encode()}

    def written(self, places: list[int], rng: Random) -> list[Message]:
        return [self.writer.careless(self.patterns[place], self.patterns, rng) for place in places]

    def unlabelled(self, windows: Iterable[list[Piece]]) -> tuple[dict[str, Tensor], Tensor]:
        """The encoder's inputs, and which of the pieces begin a word."""
        inputs, (marks, *_) = self._batch([(pieces, [(0,)] * len(pieces)) for pieces in windows])
        return inputs, marks != _IGNORED

    def _logits(self, input_ids: Tensor, **packing: Tensor) -> list[Tensor]:
        hidden = self.model(input_ids=input_ids, **packing).last_hidden_state
        return [head(hidden).float() for head in self.heads]

    def _loss(self, places: list[int], rng: Random) -> Tensor:
        inputs, (marks, acts, forms, leads, words) = self._batch(list(map(self._labelled, self.written(places, rng))))
        logits = self._logits(**inputs)
        on_marks, on_acts, on_forms = (
            nn.functional.cross_entropy(part.transpose(1, 2), labels, reduction="none", label_smoothing=0.01)
            for part, labels in zip(logits, (marks, acts, forms), strict=True)
        )
        by_thing = torch.where(leads > 0, 1, _PLAIN_WORD)
        return (on_marks * by_thing + on_acts / words.sqrt() / 2 + on_forms / 8).sum() / len(places)

    def _labelled(self, message: Message) -> _Labelled:
        stretches = [(start, stretch) for start, end, stretch in message.placed() for _ in range(start, end)]
        pieces = pieces_of(self.tokenizer, message.text, message.names)[:WINDOW]
        labels: list[tuple[int, ...]] = []
        for piece in pieces:
            start, one = stretches[piece.start]
            leads = one.is_slot and piece.start == start
            labels.append((MARKS.index(one.mark), ACTS.index(one.act), FORMS.index(one.form), leads, len(pieces)))
        return pieces, labels

    def _batch(self, messages: list[_Labelled]) -> tuple[dict[str, Tensor], list[Tensor]]:
        """The encoder's inputs, and the labels. Several messages share a row, each blind to the others, so that
        hardly anything is padding."""
        first, last = (self.tokenizer.token_to_id(token) for token in ("[CLS]", "[SEP]"))
        rows = []
        for owner, (pieces, labels) in enumerate(messages):
            row = [_Example(first, owner, 0)]
            for position, (piece, tags) in enumerate(zip(pieces, labels, strict=True), 1):
                row.append(_Example(piece.number, owner, position, *(tags if piece.begins_word else ())))
            rows.append([*row, _Example(last, owner, len(row))])
        numbers, owners, positions, *fields = torch.tensor(_packed(rows), device=self.model.device).unbind(-1)
        together = owners[:, :, None] == owners[:, None, :]
        return {"input_ids": numbers, "attention_mask": together, "position_ids": positions}, fields

    def _pruned(self, tokenizer: Tokenizer, texts: Iterable[str]) -> Tokenizer:
        """Shrink the word table to the pieces that matter, and keep it from training: a word that no pattern has then
        stays near the words like it."""
        tokenizer.no_padding()
        tokenizer.no_truncation()
        table, old = self.model.get_input_embeddings().state_dict()["weight"].clone(), tokenizer.get_vocab()
        for form, words in _FIRST_MEANINGS.items():
            table[old[PLACEHOLDERS[form]]] += table[tokenizer.encode(" ".join(words)).ids[1:-1]].sum(0) / 2
        used = {token for encoded in tokenizer.encode_batch(list(texts)) for token in encoded.tokens}
        used |= {*PLACEHOLDERS.values(), "[PAD]", "[UNK]", "[MASK]"}
        plain = (token for token in old if token.isascii() and not token.startswith("[unused"))
        used |= {token for token in plain if old[token] < _COMMON_PIECES or (token[:2] == "##" and len(token) < 6)}
        kept = sorted(used, key=old.__getitem__)
        self.model.set_input_embeddings(nn.Embedding.from_pretrained(table[[old[token] for token in kept]]))
        spec, new = json.loads(tokenizer.to_str()), {token: number for number, token in enumerate(kept)}
        spec["model"]["vocab"], spec["post_processor"] = new, None
        spec["added_tokens"] = [token | {"id": new[token["content"]]} for token in spec["added_tokens"]]
        return Tokenizer.from_str(json.dumps(spec))


def _packed(messages: list[list[_Example]]) -> list[list[_Example]]:
    """Rows of one length. The longest message goes first, each into the first row that has room."""
    rows: list[list[_Example]] = []
    for message in sorted(messages, key=len, reverse=True):
        row = next((row for row in rows if len(row) + len(message) <= WINDOW + 2), None)
        if row is None:
            rows.append(row := [])
        row += message
    return [row + [_Example()] * (WINDOW + 2 - len(row)) for row in rows]
