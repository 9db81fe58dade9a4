"""The paper's method (Kondylidis et al. 2021, section 3) in training, with its two ablations."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from catrec_component.catalog.folder import ENCODER, TOKENIZER, WEIGHTS
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import Weights
from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.paper_input import HistoryFormat, special_tokens
from catrec_component.training.encoder import padded, pretrained
from catrec_component.training.fit import Stage, fit, low_precision, pick_device
from catrec_component.training.onnx_export import centred, to_onnx
from catrec_component.training.settings import Settings
from catrec_component.types import Floats

Ablation = Literal["end-to-end", "oracle"]
_Sample = tuple[list[int], list[int], int]  # tokens, segments, and the target's row
_HEAD_BATCH, _HEAD_RATE, _HEAD_EPOCHS = 512, 2e-2, 100
_HEAD_LEAST_STEPS = 20


class CategoryModel(nn.Module):
    """Equations 1 to 3: a linear layer and a sigmoid on each category's own token."""

    def __init__(self, name: str, categories: int) -> None:
        super().__init__()
        self.bert, tokenizer = pretrained(name)
        tokenizer.add_tokens(special_tokens(categories), special_tokens=True)
        self.tokenizer_json: str = tokenizer.backend_tokenizer.to_str()
        self.bert.resize_token_embeddings(len(tokenizer), mean_resizing=False)
        size = self.bert.config.hidden_size
        # DistilBERT and RoBERTa have no second segment, so its difference from the first is a vector of our own.
        own = self.bert.state_dict().get("embeddings.token_type_embeddings.weight", torch.zeros(1, size))
        self.segment = nn.Parameter(own[-1] - own[0])
        self.weight = nn.Parameter(torch.randn(categories, size) * 0.01)
        self.bias = nn.Parameter(torch.full((categories,), -1.5))

    def forward(self, tokens: Tensor, segments: Tensor, mask: Tensor | None = None) -> Tensor:
        embedded = self.bert.get_input_embeddings()(tokens) + segments[..., None] * self.segment
        hidden = self.bert(inputs_embeds=embedded, attention_mask=mask).last_hidden_state[:, : len(self.bias)]
        return torch.sigmoid((hidden.float() * self.weight).sum(-1) + self.bias)


