"""The tagger in torch: a small BERT-style encoder with one linear layer for each kind of label."""

import json
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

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
    pieces_of,
)
from catrec_component.training.encoder import padded, pretrained
from catrec_component.training.fit import Stage, fit, pick_device
from catrec_component.training.onnx_export import to_onnx
from catrec_component.training.settings import Settings
from catrec_component.training.tagger.messages import Message, Writer
from catrec_component.training.tagger.patterns import draws_of

SETTINGS = Settings(epochs=7, batch=48, encoder_rate=2.5e-4, rate=2e-3, decay=0.01)
_COMMON_PIECES = 15_000  # of the encoder's vocabulary, which runs from common to rare; rarer words are spelt out
_FIRST_MEANINGS = {Form.TITLE: ("titanic", "inception", "casablanca", "movie"), Form.PERSON: ("spielberg", "actor")}
_SLOT_WEIGHT = 3.0  # of a thing's first word in the loss, against any other word
_IGNORED = -100
_BANDS = 3  # a batch goes through in this many parts of like length, so that little is padding


class TaggerModel(nn.Module):
    def __init__(self, patterns: Sequence[str], writer: Writer, settings: Settings = SETTINGS) -> None:
        super().__init__()
        self.patterns = [pattern for pattern in patterns for _ in range(draws_of(pattern))]
        self.writer, self.settings = writer, settings
        self.model, tokenizer = pretrained(settings.encoder)
        for module in self.model.modules():  # fresh fillers do its work, and on a CPU it takes a third of the time
            if isinstance(module, nn.Dropout):
                module.p = 0
            if hasattr(module, "dropout_prob"):
                module.dropout_prob = 0
        self.tokenizer = self._pruned(tokenizer.backend_tokenizer, [*writer.words(), *patterns])
        self.heads = nn.ModuleList(nn.Linear(self.model.config.hidden_size, len(one)) for one in (MARKS, ACTS, FORMS))
        self.to(pick_device())

    def forward(self, pieces: Tensor) -> tuple[Tensor, ...]:
        """What is served: the probabilities for one message."""
        return tuple(logits.softmax(-1) for logits in self._logits(pieces, None))

    def learn(self, checkpoints: Path) -> None:
        settings, count = self.settings, len(self.patterns)
        groups = [(self.model.parameters(), settings.encoder_rate), (self.heads.parameters(), settings.rate)]
        stage = Stage("tagger", groups, count, math.ceil(count / settings.batch), self._loss, None)
        fit(self, stage, settings, checkpoints)

    def export(self) -> dict[str, bytes]:
        example = {"pieces": torch.tensor([self.tokenizer.encode("one short message").ids])}
        graph = to_onnx(self, example, OUTPUTS, {"pieces": 1}, quantized=True)
        return {GRAPH: graph, PIECES: self.tokenizer.to_str().encode()}

    def _logits(self, pieces: Tensor, mask: Tensor | None) -> list[Tensor]:
        hidden = self.model(input_ids=pieces, attention_mask=mask).last_hidden_state
        return [head(hidden).float() for head in self.heads]

    def _loss(self, places: list[int], rng: Random) -> Tensor:
        messages = (self.writer.careless(self.patterns[place], self.patterns, rng) for place in places)
        rows = sorted(map(self._labelled, messages), key=len)
        size = math.ceil(len(rows) / _BANDS)
        return torch.stack([self._band_loss(rows[at : at + size]) for at in range(0, len(rows), size)]).sum() / len(
            rows
        )

    def _band_loss(self, rows: list[list[tuple[int, ...]]]) -> Tensor:
        """Each message counts about the same for its acts, however long it is, and each thing for its stance."""
        pieces, marks, acts, forms, leads = (
            padded([[piece[field] for piece in row] for row in rows], _IGNORED).to(self.model.device)
            for field in range(5)
        )
        losses = [
            nn.functional.cross_entropy(logits.transpose(1, 2), labels, reduction="none", label_smoothing=0.01)
            for logits, labels in zip(self._logits(pieces.clamp(min=0), pieces >= 0), (marks, acts, forms), strict=True)
        ]
        words = (acts >= 0).sum(1, keepdim=True).clamp(min=1)
        by_thing = (1 + (leads > 0) * (_SLOT_WEIGHT - 1)) / _SLOT_WEIGHT
        return (losses[0] * by_thing + losses[1] / words.sqrt() / 2 + losses[2] / 8).sum()

    def _labelled(self, message: Message) -> list[tuple[int, ...]]:
        """For each piece: its number, its mark, act and form, and whether a thing begins with it."""
        labels = [(start, stretch) for start, end, stretch in message.placed() for _ in range(start, end)]
        first, last = (self.tokenizer.token_to_id(token) for token in ("[CLS]", "[SEP]"))
        row: list[tuple[int, ...]] = [(first, *[_IGNORED] * 4)]
        for piece in pieces_of(self.tokenizer, message.text, message.names)[:WINDOW]:
            start, one = labels[piece.start]
            tags = (
                MARKS.index(one.mark),
                ACTS.index(one.act),
                FORMS.index(one.form),
                one.is_slot and piece.start == start,
            )
            row.append((piece.number, *(tags if piece.begins_word else [_IGNORED] * 4)))
        return [*row, (last, *[_IGNORED] * 4)]

    def _pruned(self, tokenizer: Tokenizer, texts: Iterable[str]) -> Tokenizer:
        """Shrink the word table to the pieces that matter, and keep it from training: a word that no pattern has then
        stays near the words like it."""
        tokenizer.no_padding()
        tokenizer.no_truncation()
        table, old = self.model.get_input_embeddings().weight.detach().clone(), tokenizer.get_vocab()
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
