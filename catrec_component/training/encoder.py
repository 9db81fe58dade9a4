"""The sentence encoder: a BERT-style model with mean pooling."""

from collections.abc import Sequence
from itertools import groupby

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerFast
from transformers.utils import logging

from catrec_component.errors import CatRecError
from catrec_component.rank.message_encoder import MESSAGE_TOKENS
from catrec_component.training.onnx_export import to_onnx

_TOKENS_AT_ONCE = {"cpu": 2048}  # more would not fit in the processor's cache
_TOKENS_ON_A_GPU = 65536


def pretrained(name: str) -> tuple[PreTrainedModel, PreTrainedTokenizerFast]:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return AutoModel.from_pretrained(name).float(), AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise CatRecError(
            f"Cannot load the encoder {name} ({str(error).splitlines()[0]}): "
            "give --encoder a BERT-style model's name on huggingface.co, or its folder."
        ) from error


def without_dropout(model: nn.Module) -> None:
    """On a CPU, dropout takes a third of the time."""
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0
        elif "dropout_prob" in vars(module):  # attention keeps its own
            vars(module)["dropout_prob"] = 0


def padded(rows: Sequence[Sequence[int]], value: int = 0) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([[*row, *[value] * (width - len(row))] for row in rows], dtype=torch.long)


class SentenceEncoder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.model, self.tokenizer = pretrained(name)
        self.size: int = self.model.config.hidden_size

    def forward(self, tokens: Tensor, mask: Tensor | None = None) -> Tensor:
        hidden = self.model(input_ids=tokens, attention_mask=mask).last_hidden_state.float()
        return nn.functional.normalize((hidden if mask is None else hidden * mask[..., None]).sum(1), dim=-1)

    def export(self) -> bytes:
        tokens = torch.tensor([self.tokenizer("one short message")["input_ids"]])
        return to_onnx(self, {"tokens": tokens}, ["message"], {"tokens": 1}, quantized=True)

    def tune(self, share: float) -> None:
        """Train only the upper `share` of the layers. The lower ones then cost no backward pass."""
        layers = next(module for module in self.model.modules() if isinstance(module, nn.ModuleList))
        self.requires_grad_(False)
        layers[len(layers) - round(share * len(layers)) :].requires_grad_(True)

    def embed(self, texts: Sequence[str]) -> Tensor:
        """Unit vectors. Texts of like length go through together, so that little is padding."""
        device = self.model.device
        if not texts:
            return torch.zeros(0, self.size, device=device)
        rows = self.tokenizer(list(texts), truncation=True, max_length=MESSAGE_TOKENS)["input_ids"]
        order = sorted(range(len(rows)), key=lambda index: len(rows[index]))
        growth = 1.35 if device.type == "cpu" else MESSAGE_TOKENS
        bands = torch.tensor([float(len(rows[index])) for index in order]).log().div(torch.tensor(growth).log()).ceil()
        vectors = []
        for _, band in groupby(zip(bands.tolist(), order, strict=True), key=lambda pair: pair[0]):
            alike = [rows[index] for _, index in band]
            size = _TOKENS_AT_ONCE.get(device.type, _TOKENS_ON_A_GPU) // len(alike[-1])
            for start in range(0, len(alike), size):
                tokens = padded(alike[start : start + size], -1).to(device)
                vectors.append(self(tokens.clamp(min=0), (tokens >= 0).long()))
        return torch.cat(vectors)[torch.tensor(order, device=device).argsort()]