class PaperModel(nn.Module):
    def __init__(
        self, catalog: Catalog, train: Sequence[Episode], settings: Settings, ablation: Ablation | None
    ) -> None:
        super().__init__()
        self.episodes, self.settings, self.ablation, self.device = train, settings, ablation, pick_device()
        self.categories = CategoryModel(settings.encoder, len(catalog.categories))
        self.format = HistoryFormat(Tokenizer.from_str(self.categories.tokenizer_json), len(catalog.categories))
        self.head = nn.Linear(len(catalog.categories), len(catalog))  # equation 4
        nn.init.zeros_(self.head.bias)
        nn.init.normal_(self.head.weight, std=0.01)
        self.flags = nn.Buffer(torch.tensor(catalog.flags.T, dtype=torch.float))
        self.truth = nn.Buffer(torch.where(self.flags.amax(1, keepdim=True) > 0, self.flags, 0.5))
        self.to(self.device)

    def learn(self, validation: Sequence[Episode], checkpoints: Path) -> None:
        train, held = self._samples(self.episodes), self._samples(validation)
        if self.ablation != "oracle":
            self._learn_categories(train, held, checkpoints)
        if self.ablation != "end-to-end":
            self._learn_head(train, held, checkpoints)

    def _learn_categories(self, train: list[_Sample], held: list[_Sample], checkpoints: Path) -> None:
        def error(preferences: Tensor, rows: Tensor) -> Tensor:
            if self.ablation == "end-to-end":
                return nn.functional.cross_entropy(self.head(preferences).float(), rows)
            return nn.functional.mse_loss(preferences, self.truth[rows]).sqrt()

        def loss(places: list[int], _: random.Random) -> Tensor:
            samples = [train[place] for place in places]
            return error(self._preferences(samples), self._rows(samples))

        settings, model = self.settings, self.categories
        rest = [model.weight, model.bias, *(self.head.parameters() if self.ablation == "end-to-end" else ())]
        groups = [([*model.bert.parameters(), model.segment], settings.encoder_rate), (rest, settings.rate)]
        check = (lambda: float(error(self._frozen(held), self._rows(held)))) if held else None
        steps = math.ceil(len(train) / settings.batch)
        stage = Stage("categories", groups, len(train), steps, loss, check, annealed=False)
        fit(self, stage, settings, checkpoints)

    def _learn_head(self, train: list[_Sample], held: list[_Sample], checkpoints: Path) -> None:
        inputs, rows, held_inputs, held_rows = (
            self._frozen(train),
            self._rows(train),
            self._frozen(held),
            self._rows(held),
        )

        # The head learns on centred inputs, or each weight would also stand in for the bias, and overfit sooner.
        centre = inputs.mean(0)

        def error(preferences: Tensor, targets: Tensor) -> Tensor:
            with torch.autocast(self.device.type, enabled=False):
                return nn.functional.cross_entropy(self.head(preferences - centre), targets)

        stage = Stage(
            "item head",
            [(self.head.parameters(), _HEAD_RATE)],
            len(train),
            min(len(train), max(_HEAD_LEAST_STEPS, len(train) // _HEAD_BATCH)),
            lambda places, _: error(inputs[places], rows[places]),
            (lambda: float(error(held_inputs, held_rows))) if held else None,
            annealed=False,
        )
        fit(self, stage, replace(self.settings, epochs=min(_HEAD_EPOCHS, 5 * self.settings.epochs)), checkpoints)
        self.head.bias.data -= self.head.weight.data @ centre

    def _samples(self, episodes: Sequence[Episode]) -> list[_Sample]:
        return [
            (*self.format(one.utterances[: target.after]), target.row) for one in episodes for target in one.targets
        ]

    def _rows(self, samples: Sequence[_Sample]) -> Tensor:
        return torch.tensor([row for _, _, row in samples], dtype=torch.long, device=self.device)

    def _preferences(self, samples: Sequence[_Sample]) -> Tensor:
        tokens = padded([tokens for tokens, _, _ in samples], -1).to(self.device)
        segments = padded([segments for _, segments, _ in samples]).to(self.device)
        return self.categories(tokens.clamp(min=0), segments, (tokens >= 0).long())

    @torch.no_grad()
    def _frozen(self, samples: Sequence[_Sample]) -> Tensor:
        """The item head's input: the category model's output or, for the oracle, the target's own categories."""
        if self.ablation == "oracle" or not samples:
            return self.truth[self._rows(samples)]
        self.eval()
        size = self.settings.batch
        with low_precision(self.device):
            return torch.cat([self._preferences(samples[at : at + size]) for at in range(0, len(samples), size)])

    @torch.no_grad()
    def predict(self, episodes: Sequence[Episode]) -> Iterator[Floats]:
        """For each episode, its targets by items."""
        for preferences in self._frozen(self._samples(episodes)).split([len(one.targets) for one in episodes]):
            yield self.head(preferences).cpu().numpy()

    @torch.no_grad()
    def export(self) -> dict[str, bytes]:
        prior, matrix, _ = centred(self.head.bias, self.head.weight, self.flags[:, :0], self.flags)
        tokens, segments = torch.tensor(self.format(self.episodes[0].utterances))[:, None]
        inputs, none = {"tokens": tokens, "segments": segments}, np.zeros(0, dtype=int)
        return {
            WEIGHTS: Weights.pack(prior.cpu().numpy(), matrix.cpu().numpy(), (none, none, none)).dump(),
            ENCODER: to_onnx(self.categories, inputs, ["preferences"], dict.fromkeys(inputs, 1), quantized=True),
            TOKENIZER: self.categories.tokenizer_json.encode(),
        }
