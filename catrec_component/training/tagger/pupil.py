"""Slims a trained tagger. The slim one learns to say what the whole one says, of patterns and of real messages."""

import copy
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from catrec_component.read.tagger import PLACEHOLDERS, WINDOW, Hidden, Piece, pieces_of, windows_of
from catrec_component.training.fit import Stage
from catrec_component.training.slimming import Slimming, slim
from catrec_component.training.tagger.tagger_model import TaggerModel

SLIMMING = Slimming(share=0.36, epochs=(1, 1, 1, 18))
_RATE = 3e-4
_REAL_MESSAGES = 16  # in a step, beside its patterns
_HEAD_WEIGHTS = (1, 0.5, 0.25)  # marks, acts, forms
_SOFTNESS = 1.5
_STATES = 0.7  # the weight of the distance between the hidden states
_SWAPPED, _ALIKE = 0.12, 24  # this share of the words gives way to one of so many like it


def slim_tagger(
    tagger: TaggerModel, messages: Iterable[tuple[str, list[Hidden]]], checkpoints: Path, slimming: Slimming = SLIMMING
) -> None:
    """`messages` are people's own, each with the names that the linker finds in it. They need no labels."""
    real = [one for text, names in messages for one in windows_of(pieces_of(tagger.tokenizer, text, names), text)]
    stage = imitating(copy.deepcopy(tagger.model), tagger, real)
    slim(tagger.model, stage, slimming, replace(tagger.settings, encoder_rate=_RATE), checkpoints)


def imitating(whole: nn.Module, tagger: TaggerModel, real: Sequence[list[Piece]]) -> Stage:
    """Its loss is how far the tagger's encoder is from `whole`, in its states and in what the heads make of them."""
    whole.eval().requires_grad_(False)
    tagger.heads.requires_grad_(False)
    alike = _alike_pieces(tagger)

    def loss(places: list[int], rng: Random) -> Tensor:
        written = [pieces_of(tagger.tokenizer, one.text, one.names)[:WINDOW] for one in tagger.written(places, rng)]
        inputs, is_word = tagger.unlabelled([*written, *rng.sample(real, min(len(real), _REAL_MESSAGES))])
        inputs["input_ids"] = _with_swaps(inputs["input_ids"], is_word, alike)
        ours, theirs = (model(**inputs, output_hidden_states=True).hidden_states for model in (tagger.model, whole))
        errors = [(ours[at] - theirs[at])[is_word].float().square().mean(-1).sum() for at in (len(ours) // 2, -1)]
        total = _STATES * torch.stack(errors).sum()
        for head, weight in zip(tagger.heads, _HEAD_WEIGHTS, strict=True):
            said, right = ((head(one[-1][is_word]).float() / _SOFTNESS).log_softmax(-1) for one in (ours, theirs))
            total += weight * _SOFTNESS**2 * torch.kl_div(said, right, log_target=True).sum()
        return total / len(places)

    count = len(tagger.patterns)
    return Stage("slimming", [], count, math.ceil(count / tagger.settings.batch), loss, None)


def _alike_pieces(tagger: TaggerModel) -> Tensor:
    """For each word piece, those nearest to it in the word table. A name's placeholder has only itself."""
    table = nn.functional.normalize(tagger.model.get_input_embeddings().state_dict()["weight"], dim=1)
    alike = torch.cat([(part @ table.T).topk(min(_ALIKE, len(table) // 4)).indices for part in table.split(1024)])
    for number in map(tagger.tokenizer.token_to_id, PLACEHOLDERS.values()):
        alike[number] = number
    return alike


def _with_swaps(pieces: Tensor, is_word: Tensor, alike: Tensor) -> Tensor:
    """Swapped words show what the whole tagger makes of wordings that no pattern has."""
    is_swapped = is_word & (torch.rand(pieces.shape, device=pieces.device) < _SWAPPED)
    return torch.where(is_swapped, alike[pieces, torch.randint_like(pieces, alike.shape[1])], pieces)
